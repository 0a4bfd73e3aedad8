import { best } from '../../../../core/best.ts';
import { enemyOf } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { distance } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { complexesOf, ratingsOf, specOf, unitsOf } from '../../rules/lookup.ts';
import type { Complex, Unit } from '../../rules/pieces.ts';
import { scrapyardsHeld, scrapyardsOf } from '../../rules/scrapyards.ts';
import type { PublicState } from '../../rules/state.ts';
import { cellOf, NO_WAY, turnsBetween } from '../travel.ts';
import { chancesOf, expectedDamage } from './chances.ts';
import { FIELD_SORTIES, forecast, rosterOf } from './forecast.ts';
import { damageLeft, isFighter, printedStrength, troopsAmong, type Outlook } from './outlook.ts';

/** An enemy is invading once it has less than this share of the way between the BCPCs to go, or `RUSH_LINE` in a rush. */
const INVASION_LINE = 0.48;
const RUSH_LINE = 0.6;

/** An enemy this near the BCPC is invading, whatever else is there. */
const INNER_LINE = 3;

/** How often DBs strike in a battle at their own base, and at the enemy's. */
const HOME_SORTIES = 0.5;
const AWAY_SORTIES = 0.25;

/** With no last turn, it plays as if there were one this far on, so that the game comes to a head. */
export const PATIENCE = 40;

/** The turns that it allows for a siege, and the odds that it wants against an undamaged BCPC. */
export const SIEGE_TURNS = 6;
const SIEGE_ODDS = 3.5;

/** An enemy that has spent all on troops, and leaves the scrapyards alone, can only be coming for the BCPC. */
export const isRushing = ({ state, side, theirs }: Outlook): boolean =>
  theirs.every(({ type }) => type !== 'SB') &&
  scrapyardsHeld(state, enemyOf(side)).length < 2 &&
  printedStrength(state, troopsAmong(state, theirs)) >
    printedStrength(state, troopsAmong(state, unitsOf(state, side)));

/** The enemy troops on our half of the map, but for those that are only at the Neutral complex or a scrapyard. */
export function invadersOf(outlook: Outlook): Unit[] {
  const { state, side, theirs, home, enemyHome } = outlook;
  const troops = troopsAmong(state, theirs);
  const isRush = isRushing(outlook);
  const line = Math.max(INNER_LINE, distance(home.hex, enemyHome.hex) * (isRush ? RUSH_LINE : INVASION_LINE));
  const bases = complexesOf(state, enemyOf(side));
  const scrapyards = isRush ? [] : scrapyardsOf(state.scenario).hexes;
  return troops.filter(({ hex }) => {
    const away = distance(hex, home.hex);
    return (
      away <= line &&
      bases.every((base) => away <= distance(hex, base.hex) + 1) &&
      (away <= INNER_LINE ||
        scrapyards.every((yard) => distance(hex, yard) > 1 && away < distance(yard, home.hex)))
    );
  });
}

/** An enemy with less than this share of our fighters' strength has lost the field. */
const ROUT = 0.3;

export function isBeaten({ state, side, theirs }: Outlook): boolean {
  const strength = (units: readonly Unit[]): number =>
    printedStrength(
      state,
      units.filter((unit) => isFighter(state, unit)),
    );
  return strength(theirs) < ROUT * strength(unitsOf(state, side));
}

/** The unit in the thick of a group. */
export const coreOf = (state: PublicState, units: readonly Unit[]): Unit | undefined =>
  best(
    units,
    (unit) => -sum(units, (other) => distance(unit.hex, other.hex) * specOf(state, other.type).strength),
  );

export const turnsFor = (state: PublicState, unit: Unit, goal: Cell): number =>
  turnsBetween(state, unit.type, cellOf(state, unit), goal);

/** The turns that a group needs to reach a hex, on average by strength. */
export function marchTurns(state: PublicState, units: readonly Unit[], goal: Cell): number {
  const strength = printedStrength(state, units);
  if (strength === 0) return NO_WAY;
  return sum(units, (unit) => turnsFor(state, unit, goal) * specOf(state, unit.type).strength) / strength;
}

/** The turns in which a group would destroy a BCPC if nothing hindered it. */
export function turnsToDestroy(state: PublicState, units: readonly Unit[], complex: Complex): number {
  const { ruleset } = state.scenario;
  const goal = cellOf(state, complex);
  const arrivals = units.map((unit) => {
    const { strength, move } = specOf(state, unit.type);
    return { turn: turnsFor(state, unit, goal) - 1 / Math.max(1, move), strength };
  });
  let left = damageLeft(state, complex);
  for (let turn = 1; turn < PATIENCE; turn++) {
    const attack = sum(arrivals, (arrival) => (arrival.turn <= turn ? arrival.strength : 0));
    left -= expectedDamage(ruleset, chancesOf(ruleset, attack, strengthOf(state, complex).value));
    if (left <= 0) return turn;
  }
  return PATIENCE;
}

/** What a complex adds to a battle at its gates: its gun, its missiles, and the BOPPERs that its stock will buy. */
function supportOf(state: PublicState, complex: Complex, turns: number): number {
  const { launchers, buildPoints } = ratingsOf(state, complex);
  const producing = Math.max(
    0,
    state.turn + turns + SIEGE_TURNS / 2 - Math.max(state.turn, state.scenario.productionTurn),
  );
  const guns = strengthOf(state, complex).value + launchers * state.scenario.ruleset.missiles.strength.ground;
  return guns / 2 + Math.min(complex.rp, buildPoints * producing);
}

/** The edge in a battle with some enemies, at a complex or in the open. */
export function edgeAgainst(
  outlook: Outlook,
  foes: readonly Unit[],
  site: Complex | null,
  turns: number,
): number {
  const { state, side, ourAims, theirAims } = outlook;
  const ours = unitsOf(state, side).filter((unit) => isFighter(state, unit));
  const holder = site?.side ?? null;
  const terms = (party: typeof side): { sorties: number; support: number } => {
    if (!site || holder === null) return { sorties: FIELD_SORTIES, support: 0 };
    return holder === party
      ? { sorties: HOME_SORTIES, support: supportOf(state, site, turns) }
      : { sorties: AWAY_SORTIES, support: 0 };
  };
  return forecast(
    state,
    { roster: rosterOf(state, ours), aims: ourAims, ...terms(side) },
    { roster: rosterOf(state, foes), aims: theirAims, ...terms(enemyOf(side)) },
  );
}

/** A few BOPPERs only feed a sound BCPC's missiles, however little guards it. This comes off the edge. */
export function shortfall(state: PublicState, fighters: readonly Unit[], complex: Complex): number {
  const left = damageLeft(state, complex);
  if (left === Infinity) return 0;
  const needed = (SIEGE_ODDS * strengthOf(state, complex).value * left) / Math.max(1, left + complex.damage);
  return needed > 0 ? 3 * Math.max(0, 1 - printedStrength(state, fighters) / needed) : 0;
}
