import { isRefusal, refuse } from '../../../../core/result.ts';
import { canShoot } from '../combat/aim.ts';
import { gunsOf, weaponsOf, whyIdle } from '../combat/arms.ts';
import { carryOut, planFight, planFire } from '../combat/attack-orders.ts';
import { bladesOf, brawl, whyNoFight } from '../combat/close.ts';
import { volley } from '../combat/fire.ts';
import { brainsOf, driverSkill, drivingBrain, programsOf } from '../crew.ts';
import { ACTION_PHASES, type Action, type ProgramPhase } from '../design/program.ts';
import type { Dice } from '../dice.ts';
import { findModel, getModel, nameOf, ownModel } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import { isDriven, isRunaway, vendettaOf, whyStill } from '../movement/readiness.ts';
import { emit, type OrderRule, type Resolution } from '../resolution.ts';
import { pieceOf } from '../roster.ts';
import type { KnownState, Model, Obedience } from '../state.ts';
import { aimAt, detected, holds, inOrder } from './conditions.ts';
import { bombingRun, inFiringRange, obeyMove, ramAt, steer } from './move-actions.ts';

/** RV.4.1: what a Brain would obey in a phase, as things stand. A verbal instruction comes before its program. */
export function lineFor(state: KnownState, model: Model, brain: number, phase: ProgramPhase): Obedience {
  const { instruction } = model;
  if (instruction && ACTION_PHASES[instruction.kind] === phase)
    return { brain, phase, line: null, action: instruction };
  const program = programsOf(state, model)[brain] ?? [];
  const line = program.findIndex(
    ({ when, action }) =>
      ACTION_PHASES[action.kind] === phase && when.every((each) => holds(state, model, each)),
  );
  return { brain, phase, line: line < 0 ? null : line, action: program[line]?.action ?? null };
}

/** The Brains of a model that work in a phase: the one that drives, or all of them. */
export function brainsIn(state: KnownState, model: Model, phase: ProgramPhase): number[] {
  if (phase === 'combat') return brainsOf(state, model);
  const brain = drivingBrain(state, model);
  return brain === undefined ? [] : [brain];
}

/** Those that are still to have their turn in this phase, and are able to. */
export function brainsDue(state: KnownState, model: Model): number[] {
  const { phase } = state;
  if ((phase !== 'move' && phase !== 'combat') || pieceOf(state, model.id).brains.length === 0) return [];
  const isHeld =
    phase === 'move'
      ? whyStill(state, model) !== null || isRunaway(state, model) || vendettaOf(state, model) !== undefined
      : whyIdle(state, model) !== null;
  const isDone = (brain: number): boolean =>
    model.obeying.some((each) => each.brain === brain && each.phase === phase);
  return isHeld ? [] : brainsIn(state, model, phase).filter((brain) => !isDone(brain));
}

/** One target, and every weapon that bears on it. It says whether it attacked. */
function attack(
  resolution: Resolution,
  model: Model,
  enemies: readonly Model[],
  close: boolean,
  skill: Dice,
): boolean {
  const { state } = resolution;
  const weapons = close ? bladesOf(state, model) : gunsOf(state, model);
  for (const enemy of weapons.length > 0 ? enemies : []) {
    const target = aimAt(state, model, enemy);
    if (
      close ? whyNoFight(state, model, target) : !weapons.some((gun) => canShoot(state, model, gun, target))
    )
      continue;
    if (close) brawl(resolution, model, target, weapons, skill);
    else volley(resolution, model.id, target, weapons, skill, true);
    return true;
  }
  return false;
}

function obeyCombat(resolution: Resolution, model: Model, action: Action, skill: Dice): boolean {
  if (action.kind !== 'fire' && action.kind !== 'strike') return false;
  const { state } = resolution;
  const enemies = inOrder(state, model, detected(state, model, action.target), action.pick);
  return attack(resolution, model, enemies, action.kind === 'strike', skill);
}

/** Each of a model's Brains that is due has its turn. */
export function runBrains(resolution: Resolution, id: string): void {
  const { state } = resolution;
  const phase = state.phase === 'move' ? 'move' : 'combat';
  for (const [brain, { skill }] of pieceOf(state, id).brains.entries()) {
    const before = findModel(state, id);
    if (!before || !brainsDue(state, before).includes(brain)) continue;
    const sworn = vendettaOf(state, before);
    const { line, action } = sworn ? { line: null, action: null } : lineFor(state, before, brain, phase);
    emit(resolution, {
      type: 'Obeyed',
      model: id,
      brain,
      phase,
      ...(line !== null && { line }),
      ...(action && { action }),
    });
    const model = getModel(state, id);
    if (sworn && !attack(resolution, model, [sworn], false, skill))
      attack(resolution, model, [sworn], true, skill);
    const isDone = action && (phase === 'move' ? obeyMove : obeyCombat)(resolution, model, action, skill);
    if (isDone && line === null && findModel(state, id)) emit(resolution, { type: 'Instructed', model: id });
  }
}

/** 7.3, line 10: it closes in and fires or bombs, or with no weapon left it rams. */
export function pursueVendetta(resolution: Resolution, model: Model): void {
  const { state } = resolution;
  const enemy = vendettaOf(state, model);
  if (!enemy) return;
  if (state.phase === 'combat') {
    const order = { model: model.id, target: enemy.id };
    const shot = planFire(state, order);
    const assault = isRefusal(shot) ? planFight(state, order) : shot;
    if (!isRefusal(assault)) carryOut(resolution, assault);
  } else if (!whyStill(state, model) && isDriven(state, model)) {
    const target = aimAt(state, model, enemy);
    const guns = gunsOf(state, model).length;
    const skill = driverSkill(state, model);
    const hasBomb = weaponsOf(state, model).some(({ kind }) => kind === 'bomb');
    if (guns === 0 && hasBomb && skill && isAirborne(state, model) && !isAirborne(state, enemy))
      bombingRun(resolution, model, target, skill);
    else if (guns + bladesOf(state, model).length === 0) ramAt(resolution, model, target);
    else steer(resolution, model, inFiringRange(state, model, target));
  }
}

export const obey: OrderRule<'obey'> = {
  phases: ['move', 'combat'],
  check(state, order) {
    const model = ownModel(state, order.model);
    if (isRefusal(model)) return model;
    if (brainsDue(state, model).length > 0) return null;
    return refuse(
      'no-brain',
      'RV.4.1',
      `${nameOf(state, model.id)} has no Brain that can still act in this phase.`,
    );
  },
  resolve: (resolution, { model }) => runBrains(resolution, model),
};
