import { distance } from '../../../../hex/coords.ts';
import { possibleTypes } from '../lookup.ts';
import type { Unit } from '../pieces.ts';
import { WEAPON_KINDS, weaponsFor, type Ruleset, type UnitType, type WeaponKind } from '../ruleset.ts';
import type { KnownState } from '../state.ts';
import { canReach, isAreaWeapon, mightHit, rowOf } from './odds.ts';

/** 6.2 */
export const canOpFireWith = (kind: WeaponKind): boolean => !isAreaWeapon(kind) && kind !== 'force';

/** The weapons that a unit of this type might have ready, on public facts alone. In its own hex it has a bonus shot. */
function possibleWeapons(
  { scenario }: KnownState,
  unit: Unit,
  type: UnitType,
  bonus: boolean,
): readonly WeaponKind[] {
  const any = weaponsFor(scenario.ruleset, scenario.period, type);
  if (unit.faceDown) return any;
  return unit.weapons.flatMap(({ kind, revealed, used, disabled }) =>
    disabled || (used && !bonus) ? [] : revealed && kind ? [kind] : any,
  );
}

/**
 * Whether a unit might have an OpFire that could hit a mover in the hex that it is shown in, on public facts alone.
 * A face-down unit or a secret weapon counts as any of the period, so that a pause betrays nothing.
 */
export function mightOpFire(state: KnownState, unit: Unit, mover: Unit): boolean {
  if (unit.side === mover.side || unit.evading) return false;
  const { side, hex } = unit;
  const range = distance(hex, mover.hex);
  if (range > longestOpFire(state.scenario.ruleset)) return false;
  return possibleTypes(state, unit).some((type) =>
    possibleWeapons(state, unit, type, range === 0).some(
      (kind) =>
        canOpFireWith(kind) &&
        canReach(state.scenario, type, kind, hex, mover.hex) &&
        mightHit(state, { side, type, hex, row: rowOf(kind) }, mover),
    ),
  );
}

/** Whether play pauses as a unit enters the hex that it is shown in. */
export const mayDrawOpFire = (state: KnownState, mover: Unit): boolean =>
  state.units.some((unit) => mightOpFire(state, unit, mover));

const longest = new WeakMap<Ruleset, number>();

/** Most units are too far away for any weapon, and this rules them out quickly. */
function longestOpFire(ruleset: Ruleset): number {
  let range = longest.get(ruleset);
  if (range === undefined)
    longest.set(
      ruleset,
      (range = Math.max(...WEAPON_KINDS.filter(canOpFireWith).map((kind) => ruleset.weapons[kind].range))),
    );
  return range;
}
