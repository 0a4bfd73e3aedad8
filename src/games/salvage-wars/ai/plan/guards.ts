import { ranked } from '../../../../core/best.ts';
import { sum } from '../../../../core/sum.ts';
import { distance } from '../../../../hex/coords.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { specOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { invadersOf, isRushing, turnsFor } from '../judge/estimates.ts';
import { damageWeight, type Outlook } from '../judge/outlook.ts';
import { cellOf } from '../travel.ts';
import { mayHunt } from './targets.ts';

/** Each RP that a unit costs counts as this share of a turn's march against making it a guard. */
const THRIFT = 0.1;

/** A unit more turns away than this would come too late. */
const TOO_FAR = 4;

/** How many hexes around the BCPC want a guard: all of them once enough invaders are near, and otherwise none. */
export function guardsWanted(outlook: Outlook): number {
  const { state, style, home } = outlook;
  const gate = cellOf(state, home);
  const warning = isRushing(outlook) ? style.rushWarning : style.warning;
  // The stronger they are, the farther off they raise the alarm.
  const menace = sum(
    invadersOf(outlook),
    (foe) =>
      specOf(state, foe.type).strength *
      Math.min(1, Math.max(0, 1 - (turnsFor(state, foe, gate) - 1) / warning)),
  );
  const odds = (menace * damageWeight(state, home)) / strengthOf(state, home).value;
  return style.defends && odds >= style.alarm ? gate.links.length : 0;
}

/** The troops that can soonest and most cheaply fill the hexes around the BCPC. A wall is no use once the enemy is in it. */
export function guardsAmong(outlook: Outlook, troops: readonly Unit[]): Unit[] {
  const { state, home } = outlook;
  const turns = (unit: Unit): number => turnsFor(state, unit, cellOf(state, home));
  return ranked(
    troops.filter((unit) => turns(unit) <= TOO_FAR),
    (unit) => -Math.max(1, turns(unit)) - THRIFT * specOf(state, unit.type).cost,
  ).slice(0, guardsWanted(outlook));
}

/** An enemy this near the BCPC is hunted, by this many times its strength. */
const HOME_GROUND = 4;
const HUNT_RATIO = 3;

/** Sends just enough of the nearest units after each enemy that prowls about the BCPC. */
export function possesFor(outlook: Outlook, troops: readonly Unit[]): Map<Unit, Unit> {
  const { state, style, home } = outlook;
  const hunts = new Map<Unit, Unit>();
  const isNear = ({ hex }: Unit): boolean => distance(hex, home.hex) <= HOME_GROUND;
  for (const prowler of style.defends ? invadersOf(outlook).filter(isNear) : []) {
    const able = troops.filter((unit) => isNear(unit) && !hunts.has(unit) && mayHunt(outlook, unit, prowler));
    let wanted = HUNT_RATIO * specOf(state, prowler.type).strength;
    for (const unit of ranked(able, ({ hex }) => -distance(hex, prowler.hex))) {
      if (wanted > 0) hunts.set(unit, prowler);
      wanted -= specOf(state, unit.type).strength;
    }
  }
  return hunts;
}
