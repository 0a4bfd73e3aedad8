import { enemyOf } from '../../../../core/sides.ts';
import type { OrderOf } from '../orders.ts';
import { byProgram, NO_MISSILES, PROGRAMMED_TYPES, type UnitType } from '../pieces.ts';
import type { Force, PublicState } from '../state.ts';
import { checkForce } from './purchase.ts';

/** Buys from a list of types, round and round, for as long as the rules allow. */
export function fillForce(state: PublicState, start: Force, types: readonly UnitType[]): Force {
  let force = start;
  for (let size = -1; size < force.units.length;) {
    size = force.units.length;
    for (const type of types) {
      const larger = { ...force, units: [...force.units, type] };
      if (!checkForce(state, state.side, larger)) force = larger;
    }
  }
  return force;
}

/** A spread of legal forces for the active side: mixed ones that favour each type, and the empty one if none is. */
export function samplePurchases(state: PublicState): OrderOf<'purchase'>[] {
  const { sides, ruleset } = state.scenario;
  const { types } = sides[state.side];
  const targets = sides[enemyOf(state.side)].types;
  const { size } = ruleset.missiles.batch;
  const armed = { units: [], missiles: { ground: size, air: size } };
  const start = checkForce(state, state.side, armed) ? { units: [], missiles: NO_MISSILES } : armed;
  const mixes = types.flatMap((type, n) => [
    [...types.slice(n), ...types.slice(0, n)],
    [type, type, type, ...types],
  ]);
  return (mixes.length > 0 ? mixes : [[]]).map((mix, n) => ({
    type: 'purchase',
    ...fillForce(state, start, mix),
    programs: byProgram((type) => targets[(n + PROGRAMMED_TYPES.indexOf(type)) % targets.length] ?? type),
  }));
}
