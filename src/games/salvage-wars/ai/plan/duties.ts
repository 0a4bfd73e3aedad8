import { best, ranked } from '../../../../core/best.ts';
import { cellAt, type Cell } from '../../../../hex/grid.ts';
import { complexesOf, flies, isInside, specOf, unitsOf } from '../../rules/lookup.ts';
import type { Unit, UnitType } from '../../rules/pieces.ts';
import type { Peril } from '../judge/danger.ts';
import { isBeaten } from '../judge/estimates.ts';
import { rosterOf } from '../judge/forecast.ts';
import { isFighter, scrapyardWorth, troopsAmong, type Outlook } from '../judge/outlook.ts';
import { cellOf, turnsBetween } from '../travel.ts';
import type { Campaign } from './campaign.ts';
import { bestTarget, enemyArmy, programmedTypesOf } from './programs.ts';
import { raidTarget } from './raids.ts';
import { guardsAmong, possesFor } from './guards.ts';
import { marchLine } from './march-line.ts';
import { garrisonsFor } from './scrapyards.ts';

/** Where one unit is bound, and how much it cares. */
export interface Duty {
  readonly purpose: Campaign['stance'] | 'rearm' | 'reprogram' | 'objective' | 'garrison' | 'wall' | 'hunt';
  readonly goal: Cell;
  /** The type whose pace and route it follows. */
  readonly pace: UnitType;
  /** It gains nothing by coming nearer than this many turns. */
  readonly near: number;
  /** The share of its cost that it would risk to gain one turn. */
  readonly drive: number;
  /** The heart of the army, which it stays near. */
  readonly company?: Cell;
}

/** A unit on watch would risk this share of what a marching one would, to keep its place. */
const AT_EASE = 0.18;

/** Rearming, reprogramming and reaching an objective hex are worth nothing until the unit is there. */
const ERRAND_DRIVE = 0.6;

/** DBs take off once the army is this many turns from its goal, and wait this share of a flight from it. */
const AIR_COVER = 2;
const STAND_OFF = 0.75;

/** It would go this many turns farther to avoid a complex that is sure to be captured. */
const SAFETY_TURNS = 4;

/** The nearest complex in which a unit can shelter. */
export function nearestComplex({ state, neutralRisk }: Outlook, unit: Unit): Cell {
  const here = cellOf(state, unit);
  const shelter = best(
    complexesOf(state, unit.side),
    (complex) =>
      -turnsBetween(state, unit.type, here, cellOf(state, complex)) -
      (complex.grade === 'neutral' ? neutralRisk * SAFETY_TURNS : 0),
  );
  return shelter ? cellOf(state, shelter) : here;
}

export const errand = (purpose: Duty['purpose'], unit: Unit, goal: Cell, drive = ERRAND_DRIVE): Duty => ({
  purpose,
  goal,
  pace: unit.type,
  near: 0,
  drive,
});

/** The types whose program is so far from the best that they should all go in and have it changed. */
function typesToRecall(outlook: Outlook, { stance, goal }: Campaign, units: readonly Unit[]): UnitType[] {
  const { state, style, ourAims, turnsLeft } = outlook;
  if (style.recall === Infinity) return [];
  const roster = rosterOf(state, units);
  const enemy = enemyArmy(outlook);
  return programmedTypesOf(outlook, roster).filter((type) => {
    const corps = units.filter((unit) => unit.type === type);
    const turnsTo = (unit: Unit, cell: Cell): number => turnsBetween(state, type, cellOf(state, unit), cell);
    const way = Math.ceil(Math.max(...corps.map((unit) => turnsTo(unit, nearestComplex(outlook, unit)))));
    // Any program will do against a complex.
    const isAtTheGates =
      (stance === 'storm' || stance === 'capture') && corps.some((unit) => turnsTo(unit, goal) < way);
    if (way === 0 || way + 1 >= turnsLeft || isAtTheGates) return false;
    const isIdle = stance === 'hold' && !outlook.theirs.some((foe) => ourAims[type][foe.type] > 0);
    const { target, gain } = bestTarget(outlook, roster, ourAims, type, enemy);
    return target !== null && (isIdle || gain > style.recall * way * (stance === 'hold' ? 0.5 : 1));
  });
}

