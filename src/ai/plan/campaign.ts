import { strengthOf } from '../../engine/combat/odds.ts';
import { complexesOf, findComplex, flies, ratingsOf, specOf, sum, unitsOf } from '../../engine/lookup.ts';
import { enemyOf, type Complex, type Unit } from '../../engine/pieces.ts';
import type { Table } from '../../engine/state.ts';
import { scoreOf } from '../../engine/victory.ts';
import { distance } from '../../hex/coords.ts';
import { cellAt, type Cell } from '../../hex/grid.ts';
import { best } from '../best.ts';
import { chancesOf, expectedDamage } from '../judge/chances.ts';
import { forecast, rosterOf } from '../judge/forecast.ts';
import { damageLeft, isFighter, printedStrength, troopsAmong, type Outlook } from '../judge/outlook.ts';
import { cellOf, NO_WAY, turnsBetween } from '../travel.ts';
import { FIELD_SORTIES } from './programs.ts';

/** What the army as a whole is about this turn. */
export interface Campaign {
  readonly stance: 'storm' | 'capture' | 'engage' | 'defend' | 'hold';
  readonly goal: Cell;
}

/** An enemy is invading once it has less than this share of the way between the BCPCs to go. */
const INVASION_LINE = 0.48;

/** How often DBs strike in a battle at their own base, and at the enemy's. */
const HOME_SORTIES = 0.5;
const AWAY_SORTIES = 0.25;

/** A march once begun is kept up until the forecast has worsened by this much, so the army does not waver. */
const RESOLVE = 0.8;

/** The edge that it wants before it leaves home to meet invaders in the open. */
const SALLY_MARGIN = 0.22;

/** The army turns back for invaders with this share of its own strength, and mans the walls once one is this many turns off. */
const ALARM = 0.27;
const GATE_TURNS = 0.9;

/** With no last turn, it plays as if there were one this far on, so that the game comes to a head. */
const PATIENCE = 40;

/** The turns that it allows for a siege, and the odds that it wants against an undamaged BCPC. */
const SIEGE_TURNS = 6;
const SIEGE_ODDS = 3.5;

/** The enemy troops on our half of the map, but for those that are only guarding the Neutral complex. */
export function invadersOf({ table, side, theirs, home, enemyHome }: Outlook): Unit[] {
  const line = Math.max(3, distance(home.hex, enemyHome.hex) * INVASION_LINE);
  const bases = complexesOf(table, enemyOf(side));
  return troopsAmong(table, theirs).filter(({ hex }) => {
    const away = distance(hex, home.hex);
    return away <= line && bases.every((base) => away <= distance(hex, base.hex) + 1);
  });
}

/** The unit in the thick of a group. */
export const coreOf = (table: Table, units: readonly Unit[]): Unit | undefined =>
  best(
    units,
    (unit) => -sum(units, (other) => distance(unit.hex, other.hex) * specOf(table, other.type).strength),
  );

const turnsFor = (table: Table, unit: Unit, goal: Cell): number =>
  turnsBetween(table, unit.type, cellOf(table, unit), goal);

/** The turns that a group needs to reach a hex, on average by strength. */
function marchTurns(table: Table, units: readonly Unit[], goal: Cell): number {
  const strength = printedStrength(table, units);
  if (strength === 0) return NO_WAY;
  return sum(units, (unit) => turnsFor(table, unit, goal) * specOf(table, unit.type).strength) / strength;
}

/** The turns in which a group would destroy a BCPC if nothing hindered it. */
function turnsToDestroy(table: Table, units: readonly Unit[], complex: Complex): number {
  const { ruleset } = table.scenario;
  const goal = cellOf(table, complex);
  const arrivals = units.map((unit) => {
    const { strength, move } = specOf(table, unit.type);
    return { turn: turnsFor(table, unit, goal) - 1 / Math.max(1, move), strength };
  });
  let left = damageLeft(table, complex);
  for (let turn = 1; turn < PATIENCE; turn++) {
    const attack = sum(arrivals, (arrival) => (arrival.turn <= turn ? arrival.strength : 0));
    left -= expectedDamage(ruleset, chancesOf(ruleset, attack, strengthOf(table, complex).value));
    if (left <= 0) return turn;
  }
  return PATIENCE;
}

