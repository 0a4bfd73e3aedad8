import { fail, isRefusal, ok, refuse, type Checked, type Refusal } from '../../../../core/result.ts';
import { listOf } from '../../../../core/text.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { sightLine } from '../../../../hex/sight.ts';
import { findUnit, nameOf, subject } from '../lookup.ts';
import { typeOf, type Unit, type Weapon } from '../pieces.ts';
import type { Round, WeaponKind } from '../ruleset.ts';
import type { Firer, KnownState } from '../state.ts';
import { canReach, mightHit, oddsOf, rowOf, type Odds } from './odds.ts';

/** 5.1, 7.1: why a weapon cannot reach a hex. */
export function checkReach(state: KnownState, unit: Unit, kind: WeaponKind, hex: Hex): Refusal | null {
  const { scenario } = state;
  if (canReach(scenario, typeOf(unit), kind, unit.hex, hex)) return null;
  const { range } = scenario.ruleset.weapons[kind];
  const away = distance(unit.hex, hex);
  if (away > range)
    return refuse(
      'out-of-range',
      '5.1',
      `Hex ${hex} is ${away} hexes away, and that weapon’s range is ${range}.`,
    );
  return refuse(
    'no-line',
    '7.1',
    `The line of fire is blocked at ${listOf(sightLine(scenario.map, unit.hex, hex).blockedBy)}.`,
  );
}

/** A unit's weapon by its number, if it is known and in working order. */
export function weaponOf(
  state: KnownState,
  unit: Unit,
  number: number,
): (Weapon & { kind: WeaponKind }) | Refusal {
  const weapon = unit.weapons[number - 1];
  if (unit.type === null || weapon?.kind === null)
    return refuse(
      'secret-weapon',
      '9.1',
      `That weapon of ${nameOf(state.scenario.ruleset, unit)} has not been revealed.`,
    );
  if (!weapon) return refuse('no-weapon', '5.3', `${subject(state, unit)} has no weapon number ${number}.`);
  if (weapon.disabled)
    return refuse(
      'disabled',
      '11.5',
      `Weapon ${number} of ${nameOf(state.scenario.ruleset, unit)} is disabled.`,
    );
  return { ...weapon, kind: weapon.kind };
}

/** As `weaponOf`, if the unit may use it now. A `bonus` shot may use a weapon that has fired. */
export function readyWeapon(
  state: KnownState,
  unit: Unit,
  number: number,
  bonus = false,
): ReturnType<typeof weaponOf> {
  if (unit.evading)
    return refuse('evading', '4.2', `${subject(state, unit)} is evading, so it cannot fire in this turn.`);
  const weapon = weaponOf(state, unit, number);
  if (isRefusal(weapon) || !weapon.used || bonus) return weapon;
  const what =
    unit.weapons.length > 1
      ? `Weapon ${number} of ${nameOf(state.scenario.ruleset, unit)}`
      : subject(state, unit);
  return refuse('has-fired', '5.1', `${what} has already fired in this turn.`);
}

export const firerOf = (unit: Unit, kind: WeaponKind, round?: Round | null): Firer => ({
  side: unit.side,
  type: unit.type,
  hex: unit.hex,
  row: rowOf(kind, round),
});

/** Range and line, and that the firer cannot know the shot to be hopeless. */
export function checkDirectShot(
  state: KnownState,
  unit: Unit,
  kind: WeaponKind,
  target: Unit,
): Refusal | null {
  const refusal = checkReach(state, unit, kind, target.hex);
  if (refusal || mightHit(state, firerOf(unit, kind), target)) return refusal;
  return refuse(
    'hopeless',
    '5.1',
    `No roll could hit ${nameOf(state.scenario.ruleset, target)} with that weapon, as it stands.`,
  );
}

/** The odds of one weapon against a unit as it stands, in any phase. A launcher uses PGM. */
export function shotOdds(state: KnownState, unitId: string, weapon: number, targetId: string): Checked<Odds> {
  const [unit, target] = [findUnit(state, unitId), findUnit(state, targetId)];
  if (!unit || !target)
    return fail(refuse('no-unit', '5.1', `There is no unit ${unit ? targetId : unitId} on the map.`));
  const mounted = weaponOf(state, unit, weapon);
  if (isRefusal(mounted)) return fail(mounted);
  const refusal = checkReach(state, unit, mounted.kind, target.hex);
  if (refusal) return fail(refusal);
  if (target.type === null)
    return fail(refuse('face-down', '13.6', `Unit ${target.id} is face down, so the odds are not known.`));
  return ok(oddsOf(state.scenario, firerOf(unit, mounted.kind), { ...target, type: target.type }));
}
