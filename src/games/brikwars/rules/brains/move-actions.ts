import { distance, type Hex } from '../../../../hex/coords.ts';
import { bears, gunsOf, weaponsOf, whyIdle } from '../combat/arms.ts';
import { bombingOf, dropBomb } from '../combat/bombing.ts';
import { isTargetAloft, sees, type Target } from '../combat/targets.ts';
import { has } from '../damage.ts';
import type { Action } from '../design/program.ts';
import type { Dice } from '../dice.ts';
import { isClear, isInCover } from '../field.ts';
import { findStructure, getModel } from '../lookup.ts';
import { explore } from '../movement/explore.ts';
import { isAirborne } from '../movement/gaits.ts';
import { makeJump } from '../movement/move.ts';
import { chargeAt, makeCharge } from '../movement/ram.ts';
import { startsOf } from '../movement/readiness.ts';
import { canStop, facingsOf, type Stride } from '../movement/steps.ts';
import { travel } from '../movement/travel.ts';
import type { Resolution } from '../resolution.ts';
import type { KnownState, Model } from '../state.ts';
import { aimAt, detected, friendsOf, inOrder } from './conditions.ts';
import { courseFor, type Wish } from './steering.ts';

/** It says whether the wish was met. */
export function steer(resolution: Resolution, model: Model, wish: Wish): boolean {
  const course = courseFor(resolution.state, model, wish);
  if (course?.kind === 'jump') makeJump(resolution, model, course.hex);
  else if (course && (course.end.steps > 0 || course.facing !== model.facing || model.prone))
    travel(resolution, course.end, course.facing);
  return course?.arrives ?? false;
}

const within = (hex: Hex, most: number, watch: Hex | undefined): Wish => ({
  isMet: ({ cell }) => distance(cell.hex, hex) <= most,
  hex,
  watch,
});

/** To the first hex from which all its guns reach, and it can see and cover the target. With no gun, to the next hex. */
export function inFiringRange(state: KnownState, model: Model, target: Target): Wish {
  const { hex } = target;
  const guns = gunsOf(state, model);
  if (guns.length === 0) return within(hex, 1, hex);
  const range = Math.min(...guns.map((gun) => gun.range));
  const aloft = isTargetAloft(state, target);
  const isMet = (end: Stride): boolean =>
    distance(end.cell.hex, hex) <= range &&
    (aloft || sees(state, model, hex, end.cell.hex)) &&
    facingsOf(end).some((facing) => guns.some((gun) => bears(model, gun, hex, end.cell.hex, facing)));
  return { isMet, hex, watch: hex };
}

/** It says whether it struck. One that cannot reach its target goes toward it. */
export function ramAt(resolution: Resolution, model: Model, { hex }: Target): boolean {
  const last = has(model, 'natureCalls') ? undefined : chargeAt(resolution.state, model, hex);
  if (last) makeCharge(resolution, last);
  else steer(resolution, model, within(hex, 1, hex));
  return last !== undefined;
}

/** It says whether a bomb fell. */
export function bombingRun(resolution: Resolution, model: Model, { hex }: Target, skill: Dice): boolean {
  const { state } = resolution;
  const weapon = weaponsOf(state, model).find(({ kind }) => kind === 'bomb');
  const over = (isAirborne(state, model) && !whyIdle(state, model) ? startsOf(state, model) : [])
    .map((start) => explore(start, ({ cell }) => cell.hex === hex).goal)
    .find((stride) => stride !== undefined);
  const end = over && explore(over, canStop).goal;
  if (!end) steer(resolution, model, within(hex, 1, hex));
  else travel(resolution, end);
  if (!end || !weapon) return false;
  dropBomb(resolution, bombingOf(state, getModel(state, model.id), weapon, hex, skill));
  return true;
}

/** Carries out a Move phase action to the letter. It says whether that finishes the action, as a verbal instruction. */
export function obeyMove(resolution: Resolution, model: Model, action: Action, skill: Dice): boolean {
  const { state } = resolution;
  const [pick, kind] = 'pick' in action ? [action.pick, action.target] : (['nearest', 'any'] as const);
  const [enemy] = inOrder(state, model, detected(state, model, kind), pick);
  const target = enemy && aimAt(state, model, enemy);
  const watch = target?.hex;
  const nearest = (friends: Model[]): Hex | undefined => inOrder(state, model, friends, 'nearest')[0]?.hex;
  const go = (wish: Wish): boolean => steer(resolution, model, wish);

  if (action.kind === 'returnToBase') {
    const base = friendsOf(state, model).filter(({ id }) => findStructure(state, id));
    const rooms = findStructure(state, inOrder(state, model, base, 'nearest')[0]?.id ?? '')?.rooms ?? [];
    const hex = nearest(base) ?? model.home;
    return go(
      within(hex, base.length > 0 ? 1 + Math.max(0, ...rooms.map((room) => distance(room, hex))) : 0, watch),
    );
  }
  if (action.kind === 'guard' || action.kind === 'follow') {
    const hex = action.kind === 'guard' ? (action.hex ?? model.home) : nearest(friendsOf(state, model));
    if (hex !== undefined) go(within(hex, action.distance, watch));
    return false;
  }
  if (!target || action.kind === 'stay') return false;
  const { hex } = target;
  if (action.kind === 'approach') return go(inFiringRange(state, model, target));
  if (action.kind === 'charge') return go(within(hex, 1, hex));
  if (action.kind === 'ram') return ramAt(resolution, model, target);
  if (action.kind === 'bomb') return bombingRun(resolution, model, target, skill);
  if (action.kind === 'keepDistance') {
    const wanted = Math.max(1, action.distance);
    go({
      isMet: ({ cell }) => distance(cell.hex, hex) === wanted,
      hex,
      away: distance(model.hex, hex) < wanted,
      watch,
    });
  } else {
    const hides = ({ cell }: Stride): boolean =>
      isInCover(state, cell.hex, hex) || !isClear(state, cell.hex, hex);
    go({ isMet: (end) => action.kind === 'takeCover' && hides(end), hex, away: true, watch });
  }
  return false;
}
