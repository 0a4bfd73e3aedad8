import { best, ranked } from '../../../../core/best.ts';
import { enemyOf } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { cellAt } from '../../../../hex/grid.ts';
import { findComplex, flies, homeOf, specOf } from '../../rules/lookup.ts';
import type { Order } from '../../rules/orders.ts';
import type { UnitRef } from '../../rules/pieces.ts';
import { scrapyardsOf } from '../../rules/scrapyards.ts';
import { deploymentHexes, reserveOf } from '../../rules/setup/deployment.ts';
import type { PublicState } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { give, newPlan } from '../order-plan.ts';
import { turnsBetween } from '../travel.ts';
import { chitYield } from './sites.ts';

/** An SB starts on or near the site that brings RPs home soonest. */
function rateForSalvager(state: PublicState, unit: UnitRef): (hex: Hex) => number {
  const { map } = state.scenario;
  const home = cellAt(map, homeOf(state, unit.side).hex);
  const sites = Object.entries(state.sites).map(([hex, grade]) => {
    const cell = cellAt(map, hex);
    const rivals = state.units.filter((other) => other.type === 'SB' && distance(other.hex, hex) <= 1).length;
    return { cell, rp: chitYield(state, grade) * 0.8 ** rivals, back: turnsBetween(state, 'SB', cell, home) };
  });
  return (hex) => {
    const from = cellAt(map, hex);
    const rates = sites.map(({ cell, rp, back }) => rp / (turnsBetween(state, 'SB', from, cell) + 2 + back));
    return Math.max(0, ...rates) - distance(hex, home.hex) / 1000;
  };
}

/** Troops start between the scrapyards and home. Other fighters start close enough to go in and be reprogrammed. */
function rateForFighter(state: PublicState, unit: UnitRef): (hex: Hex) => number {
  const { map } = state.scenario;
  const home = cellAt(map, homeOf(state, unit.side).hex);
  const scrapyards = flies(state, unit.type) ? [] : scrapyardsOf(state.scenario).hexes;
  if (scrapyards.length > 0)
    return (hex) =>
      -sum([...scrapyards, home.hex], (goal) =>
        turnsBetween(state, unit.type, cellAt(map, hex), cellAt(map, goal)),
      );
  const front = findComplex(state, 'neutral') ?? homeOf(state, enemyOf(unit.side));
  const facing = flies(state, unit.type) ? 0.1 : -0.1;
  return (hex) =>
    distance(hex, front.hex) * facing -
    Math.min(99, Math.ceil(turnsBetween(state, unit.type, cellAt(map, hex), home))) -
    distance(hex, home.hex) * 0.15;
}

/** Places every BOPPER of the active side's reserve for which there is room. */
export function deployReserve(view: View): Order[] {
  const planned = newPlan(view);
  const { state } = planned;
  const pick = ({ type }: UnitRef): number => (type === 'SB' ? Infinity : -specOf(state, type).move);
  for (const unit of ranked(reserveOf(state, state.side), pick)) {
    const rate = unit.type === 'SB' ? rateForSalvager(state, unit) : rateForFighter(state, unit);
    const hex = best(deploymentHexes(state, unit), rate);
    if (hex) give(planned, { type: 'deploy', unit: unit.id, hex });
  }
  return planned.orders;
}
