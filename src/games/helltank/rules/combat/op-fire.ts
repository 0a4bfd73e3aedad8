import { isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { enemyOf, SIDE_NAMES } from '../../../../core/sides.ts';
import { findUnit, getUnit, unitsOf } from '../lookup.ts';
import { travel } from '../movement/move.ts';
import type { OrderOf } from '../orders.ts';
import type { Unit } from '../pieces.ts';
import { emit, turnUp, type OrderRule } from '../resolution.ts';
import type { KnownState } from '../state.ts';
import { checkDirectShot, readyWeapon } from './aim.ts';
import { canOpFireWith } from './op-fire-chance.ts';
import { declareShot, resolveShots } from './shots.ts';

export type OpShot = OrderOf<'opFire'>['shots'][number];

/** The unit whose move is paused. */
export const moverOf = (state: KnownState): Unit => getUnit(state, state.executing ?? '');

/** 6.4: in its own hex, a unit's single shot is its bonus, and several are normal ones. */
const isBonus = (unit: Unit, mover: Unit, shots: readonly OpShot[]): boolean =>
  unit.hex === mover.hex && shots.filter((shot) => shot.unit === unit.id).length === 1;

function checkShots(state: KnownState, shots: readonly OpShot[]): Refusal | null {
  const mover = moverOf(state);
  const side = enemyOf(mover.side);
  for (const [n, shot] of shots.entries()) {
    const unit = findUnit(state, shot.unit);
    if (unit?.side !== side)
      return refuse('no-unit', '6.1', `${SIDE_NAMES[side]} has no unit ${shot.unit} on the map.`);
    if (shots.findIndex((other) => other.unit === shot.unit && other.weapon === shot.weapon) < n)
      return refuse('has-fired', '6.2', 'A weapon fires only once in a volley.');
    const weapon = readyWeapon(state, unit, shot.weapon, isBonus(unit, mover, shots));
    if (isRefusal(weapon)) return weapon;
    if (!canOpFireWith(weapon.kind))
      return refuse('no-op-fire', '6.2', 'Guns, launchers and Force Cannon cannot OpFire.');
    const refusal = checkDirectShot(state, unit, weapon.kind, mover);
    if (refusal) return refusal;
  }
  return null;
}

/** Each shot that the side which is asked may take by itself. It needs that side's View. */
export function opFireShots(state: KnownState): OpShot[] {
  if (state.pause?.kind !== 'opFire') return [];
  return unitsOf(state, enemyOf(state.side))
    .flatMap(({ id, weapons }) => weapons.map((_, n) => ({ unit: id, weapon: n + 1 })))
    .filter((shot) => !checkShots(state, [shot]));
}

/** As many of these shots as make a legal volley. A weapon that has fired may take only a lone bonus shot. */
export const legalVolley = (state: KnownState, shots: readonly OpShot[]): OpShot[] =>
  shots.reduce<OpShot[]>(
    (taken, shot) => (checkShots(state, [...taken, shot]) ? taken : [...taken, shot]),
    [],
  );

/** 6.1 */
export const opFire: OrderRule<'opFire'> = {
  phases: ['opFire'],
  check: (state, { shots }) => checkShots(state, shots),
  resolve(resolution, { shots }) {
    const { state } = resolution;
    const target = moverOf(state);
    const rest = state.pause?.kind === 'opFire' ? state.pause.rest : [];
    emit(resolution, { type: 'Resumed', side: target.side });
    if (shots.length === 0) return travel(resolution, target, rest);
    const volley = shots.map(({ unit: id, weapon }) => {
      const unit = getUnit(state, id);
      const mode = isBonus(unit, target, shots) ? 'bonus' : 'opFire';
      return { firer: declareShot(resolution, unit, { weapon, round: null, hex: target.hex, mode }), target };
    });
    turnUp(resolution, target);
    resolveShots(resolution, volley);
  },
};
