import { enemyOf, type Side } from '../../../core/sides.ts';
import { pursueVendetta, runBrains } from './brains/obey.ts';
import { skillTest } from './combat/aim.ts';
import { fallOver } from './combat/collisions.ts';
import { fireTimeBombs, settle } from './combat/explosions.ts';
import { flail } from './combat/flailing.ts';
import { trySkill } from './combat/strike.ts';
import { driverSkill } from './crew.ts';
import { has } from './damage.ts';
import { battleRules, findModel, modelsOf } from './lookup.ts';
import { runAway } from './movement/compelled.ts';
import { mainGait } from './movement/gaits.ts';
import { emergencyLanding } from './movement/landing.ts';
import { legsOf } from './movement/legs.ts';
import { isRunaway } from './movement/readiness.ts';
import { emit, type Resolution } from './resolution.ts';
import { pieceOf } from './roster.ts';
import type { Model } from './state.ts';
import { endIfDecided, endOnPoints } from './victory.ts';

/** In the order of the table, for as long as the game goes on. A model that an earlier one destroyed is passed over. */
function forEachMachine(resolution: Resolution, act: (model: Model) => void): void {
  const { state, events } = resolution;
  for (const { id } of modelsOf(state, state.side)) {
    const model = pieceOf(state, id).stats.kind === 'trooper' ? undefined : findModel(state, id);
    if (!model || state.outcome) continue;
    const before = events.length;
    act(model);
    settle(resolution);
    if (events.length > before) endIfDecided(resolution);
  }
}

/** RV.2.2: a robot on one leg makes a Piloting roll as each turn begins. */
function keepBalance(resolution: Resolution, model: Model): void {
  const { state } = resolution;
  const { stats } = pieceOf(state, model.id);
  if (model.prone || model.damage.length === 0 || stats.kind !== 'robot') return;
  const isOnLegs = stats.systems[mainGait(state, model)?.system ?? -1]?.kind === 'legs';
  if (!isOnLegs || legsOf(state, model).stance !== 'hops') return;
  const skill = driverSkill(state, model);
  if (!skill) return;
  const { rolls, short } = trySkill(
    resolution,
    skillTest(state, model, skill, battleRules(state).balanceUsage),
  );
  emit(resolution, { type: 'Tested', model: model.id, test: 'balance', ...rolls, passed: short === 0 });
  if (short > 0) fallOver(resolution, model);
}

export function beginTurn(resolution: Resolution, turn: number, side: Side): void {
  emit(resolution, { type: 'PhaseBegan', turn, side, phase: 'move' });
  fireTimeBombs(resolution);
  forEachMachine(resolution, ({ id, damage }) => damage.length > 0 && flail(resolution, id));
  forEachMachine(resolution, (model) => keepBalance(resolution, model));
}

/** What moves without its player does so now: runaways, vendettas and Brains, and then the flyers that must land. */
export function endMovePhase(resolution: Resolution): void {
  const { state } = resolution;
  forEachMachine(resolution, (model) => {
    if (!isRunaway(state, model)) pursueVendetta(resolution, model);
    else if (!model.moved) runAway(resolution, model);
    runBrains(resolution, model.id);
  });
  forEachMachine(resolution, (model) => {
    const isDue = model.damage.some(({ kind, until = 0 }) => kind === 'stalled' && until <= state.turn);
    if (isDue && !has(model, 'grounded')) emergencyLanding(resolution, model);
  });
  if (!state.outcome)
    emit(resolution, { type: 'PhaseBegan', turn: state.turn, side: state.side, phase: 'combat' });
}

export function endCombatPhase(resolution: Resolution): void {
  const { state } = resolution;
  forEachMachine(resolution, (model) => {
    pursueVendetta(resolution, model);
    runBrains(resolution, model.id);
  });
  if (state.outcome) return;
  const { turn, side, first, scenario } = state;
  if (side === first) beginTurn(resolution, turn, enemyOf(side));
  else if (turn < scenario.lastTurn) beginTurn(resolution, turn + 1, first);
  else endOnPoints(resolution);
}
