import { allowed, isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { distance } from '../../../../hex/coords.ts';
import { gridOf } from '../../../../hex/grid.ts';
import { brainsOf, crewOf, programsOf } from '../crew.ts';
import {
  actionShape,
  hexesIn,
  lineShape,
  type Action,
  type Condition,
  type Program,
} from '../design/program.ts';
import { LIMITS } from '../limits.ts';
import { battleRules, findModel, findStructure, getModel, isNear, nameOf, ownModel } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import { emit, type OrderRule, type Resolution } from '../resolution.ts';
import { carries, pieceOf } from '../roster.ts';
import type { KnownState, Model } from '../state.ts';

const no = (code: string, reason: string): Refusal => refuse(code, 'RV.4.1', reason);

const LARGEST_NUMBER = 999;

interface Pair {
  readonly model: string;
  readonly robot: string;
}

function pairOf(state: KnownState, order: Pair): { model: Model; robot: Model } | Refusal {
  const [model, robot] = [ownModel(state, order.model), findModel(state, order.robot)];
  if (isRefusal(model)) return model;
  return robot && brainsOf(state, robot).length > 0
    ? { model, robot }
    : no('no-brain', 'That is no robot with a working Brain.');
}

function whyMeaningless(
  state: KnownState,
  parts: readonly (Action | Condition | undefined)[],
): Refusal | null {
  const numbers = parts
    .flatMap((part) => Object.values(part ?? {}))
    .filter((value) => typeof value === 'number');
  if (numbers.some((number) => number > LARGEST_NUMBER))
    return no('too-large', `A Brain counts only to ${LARGEST_NUMBER}.`);
  const { byHex } = gridOf(state.scenario.map);
  const off = hexesIn(parts).find((hex) => !byHex.has(hex));
  return off === undefined ? null : no('off-map', `Hex ${off} is not on the table.`);
}

export const instruct: OrderRule<'instruct'> = {
  phases: ['move', 'combat'],
  check(state, order) {
    const pair = pairOf(state, order);
    if (isRefusal(pair)) return pair;
    const { model, robot } = pair;
    const { voice } = battleRules(state);
    const [speaker, hearer] = [nameOf(state, model.id), nameOf(state, robot.id)];
    if (robot.side !== model.side) return no('enemy', `${hearer} listens only to its own side.`);
    if (crewOf(state, model).length === 0) return no('no-voice', `${speaker} has no one to speak for it.`);
    if (!isNear(model, robot, voice))
      return no('far', `${speaker} must be within ${voice}″ of ${hearer} to be heard.`);
    if (!order.action && !robot.instruction)
      return no('no-instruction', `${hearer} is following its program already.`);
    return whyMeaningless(state, [order.action]);
  },
  resolve: (resolution, { model, robot, action }) =>
    emit(resolution, {
      type: 'Instructed',
      model: robot,
      by: model,
      ...(action && { action: actionShape.bare(action) }),
    }),
};

/** A whole turn of access: the trooper begins its turn beside the Brain, and does nothing else in it. */
function reachedRobot(state: KnownState, order: Pair): Model | Refusal {
  const pair = pairOf(state, order);
  if (isRefusal(pair)) return pair;
  const { model, robot } = pair;
  const name = nameOf(state, model.id);
  if (!carries(pieceOf(state, model.id), 'RoboHack Tool'))
    return no('no-tool', `${name} has no RoboHack Tool.`);
  if (model.moved || model.prone || model.foes.length > 0)
    return no(
      'busy',
      `Hacking takes a whole turn, on one’s feet and undisturbed, and ${name} does not have that.`,
    );
  const hexes = [robot.hex, ...(findStructure(state, robot.id)?.rooms ?? [])];
  const isBeside =
    model.aboard === null && !isAirborne(state, robot) && hexes.some((hex) => distance(hex, model.hex) <= 1);
  return isBeside || model.aboard === robot.id
    ? robot
    : no('far', `${name} must begin its turn next to ${nameOf(state, robot.id)}, on the ground.`);
}

function programAt(state: KnownState, order: Pair & { brain: number }): Program | Refusal {
  const robot = reachedRobot(state, order);
  if (isRefusal(robot)) return robot;
  const program = brainsOf(state, robot).includes(order.brain)
    ? programsOf(state, robot)[order.brain]
    : undefined;
  return program ?? no('no-brain', `${nameOf(state, robot.id)} has no such Brain.`);
}

function rewrite(
  resolution: Resolution,
  order: Pair & { brain: number },
  change: (old: Program) => Program,
): void {
  const { model: by, robot: model, brain } = order;
  const program = change(allowed(programAt(resolution.state, order)));
  emit(resolution, { type: 'Hacked', model, by, brain, program });
}

export const eraseLines: OrderRule<'eraseLines'> = {
  phases: ['move'],
  check(state, order) {
    const program = programAt(state, order);
    if (isRefusal(program)) return program;
    const fits = order.lines.length > 0 && order.lines.every((line) => line < program.length);
    return fits ? null : no('no-line', 'Name one or more of the lines that its program has.');
  },
  resolve: (resolution, order) =>
    rewrite(resolution, order, (old) => old.filter((_, n) => !order.lines.includes(n))),
};

export const addLine: OrderRule<'addLine'> = {
  phases: ['move'],
  check(state, order) {
    const { at, line } = order;
    const program = programAt(state, order);
    if (isRefusal(program)) return program;
    if (program.length >= LIMITS.programLines)
      return no('full', `A program has at most ${LIMITS.programLines} lines.`);
    if (line.when.length > LIMITS.conditions)
      return no('full', `A line has at most ${LIMITS.conditions} conditions.`);
    if (at > program.length)
      return no('no-line', 'The new line must go before one of the others, or after the last.');
    return whyMeaningless(state, [...line.when, line.action]);
  },
  resolve: (resolution, order) =>
    rewrite(resolution, order, (old) => old.toSpliced(order.at, 0, lineShape.bare(order.line))),
};

export const winOver: OrderRule<'winOver'> = {
  phases: ['move'],
  check(state, order) {
    const robot = reachedRobot(state, order);
    if (isRefusal(robot)) return robot;
    const name = nameOf(state, robot.id);
    if (robot.side === state.side) return no('friend', `${name} is on your side already.`);
    if (crewOf(state, robot).length > 0) return no('crewed', `${name} has a crew, who stay loyal.`);
    const isBlank = brainsOf(state, robot).every((brain) => programsOf(state, robot)[brain]?.length === 0);
    return isBlank ? null : no('programmed', `Every line in ${name} must be erased first.`);
  },
  resolve: (resolution, { model, robot }) =>
    emit(resolution, {
      type: 'WonOver',
      model: robot,
      by: model,
      side: getModel(resolution.state, model).side,
    }),
};
