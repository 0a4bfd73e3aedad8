import type { ReactNode } from 'react';
import { capital } from '../../../../core/text.ts';
import { WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import { Counter } from '../../../../ui/map/Counter.tsx';
import { unitPicture } from '../../art/unit-picture.ts';
import { strengthOf, type Strength } from '../../rules/combat/odds.ts';
import { isInside, specOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { programmedTypeOf } from '../../rules/programs.ts';
import type { View } from '../../rules/view.ts';
import { statusText } from './phrases.ts';

export const strengthText = ({ printed, modifier, value }: Strength): string =>
  modifier
    ? `${value} (${printed} × ${Number((value / printed).toFixed(2))} for ${modifier === 'water' ? 'open water' : 'ruins'})`
    : String(value);

function attacksText(view: View, unit: Unit): string {
  const type = programmedTypeOf(view, unit);
  if (!type) return specOf(view, unit.type).attacks === 'any' ? 'Attacks any type.' : 'Never attacks.';
  const target = view.programs[unit.side][type];
  return target ? `Hunts ${target}s.` : 'Its program is secret.';
}

export function UnitCard({ view, unit }: { view: View; unit: Unit }): ReactNode {
  const { name, move } = specOf(view, unit.type);
  const safe = isInside(view, unit) ? ' It cannot attack or be attacked here.' : '';
  return (
    <div className="unit-card" data-side={unit.side}>
      <Counter picture={unitPicture(unit, view.scenario.ruleset)} size={64} />
      <div className="grow">
        <h3 className="side-text">
          {name} {unit.id}
        </h3>
        <p>
          Strength {strengthText(strengthOf(view, unit))}, move {move}.{' '}
          <WithGlossary>{attacksText(view, unit)}</WithGlossary>
        </p>
        <p className="muted">
          <WithGlossary>{`${capital(statusText(view, unit))}.${safe}`}</WithGlossary>
        </p>
      </div>
    </div>
  );
}
