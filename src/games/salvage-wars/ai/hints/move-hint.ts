import { best } from '../../../../core/best.ts';
import { allowed } from '../../../../core/result.ts';
import { sum } from '../../../../core/sum.ts';
import { count } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { columnName, oddsFor } from '../../rules/combat/odds.ts';
import { complexAt, getUnit } from '../../rules/lookup.ts';
import type { Order } from '../../rules/orders.ts';
import type { Unit } from '../../rules/pieces.ts';
import { viewFor, type View } from '../../rules/view.ts';
import { nameOf } from '../../rules/wording.ts';
import type { Hint } from '../hint.ts';
import { outlookOf } from '../judge/outlook.ts';
import { give, newPlan, type OrderPlan } from '../order-plan.ts';
import { chooseCampaign, type Campaign } from '../plan/campaign.ts';
import type { Duty } from '../plan/duties.ts';
import { march } from '../plan/manoeuvre.ts';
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
  contest: (group, hex) => `Advance ${group} on the scrapyard in ${hex}: it pays whoever holds it.`,
  garrison: (group, hex) => `Hold the scrapyard in ${hex} with ${group}: it pays at the start of each turn.`,
  wall: (group) => `Ring your BCPC with ${group}: the enemy cannot attack what it cannot get next to.`,
  engage: (group, hex) => `Take ${group} out to meet the enemy near ${hex}: you are the stronger.`,
  defend: (group) => `Gather ${group} around your BCPC: the enemy is coming for it.`,
  hold: (group, hex) => `Keep ${group} safe near ${hex}: an attack would not pay yet.`,
  hunt: (group, hex) => `Send ${group} after the enemy in ${hex}: it is prey within reach.`,
  rearm: (group, hex) => `Fly ${group} back to ${hex}: a spent DB rearms only inside.`,
  reprogram: (group, hex) => `Bring ${group} inside at ${hex}: another program would serve you better.`,
  objective: (group, hex) => `Take ${group} to ${hex}: that hex scores when the game ends.`,
};

/** What the units that a hint does not name are doing. */
const THE_REST: Readonly<Record<Campaign['stance'], string>> = {
  storm: 'The rest press on to the BCPC.',
  capture: 'The rest go for the Neutral complex.',
  contest: 'The rest fight for the scrapyards.',
  engage: 'The rest meet the invaders.',
  defend: 'The rest defend your BCPC.',
  hold: 'The rest keep safe.',
};

/** The duty that most of some units share, with the army's own aim before any errand. */
function dutyIdea({ duties }: MovePlan, { stance }: Campaign, movers: ReadonlySet<string>): Idea | undefined {
  const marching = [...duties].filter(([unit]) => movers.has(unit.id));
  const ideas = marching.map(([, { purpose, goal }]) => {
    const units = marching
      .filter(([, duty]) => duty.purpose === purpose && duty.goal === goal)
      .map(([unit]) => unit);
    return { units, reason: PURPOSES[purpose](groupName(units), goal.hex), goal: goal.hex, purpose };
  });
  return best(ideas, ({ units, purpose }) => units.length + (purpose === stance ? marching.length : 0));
}

interface Draft {
  readonly plan: MovePlan;
  readonly campaign: Campaign;
  readonly orders: readonly Extract<Order, { unit: string }>[];
}

function draft(view: View, style: Style): Draft {
  const outlook = outlookOf(view, style);
  const campaign = chooseCampaign(outlook);
  const plan = planMoves(outlook, campaign, 0);
  return { plan, campaign, orders: outlook.planned.orders.filter((order) => 'unit' in order) };
}

/** Gives the army's moves that can be made now. A unit that has moved already is moved again only to attack. */
function marchArmy(trial: OrderPlan, { plan }: Draft): void {
  const striking = new Set(plan.strikes.flatMap(({ strikers }) => strikers.map(({ unit }) => unit)));
  const due = [...plan.places].filter(
    ([unit]) => striking.has(unit) || getUnit(trial.state, unit.id).steps === 0,
  );
  march(trial, due);
}

const hintOf = (orders: Order[], { units, reason, goal }: Idea): Hint => ({
  orders,
  reason,
  hexes: [...new Set([goal, ...units.map(({ hex }) => hex)])],
});

/** The whole army moves in one hint, and on until it would plan nothing more, so that no later hint can undo the plan. */
function armyHint(view: View, style: Style, first: Draft): Hint | undefined {
  const trial = newPlan(view);
  for (let next = first; ; next = draft(viewFor(trial.state, view.side), style)) {
    const given = trial.orders.length;
    marchArmy(trial, next);
    if (trial.orders.length === given) break;
  }
  const movers = new Set(trial.orders.flatMap((order) => ('unit' in order ? [order.unit] : [])));
  const strike = first.plan.strikes.find(({ strikers }) => strikers.some(({ unit }) => movers.has(unit.id)));
  const idea = strike ? strikeIdea(view, strike) : dutyIdea(first.plan, first.campaign, movers);
  if (!idea) return undefined;
  const hasRest = strike && [...movers].some((id) => !idea.units.some((unit) => unit.id === id));
  return hintOf(
    trial.orders,
    hasRest ? { ...idea, reason: `${idea.reason} ${THE_REST[first.campaign.stance]}` } : idea,
  );
}

/** Each SB's errand in turn, as the computer plans them first, and then the army's move. */
export function moveHint(view: View, style: Style): Hint {
  const first = draft(view, style);
  for (const [unit, run] of first.plan.runs) {
    const orders = first.orders.filter((order) => order.unit === unit.id);
    const trial = newPlan(view);
    if (orders.length > 0 && orders.every((order) => give(trial, order)))
      return hintOf(orders, { units: [unit], reason: whyRun(view, unit, run), goal: run.errand.goal.hex });
  }
  return armyHint(view, style, first) ?? { orders: [{ type: 'endPhase' }], reason: whyEnd(view), hexes: [] };
}
