import { allowed, isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { count } from '../../../../core/text.ts';
import { DIRECTIONS, directionTo, type Hex } from '../../../../hex/coords.ts';
import { breakOff } from '../combat/close.ts';
import { has } from '../damage.ts';
import { findModel, getModel, isNear, isTrooper, modelsOf, nameOf, ownModel } from '../lookup.ts';
import type { OrderOf } from '../orders.ts';
import { emit, type OrderRule, type Resolution } from '../resolution.ts';
import { pieceOf } from '../roster.ts';
import type { KnownState, Model } from '../state.ts';
import { runAway } from './compelled.ts';
import { whyNoJump } from './jump.ts';
import { isRunaway, whyNoMove } from './readiness.ts';
import { facingsOf, type Stride } from './steps.ts';
import { travel } from './travel.ts';
import { walk, whyNoEnd } from './walk.ts';

export const whyNoFacing = (facing = 0): Refusal | null =>
  facing < DIRECTIONS.length ? null : refuse('bad-facing', '7.4.1', 'A facing is a number from 0 to 5.');

/** A model of the active side that its player may move now. */
export function mover(state: KnownState, id: string): Model | Refusal {
  const model = ownModel(state, id);
  return isRefusal(model) ? model : (whyNoMove(state, model) ?? model);
}

export const ONLY_POINTED: Refusal = refuse(
  'runaway',
  '7.3',
  'With its steering gone, you can only point it.',
);

function endOf(state: KnownState, model: Model, { path, facing }: OrderOf<'move'>): Stride | Refusal {
  return walk(state, model, path, (end) => {
    if (facing === undefined || facingsOf(end).includes(facing)) return whyNoEnd(state, end) ?? end;
    return refuse('turn', 'RV.2.1', 'It cannot turn that far at the end of this move.');
  });
}

/** The move itself, once it is known to be legal. One who leaves a close combat may not live to make it. */
export function makeMove(resolution: Resolution, end: Stride, facing?: number): void {
  const { id } = end.mover.model;
  if (end.steps > 0) breakOff(resolution, id);
  if (findModel(resolution.state, id)) travel(resolution, end, facing);
}

export const move: OrderRule<'move'> = {
  phases: ['move'],
  check(state, order) {
    const model = mover(state, order.model);
    if (isRefusal(model)) return model;
    if (isRunaway(state, model)) return order.path.length > 0 ? ONLY_POINTED : whyNoFacing(order.facing);
    const end = whyNoFacing(order.facing) ?? endOf(state, model, order);
    return isRefusal(end) ? end : null;
  },
  resolve(resolution, order) {
    const { state } = resolution;
    const model = getModel(state, order.model);
    if (isRunaway(state, model)) runAway(resolution, model, order.facing ?? model.facing);
    else makeMove(resolution, allowed(endOf(state, model, order)), order.facing);
  },
};

export function makeJump(resolution: Resolution, { id, hex: from }: Model, hex: Hex, facing?: number): void {
  const landing = { path: [hex], facing: facing ?? directionTo(from, hex), straight: 0, jump: true };
  emit(resolution, { type: 'Moved', model: id, from, ...landing });
}

export const jump: OrderRule<'jump'> = {
  phases: ['move'],
  check(state, order) {
    const model = mover(state, order.model);
    return isRefusal(model) ? model : (whyNoFacing(order.facing) ?? whyNoJump(state, model, order.hex));
  },
  resolve: (resolution, { model, hex, facing }) =>
    makeJump(resolution, getModel(resolution.state, model), hex, facing),
};

/** 7.3, line 19: it takes as many troopers as its Class, and no more than can stand round it. */
function liftersOf(state: KnownState, model: Model): Model[] | Refusal {
  const name = nameOf(state, model.id);
  if (!has(model, 'flipped')) return refuse('upright', '7.3', `${name} is the right way up.`);
  const { stats } = pieceOf(state, model.id);
  const needed = Math.min(DIRECTIONS.length, Math.max(1, 'class' in stats ? stats.class : 1));
  const ready = modelsOf(state, model.side).filter(
    (other) =>
      isTrooper(state, other) &&
      isNear(model, other, 1) &&
      !other.moved &&
      !other.prone &&
      other.foes.length === 0,
  );
  if (ready.length >= needed) return ready.slice(0, needed);
  return refuse(
    'too-few',
    '7.3',
    `Turning ${name} over takes the move of ${count(needed, 'trooper')} beside it.`,
  );
}

export const turnOver: OrderRule<'turnOver'> = {
  phases: ['move'],
  check(state, order) {
    const model = ownModel(state, order.model);
    const lifters = isRefusal(model) ? model : liftersOf(state, model);
    return isRefusal(lifters) ? lifters : null;
  },
  resolve(resolution, { model }) {
    const lifters = allowed(liftersOf(resolution.state, getModel(resolution.state, model)));
    emit(resolution, { type: 'TurnedOver', model, by: lifters.map(({ id }) => id) });
  },
};
