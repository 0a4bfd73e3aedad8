import { best } from '../../../../core/best.ts';
import { enemyOf, type Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { distance } from '../../../../hex/coords.ts';
import { cellAt, type Cell } from '../../../../hex/grid.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { complexesOf, findComplex, flies, unitsOf } from '../../rules/lookup.ts';
import type { Complex, Unit } from '../../rules/pieces.ts';
import { occupierOf, scrapyardsHeld, scrapyardsOf } from '../../rules/scrapyards.ts';
import { scoreOf } from '../../rules/victory.ts';
import {
  coreOf,
  edgeAgainst,
  invadersOf,
  isBeaten,
  marchTurns,
  PATIENCE,
  shortfall,
  SIEGE_TURNS,
  turnsFor,
  turnsToDestroy,
} from '../judge/estimates.ts';
import { isFighter, printedStrength, troopsAmong, type Outlook } from '../judge/outlook.ts';
import { cellOf, NO_WAY } from '../travel.ts';
import { scrapyardToContest } from './scrapyards.ts';

/** What the army as a whole is about this turn. */
export interface Campaign {
  readonly stance: 'storm' | 'capture' | 'contest' | 'engage' | 'defend' | 'hold';
  readonly goal: Cell;
}

/** A march once begun is kept up until the forecast has worsened by this much, so the army does not waver. */
const RESOLVE = 0.8;

/** The army turns back for invaders with this share of its own strength, and mans the walls once one is this many turns off. */
const ALARM = 0.27;
const GATE_TURNS = 0.9;

/** A BCPC's guns and new BOPPERs make it last about this many turns longer than it would unaided. */
const HOLDS_OUT = 2;

/** Enemies this near the thick of the invaders would join in a battle with them. */
const ESCORTS = 6;

/** A scrapyard is taken to stay with its holder for this share of the turns that are left. */
const TENURE = 0.5;

/** A side this many points behind, with fewer than `LAST_CHANCE` turns left, cannot win by the scrapyards. */
const HOPELESS = 12;
const LAST_CHANCE = 14;

/** Positive if the side looks like winning when time runs out. */
function leadOf({ state, side, turnsLeft }: Outlook): number {
  const { timeWinner } = state.scenario;
  if (timeWinner) return timeWinner === side ? Infinity : -Infinity;
  const prospect = (party: Side): number =>
    scoreOf(state, party).total +
    scrapyardsHeld(state, party).length * scrapyardsOf(state.scenario).rp * turnsLeft * TENURE;
  return prospect(side) - prospect(enemyOf(side));
}

/** The edge that it wants for an attack that is this many turns off: less as time runs out on a loser. */
function marginWanted(outlook: Outlook, turns: number): number {
  const { state, style, turnsLeft } = outlook;
  const spare = (turnsLeft === Infinity ? PATIENCE - state.turn : turnsLeft) - turns - SIEGE_TURNS;
  const lead = turnsLeft === Infinity ? 0 : leadOf(outlook);
  if (lead > 0) return lead === Infinity || spare < 0 ? Math.max(style.margin, 0) + RESOLVE : style.margin;
  // Once it is this late, the further behind it is, the less it has to lose.
  const despair = spare < 0 ? Math.min(4, -lead / 2) : 0;
  return style.margin - despair - Math.max(0, SIEGE_TURNS - spare) * (lead === -Infinity ? 0.4 : 0.15);
}

function defence(outlook: Outlook, troops: readonly Unit[]): Campaign | null {
  const { state, style, home, enemyHome, theirs } = outlook;
  const invaders = invadersOf(outlook);
  const core = coreOf(state, invaders);
  if (!style.defends || !core) return null;
  const theirClock = turnsToDestroy(state, invaders, home);
  const isMany =
    printedStrength(state, invaders) >=
    Math.max(strengthOf(state, home).value, printedStrength(state, troops) * ALARM);
  if (!isMany && theirClock > SIEGE_TURNS) return null;
  const gate = cellOf(state, home);
  const ourClock = turnsToDestroy(state, troops, enemyHome);
  const wayHome = marchTurns(state, troops, gate);
  const isAway = wayHome > marchTurns(state, troops, cellOf(state, enemyHome));
  if (isAway && (ourClock < theirClock || wayHome > theirClock + HOLDS_OUT))
    return { stance: 'storm', goal: cellOf(state, enemyHome) };
  const foes = theirs.filter(
    (unit) => isFighter(state, unit) && (flies(state, unit.type) || distance(unit.hex, core.hex) <= ESCORTS),
  );
  const isAtTheGate = invaders.some((unit) => turnsFor(state, unit, gate) <= GATE_TURNS);
  return !isAtTheGate && style.margin < Infinity && edgeAgainst(outlook, foes, null, 0) > style.sally
    ? { stance: 'engage', goal: cellOf(state, core) }
    : { stance: 'defend', goal: gate };
}

/** Where the army waits: on the scenario's chief prize if it has one, or at the complex nearest the enemy. */
function post({ state, side, home, enemyHome, style }: Outlook): Cell {
  const { objectives } = state.scenario.sides[side];
  const prize = best(Object.entries(objectives), ([, points]) => points);
  const isRich =
    sum(Object.values(objectives), (points) => points) >= 2 * state.scenario.ruleset.score.neutral;
  if (prize && isRich && state.scenario.lastTurn !== null) return cellAt(state.scenario.map, prize[0]);
  const forward = best(complexesOf(state, side), ({ hex }) => -distance(hex, enemyHome.hex));
  return cellOf(state, forward && style.margin < Infinity ? forward : home);
}

/** The scrapyards come before a storm, unless the army has won them, is past them, or can no longer be saved by them. */
function mayLeave(outlook: Outlook, troops: readonly Unit[], scrapyard: Cell): boolean {
  const { state, side, home, enemyHome, theirs, turnsLeft } = outlook;
  if (turnsLeft < LAST_CHANCE && leadOf(outlook) < -HOPELESS) return true;
  const isContested = occupierOf(state, scrapyard.hex) === enemyOf(side) && !isBeaten(outlook);
  const isPast = marchTurns(state, troops, cellOf(state, enemyHome)) < marchTurns(state, troops, scrapyard);
  const theirTroops = troopsAmong(state, theirs);
  const winsRace =
    printedStrength(state, troops) >= printedStrength(state, theirTroops) ||
    turnsToDestroy(state, troops, enemyHome) < turnsToDestroy(state, theirTroops, home);
  return winsRace && (!isContested || isPast);
}

export function chooseCampaign(outlook: Outlook): Campaign {
  const { state, side, style, home, enemyHome, theirs, turnsLeft } = outlook;
  const fighters = unitsOf(state, side).filter((unit) => isFighter(state, unit));
  const ground = troopsAmong(state, fighters);
  const troops = ground.length > 0 ? ground : fighters;
  const urgent = defence(outlook, troops);
  if (urgent) return urgent;
  const foes = theirs.filter((unit) => isFighter(state, unit));
  const scrapyard = scrapyardToContest(outlook, troops);
  const base = scrapyard ?? post(outlook);
  const isWorthIt = (complex: Complex, discount: number): boolean => {
    const turns = marchTurns(state, troops, cellOf(state, complex));
    if (turns - 1 > turnsLeft + 1 || turns >= NO_WAY) return false;
    const back = Math.min(marchTurns(state, troops, base), marchTurns(state, troops, cellOf(state, home)));
    // Half of its resolve comes with the first turn's march, and the rest by the middle of the way.
    const progress =
      (Math.min(1, Math.max(0, (back - 0.6) * 2)) + Math.min(1, (2 * back) / (back + turns))) / 2;
    const inTime = foes.filter(
      (foe) => turnsFor(state, foe, cellOf(state, complex)) <= turns + SIEGE_TURNS / 2,
    );
    return (
      edgeAgainst(outlook, inTime, complex, turns) - shortfall(state, fighters, complex) >
      marginWanted(outlook, turns) - discount - RESOLVE * progress
    );
  };
  const storm: Campaign = { stance: 'storm', goal: cellOf(state, enemyHome) };
  if (style.margin < Infinity && turnsToDestroy(state, troops, enemyHome) <= 2) return storm;
  const neutral = findComplex(state, 'neutral');
  const isOnTheWay =
    neutral &&
    neutral.side !== side &&
    style.margin > -Infinity &&
    marchTurns(state, troops, cellOf(state, neutral)) < marchTurns(state, troops, storm.goal);
  if (isOnTheWay && isWorthIt(neutral, neutral.side ? 0 : RESOLVE))
    return { stance: 'capture', goal: cellOf(state, neutral) };
  if (!scrapyard) return isWorthIt(enemyHome, 0) ? storm : { stance: 'hold', goal: base };
  if (mayLeave(outlook, troops, scrapyard) && isWorthIt(enemyHome, 0)) return storm;
  // An army that is already out needs worse odds to send it home than one at home needs to keep it there.
  const [out, back] = [marchTurns(state, troops, scrapyard), marchTurns(state, troops, cellOf(state, home))];
  const nerve = style.nerve + (RESOLVE * back) / (back + out);
  return edgeAgainst(outlook, foes, null, 0) > -nerve
    ? { stance: 'contest', goal: scrapyard }
    : { stance: 'hold', goal: post(outlook) };
}
