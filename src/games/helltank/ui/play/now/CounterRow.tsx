import type { ReactNode } from 'react';
import { Counter } from '../../../../../ui/map/Counter.tsx';
import { unitPicture } from '../../../art/unit-picture.ts';
import type { Reserve, Unit } from '../../../rules/pieces.ts';
import { unitName } from '../../table/phrases.ts';
import { choose } from '../next-unit.ts';
import { useScope } from '../scope.ts';

interface Props {
  label: string;
  pieces: readonly (Unit | Reserve)[];
  chosen?: string;
}

/** Units to pick from, as their counters. */
export function CounterRow({ label, pieces, chosen }: Props): ReactNode {
  const scope = useScope();
  if (pieces.length === 0) return null;
  return (
    <div className="row reserve" role="group" aria-label={label}>
      {pieces.map((piece) => (
        <button
          key={piece.id}
          className="quiet"
          aria-label={unitName(scope.view.scenario.ruleset, piece)}
          aria-pressed={piece.id === chosen}
          onClick={() => choose(scope, piece)}
        >
          <Counter picture={unitPicture(piece)} size={42} />
        </button>
      ))}
    </div>
  );
}