/** What a complex adds to a battle at its gates: its gun, its missiles, and the BOPPERs that its stock will buy. */
function supportOf(table: Table, complex: Complex, turns: number): number {
  const { launchers, buildPoints } = ratingsOf(table, complex);
  const producing = Math.max(
    0,
    table.turn + turns + SIEGE_TURNS / 2 - Math.max(table.turn, table.scenario.productionTurn),
  );
  const guns = strengthOf(table, complex).value + launchers * table.scenario.ruleset.missiles.strength.ground;
  return guns / 2 + Math.min(complex.rp, buildPoints * producing);
}

/** The edge in a battle with some enemies, at a complex or in the open. */
function edgeAgainst(outlook: Outlook, foes: readonly Unit[], site: Complex | null, turns: number): number {
  const { table, side, ourAims, theirAims } = outlook;
  const ours = unitsOf(table, side).filter((unit) => isFighter(table, unit));
  const holder = site?.side ?? null;
  const terms = (party: typeof side): { sorties: number; support: number } => {
    if (!site || holder === null) return { sorties: FIELD_SORTIES, support: 0 };
    return holder === party
      ? { sorties: HOME_SORTIES, support: supportOf(table, site, turns) }
      : { sorties: AWAY_SORTIES, support: 0 };
  };
  return forecast(
    table,
    { roster: rosterOf(table, ours), aims: ourAims, ...terms(side) },
    { roster: rosterOf(table, foes), aims: theirAims, ...terms(enemyOf(side)) },
  );
}

/** Positive if the side would win were time to run out now. */
export function leadOf({ table, side }: Outlook): number {
  const { timeWinner } = table.scenario;
  if (timeWinner) return timeWinner === side ? Infinity : -Infinity;
  return scoreOf(table, side).total - scoreOf(table, enemyOf(side)).total;
}

/** The edge that it wants for an attack that is this many turns off: less as time runs out on a loser. */
function marginWanted(outlook: Outlook, turns: number): number {
  const { table, style, turnsLeft } = outlook;
  const spare = (turnsLeft === Infinity ? PATIENCE - table.turn : turnsLeft) - turns - SIEGE_TURNS;
  const lead = turnsLeft === Infinity ? 0 : leadOf(outlook);
  if (lead > 0) return lead === Infinity || spare < 0 ? Math.max(style.margin, 0) + RESOLVE : style.margin;
  // Once it is this late, the further behind it is, the less it has to lose.
  const despair = spare < 0 ? Math.min(4, -lead / 2) : 0;
  return style.margin - despair - Math.max(0, SIEGE_TURNS - spare) * (lead === -Infinity ? 0.4 : 0.15);
}

/** A few BOPPERs only feed a sound BCPC's missiles, however little guards it. This comes off the edge. */
function shortfall(table: Table, fighters: readonly Unit[], complex: Complex): number {
  const left = damageLeft(table, complex);
  if (left === Infinity) return 0;
  const needed = (SIEGE_ODDS * strengthOf(table, complex).value * left) / Math.max(1, left + complex.damage);
  return needed > 0 ? 3 * Math.max(0, 1 - printedStrength(table, fighters) / needed) : 0;
}

