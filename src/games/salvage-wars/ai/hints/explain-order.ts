import { allowed } from '../../../../core/result.ts';
import { count, listOf } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { attackOdds } from '../../rules/combat/attack.ts';
import { isInStrikingRange, missileOdds } from '../../rules/combat/missiles.ts';
import { columnName } from '../../rules/combat/odds.ts';
import { expectedYield } from '../../rules/factory/costs.ts';
import { workFor } from '../../rules/factory/jobs.ts';
import { getComplex, getUnit } from '../../rules/lookup.ts';
import type { Order, OrderOf } from '../../rules/orders.ts';
import type { Work } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { nameOf, PHASE_NAMES } from '../../rules/wording.ts';
import { prospect, salvageName } from './words.ts';

interface Explanation {
  readonly reason: string;
  readonly hexes: Hex[];
}

function whyWork(view: View, work: Work): string {
  if (work.kind === 'missiles') return 'Make missiles: your launchers are about to run dry.';
  if (work.kind === 'process') {
    const rp = expectedYield(view.scenario.ruleset, work.item).toFixed(1);
    return `Process ${salvageName(work.item)}: at ${rp} RPs on average, it pays best for its BPs.`;
  }
  const { name } = view.scenario.ruleset.units[work.type];
  return work.type === 'SB'
    ? `Build a ${name}: there is still time for it to earn its cost back.`
    : `Build a ${name}: it adds most against the force that the enemy has now.`;
}

function whyJob(view: View, order: OrderOf<'openJob' | 'payJob'>): Explanation {
  const complex = getComplex(view, order.complex);
  const hexes = [complex.hex];
  if (order.type === 'openJob')
    return { reason: whyWork(view, allowed(workFor(view, complex, order.job))), hexes };
  const work = complex.jobs.find(({ id }) => id === order.job)?.work;
  const job =
    work?.kind === 'process'
      ? salvageName(work.item)
      : work?.kind === 'build'
        ? `the ${work.type}`
        : 'the missiles';
  return {
    reason: `Put ${count(order.bp, 'BP')} into ${job}: a job gives nothing until it is finished.`,
    hexes,
  };
}

function whyReprogram(view: View, { unitType, target }: OrderOf<'reprogram'>): Explanation {
  const targets = view.units.filter((unit) => unit.side !== view.side && unit.type === target);
  const reason =
    view.programs[view.side][unitType] === target
      ? `Set your ${unitType}s to ${target}s again: that makes their program secret once more.`
      : `Program your ${unitType}s to attack ${target}s: that is where they would do most harm.`;
  return { reason, hexes: [...new Set(targets.map(({ hex }) => hex))] };
}

function whyLaunch(view: View, order: OrderOf<'launch'>): Explanation {
  const [complex, target] = [getComplex(view, order.complex), getUnit(view, order.target)];
  const when = isInStrikingRange(view, complex.hex, target) ? '' : ' next turn, unless it gets away';
  const chances = prospect(target, allowed(missileOdds(view, target)).results, view.scenario.ruleset);
  return { reason: `Launch a missile at ${nameOf(target)}: ${chances}${when}.`, hexes: [target.hex] };
}

function whyAttack(view: View, order: OrderOf<'attack'>): Explanation {
  const odds = attackOdds(view, order.attackers, order.target);
  const { attackers, target, column, results } = allowed(odds.ok ? odds.value : odds.error);
  const ratio = columnName(view.scenario.ruleset.combat.columns[column]);
  const who = attackers.length > 3 ? count(attackers.length, 'BOPPER') : listOf(attackers.map(nameOf));
  return {
    reason: `Attack ${nameOf(target)} with ${who} at ${ratio}: ${prospect(target, results, view.scenario.ruleset)}.`,
    hexes: [...new Set([target, ...attackers].map(({ hex }) => hex))],
  };
}

export const whyEnd = (view: View): string =>
  view.phase === 'attack'
    ? 'End your turn: there is no attack worth making.'
    : `End the ${PHASE_NAMES[view.phase]} phase: nothing more is worth doing in it.`;

/** Why the computer would give an order, in any phase but the move phase. */
export function explainOrder(view: View, order: Order): Explanation {
  switch (order.type) {
    case 'placeChit': {
      const why =
        view.north === null
          ? 'it leaves both edges about as rich, and either may be yours'
          : 'it favours your edge';
      return { reason: `Put the chit in ${order.hex}: ${why}.`, hexes: [order.hex] };
    }
    case 'chooseEdge':
      return {
        reason: `Take the ${order.edge} edge: a BCPC there has the better salvage within reach.`,
        hexes: [],
      };
    case 'purchase': {
      const force = [...new Set(order.units)].map((type) =>
        count(order.units.filter((other) => other === type).length, type),
      );
      const reason =
        force.length > 0
          ? `Buy ${listOf(force)}: a force with an answer to most threats.`
          : 'Buy nothing: no BOPPER fits your allowance.';
      return { reason, hexes: [] };
    }
    case 'placeBcpc':
      return {
        reason: `Put your BCPC in ${order.hex}: good salvage is near, and the enemy is far.`,
        hexes: [order.hex],
      };
    case 'deploy':
      return {
        reason: 'Start SBs by the best sites, and fighters near enough to go in for a new program.',
        hexes: [order.hex],
      };
    case 'scrap': {
      const unit = getUnit(view, order.unit);
      return { reason: `Scrap ${nameOf(unit)}: you will miss it least.`, hexes: [unit.hex] };
    }
    case 'openJob':
    case 'payJob':
      return whyJob(view, order);
    case 'reprogram':
      return whyReprogram(view, order);
    case 'launch':
      return whyLaunch(view, order);
    case 'attack':
      return whyAttack(view, order);
    default:
      return { reason: whyEnd(view), hexes: [] };
  }
}
