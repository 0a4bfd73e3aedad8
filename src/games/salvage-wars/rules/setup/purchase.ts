import { refuse, type Refusal } from '../../../../core/result.ts';
import { bySide, enemyOf, SIDES, type Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { count } from '../../../../core/text.ts';
import { checkTypeAllowed } from '../factory/limits.ts';
import { ratingsOf, specOf, unitId } from '../lookup.ts';
import { byProgram, NO_MISSILES } from '../pieces.ts';
import { beginPhase, emit, passTo, type OrderRule } from '../resolution.ts';
import type { Force, PublicState } from '../state.ts';

const missileCount = ({ missiles = NO_MISSILES }: Force): number => missiles.ground + missiles.air;

export function forceCost(state: PublicState, force: Force): number {
  const { size, rp } = state.scenario.ruleset.missiles.batch;
  return sum(force.units, (type) => specOf(state, type).cost) + Math.ceil(missileCount(force) / size) * rp;
}

/** The most RPs and the most BOPPERs that a side's starting force may come to. */
export function forceLimits(state: PublicState, side: Side): { budget: number; control: number } {
  const { allowance, rp, bcpc } = state.scenario.sides[side];
  return { budget: Math.min(allowance, rp), control: ratingsOf(state, { grade: bcpc, damage: 0 }).control };
}

/** 3.4 */
export function checkForce(state: PublicState, side: Side, force: Force): Refusal | null {
  const { budget, control } = forceLimits(state, side);
  if (force.units.length > control) {
    return refuse(
      'over-control',
      '3.4',
      `That is ${force.units.length} BOPPERs, and your BCPC controls only ${control}.`,
    );
  }
  for (const type of new Set(force.units)) {
    const refusal = checkTypeAllowed(state, side, type, force.units.filter((other) => other === type).length);
    if (refusal) return refusal;
  }
  const { size } = state.scenario.ruleset.missiles.batch;
  if (missileCount(force) > 0 && !state.scenario.builtMissiles) {
    return refuse('missiles-unlimited', '8.4', 'Missiles are unlimited in this game, so none are bought.');
  }
  if (missileCount(force) % size !== 0)
    return refuse('missile-batch', '8.4', `Missiles come in batches of ${size}.`);
  const cost = forceCost(state, force);
  if (cost <= budget) return null;
  return refuse(
    'over-budget',
    '3.4',
    `That force costs ${count(cost, 'RP')}, and you may spend only ${budget}.`,
  );
}

export const purchase: OrderRule<'purchase'> = {
  phases: ['purchase'],
  rule: '3.4',
  check: (state, order) => checkForce(state, state.side, order),
  resolve(resolution, order) {
    const { state } = resolution;
    const { ground, air } = order.missiles ?? NO_MISSILES;
    const force = { units: [...order.units], missiles: { ground, air } };
    emit(resolution, {
      type: 'ForceBought',
      side: state.side,
      force,
      programs: byProgram((type) => order.programs[type]),
    });
    passTo(resolution, enemyOf(state.side));
    if (!state.bought[state.side]) return;
    const forces = bySide((side) => state.forces[side] ?? { units: [] });
    const units = SIDES.flatMap((side) =>
      forces[side].units.map((type, n) => ({ id: unitId(side, n + 1), side, type })),
    );
    emit(resolution, { type: 'ForcesRevealed', forces, units });
    beginPhase(resolution, 'bcpc');
  },
};