function defence(outlook: Outlook, troops: readonly Unit[]): Campaign | null {
  const { table, style, home, enemyHome, theirs } = outlook;
  const invaders = invadersOf(outlook);
  const core = coreOf(table, invaders);
  if (!style.defends || !core) return null;
  const theirClock = turnsToDestroy(table, invaders, home);
  const isMany =
    printedStrength(table, invaders) >=
    Math.max(strengthOf(table, home).value, printedStrength(table, troops) * ALARM);
  if (!isMany && theirClock > SIEGE_TURNS) return null;
  const gate = cellOf(table, home);
  const ourClock = turnsToDestroy(table, troops, enemyHome);
  const wayHome = marchTurns(table, troops, gate);
  const isAway = wayHome > marchTurns(table, troops, cellOf(table, enemyHome));
  if (isAway && (ourClock < theirClock || wayHome > theirClock))
    return { stance: 'storm', goal: cellOf(table, enemyHome) };
  const foes = theirs.filter(
    (unit) => isFighter(table, unit) && (flies(table, unit.type) || distance(unit.hex, core.hex) <= 6),
  );
  const isAtTheGate = invaders.some((unit) => turnsFor(table, unit, gate) <= GATE_TURNS);
  return !isAtTheGate && style.margin < Infinity && edgeAgainst(outlook, foes, null, 0) > SALLY_MARGIN
    ? { stance: 'engage', goal: cellOf(table, core) }
    : { stance: 'defend', goal: gate };
}

/** Where the army waits: on the scenario's chief prize if it has one, or at the complex nearest the enemy. */
function post({ table, side, home, enemyHome, style }: Outlook): Cell {
  const { objectives } = table.scenario.sides[side];
  const prize = best(Object.entries(objectives), ([, points]) => points);
  const isRich =
    sum(Object.values(objectives), (points) => points) >= 2 * table.scenario.ruleset.score.neutral;
  if (prize && isRich && table.scenario.lastTurn !== null) return cellAt(table.scenario.map, prize[0]);
  const forward = best(complexesOf(table, side), ({ hex }) => -distance(hex, enemyHome.hex));
  return cellOf(table, forward && style.margin < Infinity ? forward : home);
}

export function chooseCampaign(outlook: Outlook): Campaign {
  const { table, side, style, home, enemyHome, theirs, turnsLeft } = outlook;
  const fighters = unitsOf(table, side).filter((unit) => isFighter(table, unit));
  const ground = troopsAmong(table, fighters);
  const troops = ground.length > 0 ? ground : fighters;
  const urgent = defence(outlook, troops);
  if (urgent) return urgent;
  const foes = theirs.filter((unit) => isFighter(table, unit));
  const base = post(outlook);
  const isWorthIt = (complex: Complex, discount: number): boolean => {
    const turns = marchTurns(table, troops, cellOf(table, complex));
    if (turns - 1 > turnsLeft + 1 || turns >= NO_WAY) return false;
    const back = Math.min(marchTurns(table, troops, base), marchTurns(table, troops, cellOf(table, home)));
    // Half of its resolve comes with the first turn's march, and the rest by the middle of the way.
    const progress =
      (Math.min(1, Math.max(0, (back - 0.6) * 2)) + Math.min(1, (2 * back) / (back + turns))) / 2;
    const inTime = foes.filter(
      (foe) => turnsFor(table, foe, cellOf(table, complex)) <= turns + SIEGE_TURNS / 2,
    );
    return (
      edgeAgainst(outlook, inTime, complex, turns) - shortfall(table, fighters, complex) >
      marginWanted(outlook, turns) - discount - RESOLVE * progress
    );
  };
  const storm: Campaign = { stance: 'storm', goal: cellOf(table, enemyHome) };
  if (style.margin < Infinity && turnsToDestroy(table, troops, enemyHome) <= 2) return storm;
  const neutral = findComplex(table, 'neutral');
  const isOnTheWay =
    neutral &&
    neutral.side !== side &&
    style.margin > -Infinity &&
    marchTurns(table, troops, cellOf(table, neutral)) < marchTurns(table, troops, storm.goal);
  if (isOnTheWay && isWorthIt(neutral, neutral.side ? 0 : RESOLVE))
    return { stance: 'capture', goal: cellOf(table, neutral) };
  return isWorthIt(enemyHome, 0) ? storm : { stance: 'hold', goal: base };
}
