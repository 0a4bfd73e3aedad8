import type { ReactNode } from 'react';
import { enemyOf, SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { PieceButton } from '../../../../ui/table/PieceButton.tsx';
import { unitPicture } from '../../art/unit-picture.ts';
import { unitsOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { scoreOf } from '../../rules/victory.ts';
import type { View } from '../../rules/view.ts';
import { unitName } from '../../rules/wording.ts';
import { statusText } from './phrases.ts';

interface Props {
  view: View;
  first?: Side;
  selected: readonly string[];
  onChoose: (unit: Unit, additive: boolean) => void;
  /** More to say of a unit, such as its standing order. */
  noteFor?: (unit: Unit) => string | null;
}

export function UnitsPanel({ view, first = view.side, selected, onChoose, noteFor }: Props): ReactNode {
  return (
    <div className="stack">
      {[first, enemyOf(first)].map((side) => (
        <section key={side} data-side={side}>
          <header className="row">
            <h3 className="grow side-text">{SIDE_NAMES[side]}</h3>
            <span className="muted small">score now: {scoreOf(view, side).total}</span>
          </header>
          <ul className="plain-list" aria-label={`${SIDE_NAMES[side]}’s units`}>
            {unitsOf(view, side).map((unit) => (
              <li key={unit.id}>
                <PieceButton
                  picture={unitPicture(unit, view.scenario.ruleset)}
                  name={unitName(unit)}
                  detail={[statusText(view, unit), noteFor?.(unit)].filter(Boolean).join('; ')}
                  aria-pressed={selected.includes(unit.id)}
                  onClick={(event) => onChoose(unit, event.shiftKey || event.ctrlKey || event.metaKey)}
                />
              </li>
            ))}
          </ul>
          {unitsOf(view, side).length === 0 && <p className="muted">None on the map.</p>}
        </section>
      ))}
    </div>
  );
}
