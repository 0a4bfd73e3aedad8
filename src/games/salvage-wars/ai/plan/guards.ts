import { ranked } from '../../../../core/best.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { specOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { invadersOf, turnsFor } from '../judge/estimates.ts';
import { damageWeight, printedStrength, type Outlook } from '../judge/outlook.ts';
import { cellOf } from '../travel.ts';

/** Each RP that a unit costs counts as this share of a turn's march against making it a guard. */
const THRIFT = 0.1;

/** How many hexes around the BCPC want a guard: all of them once enough invaders are near, and otherwise none. */
export function guardsWanted(outlook: Outlook): number {
  const { state, style, home } = outlook;
  const gate = cellOf(state, home);
  const near = invadersOf(outlook).filter((foe) => turnsFor(state, foe, gate) <= style.warning);
  const odds = (printedStrength(state, near) * damageWeight(state, home)) / strengthOf(state, home).value;
  return style.defends && odds >= style.alarm ? gate.links.length : 0;
}

/** The troops that can soonest and most cheaply fill the hexes around the BCPC. A wall is no use once the enemy is in it. */
export function guardsAmong(outlook: Outlook, troops: readonly Unit[]): Unit[] {
  const { state, style, home } = outlook;
  const turns = (unit: Unit): number => turnsFor(state, unit, cellOf(state, home));
  return ranked(
    troops.filter((unit) => turns(unit) <= style.warning + 1),
    (unit) => -Math.max(1, turns(unit)) - THRIFT * specOf(state, unit.type).cost,
  ).slice(0, guardsWanted(outlook));
}
