import { bySide, enemyOf, SIDES, type Side } from '../../../core/sides.ts';
import { sum } from '../../../core/sum.ts';
import { isGun, weaponsOf } from './combat/arms.ts';
import { brainsOf, crewOf } from './crew.ts';
import { has } from './damage.ts';
import { modelsOf } from './lookup.ts';
import { gaitsOf } from './movement/gaits.ts';
import { isDriven, leapOf } from './movement/readiness.ts';
import { emit, type OrderRule, type Resolution } from './resolution.ts';
import { pieceOf } from './roster.ts';
import { isSetup, type KnownState, type Model, type Outcome } from './state.ts';

/** Whether it will move or attack again with no help from another model. */
export function canEverAct(state: KnownState, model: Model): boolean {
  if (pieceOf(state, model.id).stats.kind === 'trooper') return true;
  if (has(model, 'flipped') || (brainsOf(state, model).length === 0 && crewOf(state, model).length === 0))
    return false;
  const isPassing = model.damage.some(({ until }) => until !== undefined);
  const later = isPassing
    ? { ...model, damage: model.damage.filter(({ until }) => until === undefined) }
    : model;
  if (weaponsOf(state, later).some((arm) => isGun(arm) || arm.thrown || arm.kind === 'close')) return true;
  const canMove = gaitsOf(state, later).some(({ inches }) => inches > 0) || leapOf(state, later) !== null;
  return canMove && isDriven(state, model);
}

/** What a side's models cost, less those that are destroyed or can never act. A building counts while its centre stands. */
export const pointsLeft = (state: KnownState, side: Side): number =>
  sum(modelsOf(state, side), (model) => {
    const { kind, cost } = pieceOf(state, model.id).stats;
    return kind === 'building' || canEverAct(state, model) ? cost : 0;
  });

function end(resolution: Resolution, winner: Side | undefined, reason: Outcome['reason']): void {
  const points = bySide((side) => Math.max(0, pointsLeft(resolution.state, side)));
  emit(resolution, { type: 'GameEnded', ...(winner && { winner }), reason, points });
}

export function endIfDecided(resolution: Resolution): void {
  const { state } = resolution;
  if (state.outcome || isSetup(state.phase)) return;
  const alive = SIDES.filter((side) =>
    state.models.some((model) => model.side === side && canEverAct(state, model)),
  );
  if (alive.length < SIDES.length) end(resolution, alive[0], 'wipedOut');
}

export function endOnPoints(resolution: Resolution): void {
  const { state } = resolution;
  end(
    resolution,
    SIDES.find((side) => pointsLeft(state, side) > pointsLeft(state, enemyOf(side))),
    'time',
  );
}

export const concede: OrderRule<'concede'> = {
  phases: ['choose', 'deploy', 'swap', 'move', 'combat'],
  check: () => null,
  resolve: (resolution, { side = resolution.state.side }) => end(resolution, enemyOf(side), 'conceded'),
};
