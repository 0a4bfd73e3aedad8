import { isInside, unitsOf } from '../../../rules/lookup.ts';
import { canAct, canPickUp } from '../../../rules/movement/can-act.ts';
import { reachOf } from '../../../rules/movement/reach.ts';
import { isComplex, type Unit } from '../../../rules/pieces.ts';
import type { View } from '../../../rules/view.ts';
import { nameOf, unitName } from '../../../rules/wording.ts';
import type { ActingScope } from '../scope.ts';
import { ownNotes } from '../standing/plans.ts';
import { mayEndTurn } from '../standing/run.ts';
import { canSend, oddsText, planInHand, type Opening } from './assault.ts';

function planPrompt(view: View, { assault, volunteers, doubtful }: Opening): string {
  const name = nameOf(assault.target);
  if (canSend(assault))
    return `Press Send them to close on ${name} at ${oddsText(view, assault)}. You roll in the attack phase.`;
  if (assault.posts.length > 0) return `Your BOPPERs are in place to attack ${name} in the attack phase.`;
  if (volunteers.length > 0) return `Tick the BOPPERs to send against ${name}.`;
  const { target } = assault;
  if (!isComplex(target) && isInside(view, target)) return `${name} is inside, where it cannot be attacked.`;
  return doubtful.length > 0
    ? `Whether you can attack ${name} rests on your secret programs.`
    : `None of your BOPPERs that may attack ${name} can reach it this turn.`;
}

function unitPrompt(view: View, unit: Unit): string {
  const name = unitName(unit);
  if (canPickUp(view, unit))
    return `${name} can salvage here: press Pick up, which takes its whole move. Or pick a highlighted hex.`;
  if (unit.pickedUp) return `${name} has its chit. From next turn, take it into your BCPC.`;
  if (unit.type === 'SB' && view.sites[unit.hex] && !unit.chit && unit.rp === 0)
    return `${name} is on a site, and can salvage a chit next turn if it stays.`;
  if (reachOf(view, unit).length === 0)
    return `${name} can move no farther. Pick another unit, or press End phase.`;
  if (unit.type !== 'SB') return `Pick a highlighted hex for ${name}.`;
  return (unit.chit ?? unit.tow) && !isInside(view, unit)
    ? `Pick a highlighted hex for ${name}: its load is worth RPs in your BCPC.`
    : `Pick a highlighted hex for ${name}, or press Salvage to have it fetch from the lettered sites.`;
}

export function movePrompt(scope: ActingScope, [mover, ...others]: readonly Unit[]): string {
  const { actingView } = scope;
  const plan = planInHand(scope);
  if (plan) return planPrompt(actingView, plan);
  if (others.length > 0)
    return `Pick any hex to send these ${others.length + 1} units toward it, as far as they can go now.`;
  if (mover) return unitPrompt(actingView, mover);
  const units = unitsOf(actingView, actingView.side);
  const digger = units.find((unit) => !ownNotes(scope).orders[unit.id] && canPickUp(actingView, unit));
  if (digger) return `Pick a unit to move it. ${unitName(digger)} stands on salvage: pick it to take a chit.`;
  const onward = mayEndTurn(scope.snapshot) ? 'End turn' : 'End phase';
  return units.some((unit) => canAct(actingView, unit))
    ? `Pick a unit to move it, or an enemy to plan an attack. Then press ${onward}.`
    : `Every unit has moved. Press ${onward}.`;
}
