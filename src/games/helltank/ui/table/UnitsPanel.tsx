import type { ButtonHTMLAttributes, ReactNode } from 'react';
import { enemyOf, SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { capital } from '../../../../core/text.ts';
import { PieceButton } from '../../../../ui/table/PieceButton.tsx';
import { unitPicture } from '../../art/unit-picture.ts';
import { findUnit } from '../../rules/lookup.ts';
import type { Reserve, Unit } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { forceText, statusText, unitName } from './phrases.ts';

interface RowProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  view: View;
  unit: Unit | Reserve;
}

export function UnitRow({ view, unit, ...rest }: RowProps): ReactNode {
  const name = capital(unitName(view.scenario.ruleset, unit));
  return <PieceButton picture={unitPicture(unit)} name={name} detail={statusText(view, unit)} {...rest} />;
}

interface Props {
  view: View;
  first?: Side;
  selected: readonly string[];
  onChoose: (unit: Unit | Reserve) => void;
}

/** Every unit that the View holds, on the map or off it, and each side's losses. */
export function UnitsPanel({ view, first = view.side, selected, onChoose }: Props): ReactNode {
  const pieces = [...view.units, ...view.reserves.filter(({ id }) => !findUnit(view, id))];
  return (
    <div className="stack">
      {[first, enemyOf(first)].map((side) => {
        const own = pieces.filter((piece) => piece.side === side);
        const lost = view.losses.filter((loss) => loss.side === side).map(({ type }) => type);
        return (
          <section key={side} data-side={side}>
            <h3 className="side-text">{SIDE_NAMES[side]}</h3>
            <ul className="plain-list" aria-label={`${SIDE_NAMES[side]}’s units`}>
              {own.map((unit) => (
                <li key={unit.id}>
                  <UnitRow
                    view={view}
                    unit={unit}
                    aria-pressed={selected.includes(unit.id)}
                    onClick={() => onChoose(unit)}
                  />
                </li>
              ))}
            </ul>
            {own.length === 0 && <p className="muted">None on the map.</p>}
            {lost.length > 0 && (
              <p className="muted small">Lost: {forceText(view.scenario.ruleset, lost)}.</p>
            )}
          </section>
        );
      })}
    </div>
  );
}
