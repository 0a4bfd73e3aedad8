import { allowed } from '../../../core/result.ts';
import { checkOrder } from './act.ts';
import { firerOf, weaponOf } from './combat/aim.ts';
import { dodgers } from './combat/fire.ts';
import { oddsOf } from './combat/odds.ts';
import { legalVolley, moverOf, opFireShots } from './combat/op-fire.ts';
import { unexecuted } from './execution.ts';
import { getUnit, possibleTypes } from './lookup.ts';
import { repliesFor, type Notes, type Replies } from './notes.ts';
import type { Order, OrderOf } from './orders.ts';
import { typeOf, type Unit } from './pieces.ts';
import type { Firer } from './state.ts';
import type { View } from './view.ts';

/** The highest face that would hit. A face-down mover counts as the hardest to hit of all that it might be and could be hit as. */
function opFireOdds(view: View, { unit: id, weapon }: OrderOf<'opFire'>['shots'][number]): number {
  const [unit, mover] = [getUnit(view, id), moverOf(view)];
  const firer = firerOf(unit, allowed(weaponOf(view, unit, weapon)).kind);
  const chances = possibleTypes(view, mover).map(
    (type) => oddsOf(view.scenario, firer, { ...mover, type }).hitsOn,
  );
  return Math.min(...chances.filter((hitsOn) => hitsOn > 0));
}

function opFireReply(view: View, notes: Notes): Order | null {
  const shots = opFireShots(view);
  const ruleFor = (shot: (typeof shots)[number]): Replies['opFire'] => repliesFor(notes, shot.unit).opFire;
  // A pause with no real shot is a bluff, which an instant reply would give away, unless the player never wants to be asked.
  if (shots.length === 0 ? notes.all.opFire === 'ask' : shots.some((shot) => ruleFor(shot) === 'ask'))
    return null;
  const wanted = shots.filter((shot) => opFireOdds(view, shot) >= Number(ruleFor(shot)));
  return { type: 'opFire', shots: legalVolley(view, wanted) };
}

function evadeReply(view: View, notes: Notes, firer: Firer): Order | null {
  const units = dodgers(view);
  if (units.some(({ id }) => repliesFor(notes, id).evade === 'ask')) return null;
  const hitsOn = (unit: Unit, evading: boolean): number =>
    oddsOf(view.scenario, firer, { type: typeOf(unit), hex: unit.hex, evading }).hitsOn;
  const evading = units.filter(
    (unit) => repliesFor(notes, unit.id).evade === 'helps' && hitsOn(unit, true) < hitsOn(unit, false),
  );
  return { type: 'dodge', units: evading.map(({ id }) => id) };
}

function idleReply(view: View, notes: Notes): Order | null {
  const orders = unexecuted(view, view.side).map(({ id }) => ({ type: 'done', unit: id }) as const);
  const allIdle = orders.every((order) => repliesFor(notes, order.unit).idle && !checkOrder(view, order));
  return view.executing === null && allIdle ? (orders[0] ?? null) : null;
}

/** The order that the active side's standing replies give now, from that side's View; null if its player must decide. */
export function standingReply(view: View, notes: Notes): Order | null {
  if (view.pause)
    return view.pause.kind === 'opFire'
      ? opFireReply(view, notes)
      : evadeReply(view, notes, view.pause.firer);
  return view.phase === 'execute' ? idleReply(view, notes) : null;
}
