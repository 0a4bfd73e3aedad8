import { enemyOf, type Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { isThreat } from '../../rules/combat/threat.ts';
import { expectedYield } from '../../rules/factory/costs.ts';
import { findComplex, flies, homeOf, specOf } from '../../rules/lookup.ts';
import type { Complex, Unit, UnitType } from '../../rules/pieces.ts';
import { scrapyardsOf } from '../../rules/scrapyards.ts';
import type { PublicState } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { newPlan, type OrderPlan } from '../order-plan.ts';
import type { Style } from '../style.ts';
import { cellOf } from '../travel.ts';
import { aimsOf, type Aims } from './aims.ts';
import { chancesOf } from './chances.ts';
import { zoneOf } from './range.ts';

/** What the active side makes of a View, and the orders that it has drafted so far. */
export interface Outlook {
  readonly planned: OrderPlan;
  /** The position that the planned orders lead to. It is typed without programs, since the enemy's are made up there: see `theirAims`. */
  readonly state: PublicState;
  readonly style: Style;
  readonly side: Side;
  readonly home: Complex;
  readonly enemyHome: Complex;
  readonly theirs: readonly Unit[];
  readonly ourAims: Aims;
  readonly theirAims: Aims;
  /** Its turns after this one; `Infinity` with no last turn. */
  readonly turnsLeft: number;
  /** The chance that the enemy would capture the Neutral complex next turn, if it threw everything at it. */
  readonly neutralRisk: number;
}

export const isFighter = (state: PublicState, unit: Unit): boolean =>
  specOf(state, unit.type).attacks !== 'never';

export { isThreat };

/** The enemy has no turn after this one. */
export const hasLastWord = ({ turn, side, first, scenario }: PublicState): boolean =>
  turn === scenario.lastTurn && side !== first;

function captureChance(state: PublicState, theirs: readonly Unit[]): number {
  const neutral = findComplex(state, 'neutral');
  if (!neutral || hasLastWord(state)) return 0;
  const { index } = cellOf(state, neutral);
  const attack = sum(theirs, (foe) => {
    const { indexes, strengths } = zoneOf(state, foe.type, cellOf(state, foe));
    return isThreat(state, foe) ? (strengths[indexes.indexOf(index)] ?? 0) : 0;
  });
  return chancesOf(state.scenario.ruleset, attack, strengthOf(state, neutral).value).DE;
}

export function outlookOf(view: View, style: Style): Outlook {
  const planned = newPlan(view);
  const { state } = planned;
  const { side } = state;
  const theirs = state.units.filter((unit) => unit.side !== side);
  return {
    planned,
    state,
    style,
    side,
    home: homeOf(state, side),
    enemyHome: homeOf(state, enemyOf(side)),
    theirs,
    ourAims: aimsOf(view, side, false),
    theirAims: aimsOf(view, enemyOf(side), style.deduces && view.phase !== 'attack'),
    turnsLeft: (state.scenario.lastTurn ?? Infinity) - state.turn,
    neutralRisk: captureChance(state, theirs),
  };
}

/** The fighters that can hold ground. */
export const troopsAmong = (state: PublicState, units: readonly Unit[]): Unit[] =>
  units.filter((unit) => isFighter(state, unit) && !flies(state, unit.type));

export const printedStrength = (state: PublicState, units: readonly Unit[]): number =>
  sum(units, (unit) => specOf(state, unit.type).strength);

/** The damage that a BCPC can still take, counting what is not yet recorded. */
export const damageLeft = (state: PublicState, { grade, damage, pendingDamage }: Complex): number =>
  (state.scenario.ruleset.complexes[grade].destroyedAt ?? Infinity) - damage - pendingDamage;

/** The last point of damage matters this much more than the first. */
const MOUNTING = 1;

/** How much more than usual a point of damage to a BCPC matters, given what it has taken. */
export function damageWeight(state: PublicState, complex: Complex): number {
  const taken = complex.damage + complex.pendingDamage;
  return 1 + (MOUNTING * taken) / Math.max(1, taken + damageLeft(state, complex));
}

/** An SB earns about this share of its cost again, if the game lasts `EARNING_TURNS` more. */
const EARNINGS = 0.42;
const EARNING_TURNS = 12;

/** What losing an empty unit of a type costs its side, in RPs. */
export function typeWorth({ state, turnsLeft }: Outlook, type: UnitType): number {
  const { cost } = specOf(state, type);
  return type === 'SB' ? cost * (1 + EARNINGS * Math.min(1, turnsLeft / EARNING_TURNS)) : cost;
}

/** What holding a scrapyard through the enemy's next turn is worth, in RPs. */
export const scrapyardWorth = ({ state, style, turnsLeft }: Outlook): number =>
  scrapyardsOf(state.scenario).rp * Math.min(style.scrapyard, turnsLeft);

export const worthOf = (outlook: Outlook, { type, rp, chit }: Unit): number =>
  typeWorth(outlook, type) + rp + (chit ? expectedYield(outlook.state.scenario.ruleset, chit) / 2 : 0);
