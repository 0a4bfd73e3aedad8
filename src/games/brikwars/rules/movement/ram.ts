import { best } from '../../../../core/best.ts';
import { allowed, isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { linkTo } from '../../../../hex/grid.ts';
import { collide, obstacleOf } from '../combat/collisions.ts';
import { has } from '../damage.ts';
import { isTrooper, nameOf } from '../lookup.ts';
import type { OrderOf } from '../orders.ts';
import type { OrderRule, Resolution } from '../resolution.ts';
import type { KnownState, Model } from '../state.ts';
import { explore } from './explore.ts';
import { mover, ONLY_POINTED } from './move.ts';
import { isRunaway, startsOf } from './readiness.ts';
import { canStop, pathOf, stepAt, type Stride } from './steps.ts';
import { travel } from './travel.ts';
import { barred, notNext, walk } from './walk.ts';

/** The last step of a charge, into what it hits. The machine stops in the hex before. */
function lunge(state: KnownState, end: Stride, hex: Hex): Stride | Refusal {
  const link = linkTo(end.cell, hex);
  if (!link) return notNext(hex, end.cell.hex);
  if (!canStop(end))
    return refuse('occupied', '7.5', `It would have to stop in ${end.cell.hex}, and cannot.`);
  if (!obstacleOf(state, end, link)) return refuse('nothing-there', '7.5', `It would hit nothing in ${hex}.`);
  const last = stepAt(end, link, 1);
  return typeof last === 'string' ? barred(last, end, hex) : last;
}

/** The cheapest charge at a hex that is long enough to do harm, or else the longest of the cheap ones. */
export function chargeAt(state: KnownState, model: Model, hex: Hex): Stride | undefined {
  const charges: Stride[] = [];
  for (const start of startsOf(state, model)) {
    explore(start, (end) => {
      const last = linkTo(end.cell, hex) && lunge(state, end, hex);
      if (!last || isRefusal(last)) return false;
      charges.push(last);
      return last.steps >= start.mover.rules.rammingRun;
    });
  }
  return best(charges, ({ steps }) => steps);
}

export function makeCharge(resolution: Resolution, last: Stride): void {
  if (!last.before) return;
  travel(resolution, { ...last.before, heading: last.heading, straight: last.straight });
  collide(resolution, last.before, last.cell.hex);
}

function rammer(state: KnownState, id: string): Model | Refusal {
  const model = mover(state, id);
  if (isRefusal(model)) return model;
  if (isTrooper(state, model)) return refuse('on-foot', '7.5', 'Only a machine can ram.');
  if (has(model, 'natureCalls')) return refuse('nature', '7.3', 'Its driver has other things in mind.');
  return isRunaway(state, model) ? ONLY_POINTED : model;
}

function chargeOf(state: KnownState, { model: id, path }: OrderOf<'ram'>): Stride | Refusal {
  const model = rammer(state, id);
  const hex = path.at(-1);
  if (isRefusal(model)) return model;
  if (!hex) return refuse('bad-path', '7.5', 'The path must end on what is to be rammed.');
  return walk(state, model, path.slice(0, -1), (end) => lunge(state, end, hex));
}

/** The order that rams whatever is in a hex, or why none does. */
export function ramOrder(state: KnownState, id: string, hex: Hex): OrderOf<'ram'> | Refusal {
  const model = rammer(state, id);
  if (isRefusal(model)) return model;
  const last = chargeAt(state, model, hex);
  if (last) return { type: 'ram', model: id, path: pathOf(last) };
  return refuse('far', '7.5', `${nameOf(state, id)} can reach nothing to ram in ${hex}.`);
}

export const ram: OrderRule<'ram'> = {
  phases: ['move'],
  check(state, order) {
    const last = chargeOf(state, order);
    return isRefusal(last) ? last : null;
  },
  resolve: (resolution, order) => makeCharge(resolution, allowed(chargeOf(resolution.state, order))),
};