/** Sends one ground unit to each objective hex, in good time for the last turn. */
function claimObjectives(
  { state, side, turnsLeft }: Outlook,
  units: readonly Unit[],
  duties: Map<Unit, Duty>,
): void {
  const objectives = Object.entries(state.scenario.sides[side].objectives);
  for (const [hex, points] of ranked(objectives, ([, worth]) => worth)) {
    const goal = cellAt(state.scenario.map, hex);
    const turns = (unit: Unit): number => turnsBetween(state, unit.type, cellOf(state, unit), goal);
    const free = units.filter(
      (unit) => !flies(state, unit.type) && !duties.has(unit) && turns(unit) <= turnsLeft + 1,
    );
    const unit = best(free, (tried) => -turns(tried));
    if (!unit || points <= 0 || turnsLeft > turns(unit) * 1.3 + 2) continue;
    const drive = Math.max(ERRAND_DRIVE, points / Math.max(1, specOf(state, unit.type).cost));
    duties.set(unit, errand('objective', unit, goal, drive));
  }
}

/** A DB waits inside, where it is safe, until the army's goal is beyond one flight. */
function airDuty(outlook: Outlook, { stance, goal }: Campaign, unit: Unit, near: number): Duty {
  const { style } = outlook;
  const base = nearestComplex(outlook, unit);
  if (unit.spent) return errand('rearm', unit, base);
  const isFar = stance === 'contest' && turnsBetween(outlook.state, unit.type, base, goal) > 1;
  const isWanted = (stance === 'storm' || stance === 'capture' || isFar) && near <= AIR_COVER;
  if (!isWanted) return errand('hold', unit, base, style.drive * AT_EASE * 0.5);
  return { ...errand(stance, unit, goal, style.drive), near: STAND_OFF };
}

/** A duty for each of the active side's fighters, and for any SB that is wanted on an objective hex. */
export function assignDuties(
  outlook: Outlook,
  campaign: Campaign,
  perilOf: (unit: Unit) => Peril,
): Map<Unit, Duty> {
  const { state, side, style, home } = outlook;
  const { stance, goal } = campaign;
  const units = unitsOf(state, side);
  const duties = new Map<Unit, Duty>();
  claimObjectives(outlook, units, duties);
  const fighters = units.filter((unit) => isFighter(state, unit) && !duties.has(unit));
  const guards = guardsAmong(outlook, troopsAmong(state, fighters));
  const recalled = typesToRecall(outlook, campaign, units).filter((type) =>
    guards.every((unit) => unit.type !== type),
  );
  const spare = troopsAmong(state, fighters).filter(
    (unit) => !guards.includes(unit) && !recalled.includes(unit.type),
  );
  const isRout = stance === 'storm' && isBeaten(outlook);
  const garrisons = garrisonsFor(outlook, isRout ? [] : spare);
  const troops = spare.filter((unit) => !garrisons.has(unit));
  const isMarching = stance !== 'hold' && stance !== 'defend';
  const line = isMarching && !isRout ? marchLine(outlook, troops, goal) : null;
  const posse = stance === 'engage' ? new Map<Unit, Unit>() : possesFor(outlook, troops);
  const gate = cellOf(state, home);
  const raid = stance === 'hold' ? raidTarget(outlook, fighters, perilOf) : undefined;
  const dutyOf = (unit: Unit): Duty => {
    const stride = 1 / Math.max(1, specOf(state, unit.type).move);
    if (raid && flies(state, unit.type) && !unit.spent)
      return { ...errand('hunt', unit, raid, style.drive), near: STAND_OFF };
    if (flies(state, unit.type)) return airDuty(outlook, campaign, unit, line?.near ?? 0);
    if (recalled.includes(unit.type)) {
      const base = isInside(state, unit) ? cellOf(state, unit) : nearestComplex(outlook, unit);
      return errand('reprogram', unit, base);
    }
    // These two are worth the same in RPs whichever unit does them.
    const cost = Math.max(1, specOf(state, unit.type).cost);
    if (guards.includes(unit)) return { ...errand('wall', unit, gate, style.wall / cost / 2), near: stride };
    const scrapyard = garrisons.get(unit);
    if (scrapyard) return errand('garrison', unit, scrapyard, scrapyardWorth(outlook) / cost);
    if (isRout) return errand(stance, unit, goal);
    if (stance === 'defend') return { ...errand(stance, unit, gate, style.rally), near: stride * 1.5 };
    const prowler = posse.get(unit);
    if (prowler) return errand('hunt', unit, cellOf(state, prowler), style.drive / 2);
    if (stance === 'hold') return { ...errand(stance, unit, goal, style.drive * AT_EASE), near: stride };
    return {
      ...errand(stance, unit, goal, stance === 'storm' ? style.charge : style.drive),
      ...(style.masses ? line : null),
    };
  };
  for (const unit of fighters) duties.set(unit, dutyOf(unit));
  return duties;
}
