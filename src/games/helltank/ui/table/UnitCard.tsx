import type { ReactNode } from 'react';
import { DIE_FACES } from '../../../../core/dice.ts';
import { capital } from '../../../../core/text.ts';
import { WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import { Counter } from '../../../../ui/map/Counter.tsx';
import { unitPicture } from '../../art/unit-picture.ts';
import { isAreaWeapon, rowOf } from '../../rules/combat/odds.ts';
import type { Piece, Reserve, Unit } from '../../rules/pieces.ts';
import {
  weaponsFor,
  type CombatColumn,
  type Ruleset,
  type UnitType,
  type WeaponKind,
} from '../../rules/ruleset.ts';
import type { View } from '../../rules/view.ts';
import { DamageSheet } from './DamageSheet.tsx';
import { CLASS_NAMES, percent, statusText, unitName } from './phrases.ts';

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

/** "Hits a tank 67%, a helicopter 33%": the best of its weapons against a unit that stands in the open. */
export function hitsText({ combat }: Ruleset, kinds: readonly WeaponKind[]): string {
  const against = (column: CombatColumn): string =>
    percent(Math.min(DIE_FACES, Math.max(0, ...kinds.map((kind) => combat[rowOf(kind)][column] ?? 0))));
  return `Hits a tank ${against('tank')}, a helicopter ${against('helicopter')}${kinds.some(isAreaWeapon) ? '; needs no line' : ''}`;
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
                ? `${specText(ruleset, unit.type, kindsOf(unit.type), unit.wear)}.${unit.weapons.length === 1 ? ` ${hitsText(ruleset, kindsOf(unit.type))}.` : ''}`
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
