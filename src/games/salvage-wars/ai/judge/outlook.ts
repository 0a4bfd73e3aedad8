import { enemyOf, type Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { expectedYield } from '../../rules/factory/costs.ts';
import { findComplex, flies, homeOf, isInside, specOf } from '../../rules/lookup.ts';
import type { Complex, Unit, UnitType } from '../../rules/pieces.ts';
import type { Table } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { draftOf, type Draft } from '../draft.ts';
import type { Style } from '../style.ts';
import { cellOf } from '../travel.ts';
import { aimsOf, type Aims } from './aims.ts';
import { chancesOf } from './chances.ts';
import { zoneOf } from './range.ts';

/** What the active side makes of a View, and the orders that it has drafted so far. */
export interface Outlook {
  readonly draft: Draft;
  /** The draft's position. It is typed without programs, since the enemy's are made up there: see `theirAims`. */
  readonly table: Table;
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

export const isFighter = (table: Table, unit: Unit): boolean => specOf(table, unit.type).attacks !== 'never';

/** Whether an enemy unit will be able to attack in its next turn. */
export const isThreat = (table: Table, unit: Unit): boolean =>
  isFighter(table, unit) && (!unit.spent || isInside(table, unit));

/** The enemy has no turn after this one. */
export const hasLastWord = ({ turn, side, first, scenario }: Table): boolean =>
  turn === scenario.lastTurn && side !== first;

function captureChance(table: Table, theirs: readonly Unit[]): number {
  const neutral = findComplex(table, 'neutral');
  if (!neutral || hasLastWord(table)) return 0;
  const { index } = cellOf(table, neutral);
  const attack = sum(theirs, (foe) => {
    const { indexes, strengths } = zoneOf(table, foe.type, cellOf(table, foe));
    return isThreat(table, foe) ? (strengths[indexes.indexOf(index)] ?? 0) : 0;
  });
  return chancesOf(table.scenario.ruleset, attack, strengthOf(table, neutral).value).DE;
}

export function outlookOf(view: View, style: Style): Outlook {
  const draft = draftOf(view);
  const { state: table } = draft;
  const { side } = table;
  const theirs = table.units.filter((unit) => unit.side !== side);
  return {
    draft,
    table,
    style,
    side,
    home: homeOf(table, side),
    enemyHome: homeOf(table, enemyOf(side)),
    theirs,
    ourAims: aimsOf(view, side, false),
    theirAims: aimsOf(view, enemyOf(side), style.deduces),
    turnsLeft: (table.scenario.lastTurn ?? Infinity) - table.turn,
    neutralRisk: captureChance(table, theirs),
  };
}

/** The fighters that can hold ground. */
export const troopsAmong = (table: Table, units: readonly Unit[]): Unit[] =>
  units.filter((unit) => isFighter(table, unit) && !flies(table, unit.type));

export const printedStrength = (table: Table, units: readonly Unit[]): number =>
  sum(units, (unit) => specOf(table, unit.type).strength);

/** The damage that a BCPC can still take, counting what is not yet recorded. */
export const damageLeft = (table: Table, { grade, damage, pendingDamage }: Complex): number =>
  (table.scenario.ruleset.complexes[grade].destroyedAt ?? Infinity) - damage - pendingDamage;

/** The last point of damage matters this much more than the first. */
const MOUNTING = 1;

/** How much more than usual a point of damage to a BCPC matters, given what it has taken. */
export function frailty(table: Table, complex: Complex): number {
  const taken = complex.damage + complex.pendingDamage;
  return 1 + (MOUNTING * taken) / Math.max(1, taken + damageLeft(table, complex));
}

/** An SB earns about this share of its cost again, if the game lasts `EARNING_TURNS` more. */
const EARNINGS = 0.42;
const EARNING_TURNS = 12;

/** What losing an empty unit of a type costs its side, in RPs. */
export function typeWorth({ table, turnsLeft }: Outlook, type: UnitType): number {
  const { cost } = specOf(table, type);
  return type === 'SB' ? cost * (1 + EARNINGS * Math.min(1, turnsLeft / EARNING_TURNS)) : cost;
}

export const worthOf = (outlook: Outlook, { type, rp, chit }: Unit): number =>
  typeWorth(outlook, type) + rp + (chit ? expectedYield(outlook.table.scenario.ruleset, chit) / 2 : 0);
