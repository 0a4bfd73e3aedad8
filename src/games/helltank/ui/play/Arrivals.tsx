import type { ReactNode } from 'react';
import { Counter } from '../../../../ui/map/Counter.tsx';
import { unitPicture } from '../../art/unit-picture.ts';
import { unexecuted } from '../../rules/execution.ts';
import { isOnMap } from '../../rules/lookup.ts';
import { unitName } from '../table/phrases.ts';
import { bringOn, choose } from './next-unit.ts';
import { groupIsDue, useScope } from './scope.ts';

/** The units that are due to enter, at the map's edge. A shared screen shows one at a time, and only when asked. */
export function Arrivals(): ReactNode {
  const scope = useScope();
  const { view, acting, inHand } = scope;
  if (!acting || view.phase !== 'execute' || view.executing !== null) return null;
  const due = unexecuted(view, acting).filter((piece) => !isOnMap(piece));
  const hidden = view.viewer === 'public' && groupIsDue(scope);
  if (due.length === 0 && !hidden) return null;
  return (
    <div className="trays dark">
      <div className="tray" role="group" aria-label="Due to enter">
        <b aria-hidden="true">To enter</b>
        {hidden && (
          <button
            aria-label="Bring on a unit"
            data-repeats
            data-tip="Show the next unit that is due to enter (B)"
            onClick={() => bringOn(scope)}
          >
            <Counter picture={unitPicture({ side: acting, type: null, faceDown: true })} size={42} />
          </button>
        )}
        {due.map((piece) => (
          <button
            key={piece.id}
            data-cue={`enter ${piece.id}`}
            aria-label={unitName(view.scenario.ruleset, piece)}
            aria-pressed={piece.id === inHand?.piece.id}
            onClick={() => choose(scope, piece)}
          >
            <Counter picture={unitPicture(piece)} size={42} />
          </button>
        ))}
      </div>
    </div>
  );
}
