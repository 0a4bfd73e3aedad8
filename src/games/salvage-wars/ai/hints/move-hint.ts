import { allowed } from '../../../../core/result.ts';
import { sum } from '../../../../core/sum.ts';
import { count } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { columnName, oddsFor } from '../../rules/combat/odds.ts';
import { complexAt, getUnit } from '../../rules/lookup.ts';
import type { Order } from '../../rules/orders.ts';
import type { Unit } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { nameOf } from '../../rules/wording.ts';
import { outlookOf } from '../judge/outlook.ts';
import { give, newPlan } from '../order-plan.ts';
import { chooseCampaign } from '../plan/campaign.ts';
import type { Duty } from '../plan/duties.ts';
import { planMoves, type MovePlan } from '../plan/moves.ts';
import type { Strike } from '../plan/strikes.ts';
import type { Run } from '../salvage/run.ts';
import type { Style } from '../style.ts';
import { whyEnd } from './explain-order.ts';
import { groupName, prospect, salvageName } from './words.ts';

/** A part of the plan that can be suggested on its own. */
interface Idea {
  readonly units: readonly Unit[];
  readonly reason: string;
  readonly goal: Hex;
}

function strikeIdea(view: View, { target, strikers }: Strike): Idea {
  const { ruleset } = view.scenario;
  const { column, results } = allowed(
    oddsFor(
      ruleset,
      sum(strikers, ({ strength }) => strength),
      target.defence,
    ),
  );
  const units = strikers.map(({ unit }) => unit);
  const odds = `at ${columnName(ruleset.combat.columns[column])}, ${prospect(target.piece, results, ruleset)}`;
  return {
    units,
    reason: `Close on ${nameOf(target.piece)} with ${groupName(units)}: ${odds}.`,
    goal: target.piece.hex,
  };
}

function whyRun(view: View, unit: Unit, { errand, pickUp }: Run): string {
  const name = nameOf(unit);
  const complex = complexAt(view, errand.goal.hex);
  const depot = complex ? nameOf(complex) : errand.goal.hex;
  const before = getUnit(view, unit.id);
  if ((before.chit && !unit.chit) || (before.tow && !unit.tow))
    return `Unload ${name} inside: salvage pays only once it is in a bay.`;
  if (errand.task === 'haul')
    return `Haul ${count(errand.rp, 'RP')} to ${depot} with ${name}: BPs are going to waste there.`;
  if (errand.task !== 'collect')
    return errand.task === 'wait'
      ? `Take ${name} to ${depot}: no salvage is worth the trip now.`
      : `Take ${name} to ${depot}: its load is worth nothing until it is in.`;
  const find = salvageName(errand.find.item);
  return pickUp
    ? `Pick up ${find} with ${name}: it is in the hex and has not moved.`
    : `Send ${name} for ${find} in ${errand.goal.hex}: it pays best for the trip.`;
}

const PURPOSES: Readonly<Record<Duty['purpose'], (group: string, hex: Hex) => string>> = {
  storm: (group) => `Advance ${group} on the enemy BCPC: pressing the attack is your best chance.`,
  capture: (group) => `Advance ${group} on the Neutral complex: it is a second factory, and it scores.`,
  engage: (group, hex) => `Take ${group} out to meet the enemy near ${hex}: you are the stronger.`,
  defend: (group) => `Gather ${group} around your BCPC: the enemy is coming for it.`,
  hold: (group, hex) => `Keep ${group} safe near ${hex}: an attack would not pay yet.`,
  hunt: (group, hex) => `Send ${group} after the enemy in ${hex}: it is prey within reach.`,
  rearm: (group, hex) => `Fly ${group} back to ${hex}: a spent DB rearms only inside.`,
  reprogram: (group, hex) => `Bring ${group} inside at ${hex}: another program would serve you better.`,
  objective: (group, hex) => `Take ${group} to ${hex}: that hex scores when the game ends.`,
};

function dutyIdeas({ duties, strikes }: MovePlan, movers: ReadonlySet<string>): Idea[] {
  const striking = new Set(strikes.flatMap(({ strikers }) => strikers.map(({ unit }) => unit)));
  const marching = [...duties].filter(([unit]) => !striking.has(unit) && movers.has(unit.id));
  return marching.map(([, { purpose, goal }]) => {
    const units = marching
      .filter(([, duty]) => duty.purpose === purpose && duty.goal === goal)
      .map(([unit]) => unit);
    return { units, reason: PURPOSES[purpose](groupName(units), goal.hex), goal: goal.hex };
  });
}

/** The most telling part of the computer's plan that can be carried out by itself. */
export function moveHint(view: View, style: Style): { orders: Order[]; reason: string; hexes: Hex[] } {
  const outlook = outlookOf(view, style);
  const plan = planMoves(outlook, chooseCampaign(outlook), 0);
  // A unit that has moved already is moved again only to attack or to finish an errand.
  const planned = outlook.planned.orders.filter((order) => 'unit' in order);
  const fresh = new Set(planned.map(({ unit }) => unit).filter((id) => getUnit(view, id).steps === 0));
  const ideas = [
    ...plan.strikes.map((strike) => strikeIdea(view, strike)),
    ...[...plan.runs].map(([unit, run]) => ({
      units: [unit],
      reason: whyRun(view, unit, run),
      goal: run.errand.goal.hex,
    })),
    ...dutyIdeas(plan, fresh),
  ];
  for (const { units, reason, goal } of ideas) {
    const orders = planned.filter((order) => units.some(({ id }) => id === order.unit));
    const trial = newPlan(view);
    if (orders.length > 0 && orders.every((order) => give(trial, order)))
      return { orders, reason, hexes: [...new Set([goal, ...units.map(({ hex }) => hex)])] };
  }
  return { orders: [{ type: 'endPhase' }], reason: whyEnd(view), hexes: [] };
}
