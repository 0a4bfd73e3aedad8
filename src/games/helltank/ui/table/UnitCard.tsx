import type { ReactNode } from 'react';
import { capital } from '../../../../core/text.ts';
import { WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import { Counter } from '../../../../ui/map/Counter.tsx';
import { unitPicture } from '../../art/unit-picture.ts';
import type { Piece, Reserve, Unit } from '../../rules/pieces.ts';
import { weaponsFor, type Ruleset, type UnitType, type WeaponKind } from '../../rules/ruleset.ts';
import type { View } from '../../rules/view.ts';
import { DamageSheet } from './DamageSheet.tsx';
import { CLASS_NAMES, statusText, unitName } from './phrases.ts';

/** "Tracked, 3 MPs (4 evading), range 4" */
export function specText(
  { units, weapons }: Ruleset,
  type: UnitType,
  kinds: readonly WeaponKind[] = units[type].weapons,
  wear: Piece['wear'] = null,
): string {
  const { mobility, sma, ema, mounts } = units[type];
  const ranges = kinds.map((kind) => weapons[kind].range);
  const range = [...new Set([Math.min(...ranges), Math.max(...ranges)])].join(' to ');
  const move = `${wear?.allowance ?? sma} MPs (${ema === null ? 'never evades' : `${ema} evading`})`;
  return `${capital(CLASS_NAMES[mobility])}, ${move}, ${mounts > 1 ? `${mounts} weapons of ` : ''}range ${range}`;
}

export function UnitCard({ view, unit }: { view: View; unit: Unit | Reserve }): ReactNode {
  const { ruleset, period } = view.scenario;
  const kindsOf = (type: UnitType): WeaponKind[] =>
    unit.weapons.flatMap(({ kind }) => kind ?? weaponsFor(ruleset, period, type));
  const spec = unit.type && ruleset.units[unit.type];
  return (
    <>
      <div className="unit-card" data-side={unit.side}>
        <Counter picture={unitPicture(unit)} size={60} />
        <div className="grow">
          <h3 className="side-text">{capital(unitName(ruleset, unit))}</h3>
          <p className="small">
            <WithGlossary>
              {unit.type
                ? `${specText(ruleset, unit.type, kindsOf(unit.type), unit.wear)}.`
                : 'It turns up when it fires, is fired on or leaves cover.'}
            </WithGlossary>
          </p>
          <p className="muted small">
            <WithGlossary quiet>{`${capital(statusText(view, unit))}.`}</WithGlossary>
          </p>
        </div>
      </div>
      {spec && spec.mounts * spec.weapons.length > 1 && <DamageSheet ruleset={ruleset} piece={unit} />}
    </>
  );
}
