import { best, ranked } from '../../../../core/best.ts';
import { distance } from '../../../../hex/coords.ts';
import { checkInPlace } from '../../rules/combat/attack.ts';
import { flies, specOf } from '../../rules/lookup.ts';
import { copyUnit, type Unit } from '../../rules/pieces.ts';
import { chancesOf, combatTable, type Chances } from '../judge/chances.ts';
import { isFighter, type Outlook } from '../judge/outlook.ts';
import { strengthAt } from '../judge/range.ts';
import type { Mover, Option, Placing } from './placing.ts';
import { mayHunt, type Quarry } from './quarries.ts';

export interface Striker {
  readonly unit: Unit;
  readonly option: Option;
  readonly strength: number;
  /** What it gives up by attacking from there, in RPs. */
  readonly cost: number;
}

/** A planned attack. */
export interface Strike {
  readonly quarry: Quarry;
  readonly strikers: Striker[];
  /** The expected result in RPs. */
  gain: number;
}

/** A unit that could attack one quarry, and the options from which it could. */
interface Volunteer extends Mover {
  readonly otherwise: number;
}

/** Being spent costs a DB this share of its price, in the chances that it then misses. */
const SORTIE_COST = 0.03;

/** Being thrown back costs each attacker about this many RPs. */
const REPULSE = 0.05;

/** Odds at which an attacker can win, and cannot be destroyed. */
const isSafe = ({ AE, DE }: Chances): boolean => AE === 0 && DE > 0;

function gainOf({ table }: Outlook, quarry: Quarry, strikers: readonly Striker[], safeOnly: boolean): number {
  let attack = 0;
  let cheapest = Infinity;
  for (const { unit, strength } of strikers) {
    attack += strength;
    cheapest = Math.min(cheapest, specOf(table, unit.type).cost);
  }
  const chances = chancesOf(table.scenario.ruleset, attack, quarry.defence);
  if (safeOnly && !isSafe(chances)) return 0;
  return (
    chances.DE * quarry.DE +
    chances.DR * quarry.DR -
    chances.AE * cheapest -
    chances.AR * REPULSE * strikers.length
  );
}

function volunteersFor(outlook: Outlook, { piece }: Quarry, movers: readonly Volunteer[]): Volunteer[] {
  const { table } = outlook;
  const { range } = table.scenario.ruleset.combat;
  const volunteers: Volunteer[] = [];
  for (const { unit, options, otherwise } of movers) {
    const farthest = specOf(table, unit.type).move + 1 + range;
    if (distance(unit.hex, piece.hex) > farthest || !mayHunt(outlook, unit, piece)) continue;
    const moved = copyUnit(unit);
    const beside = options.filter(({ cell }) => {
      moved.hex = cell.hex;
      return distance(cell.hex, piece.hex) <= range && !checkInPlace(table, moved, piece);
    });
    if (beside.length > 0) volunteers.push({ unit, options: beside, otherwise });
  }
  return volunteers;
}

/** The best hex left for a volunteer to attack from. */
function enlist(
  { table }: Outlook,
  placing: Placing,
  quarry: Quarry,
  volunteer: Volunteer,
): Striker | undefined {
  const { unit, options, otherwise } = volunteer;
  const perStrength =
    (combatTable(table.scenario.ruleset).lethality * quarry.DE) / Math.max(0.5, quarry.defence);
  const option = best(
    options,
    (tried) => placing.worth(unit, tried) + perStrength * strengthAt(table, unit.type, tried.cell),
  );
  if (!option) return undefined;
  const sortie = flies(table, unit.type) ? SORTIE_COST * specOf(table, unit.type).cost : 0;
  const cost = otherwise - placing.worth(unit, option) + sortie;
  return { unit, option, strength: strengthAt(table, unit.type, option.cell), cost };
}

interface Reinforcement {
  readonly strike: Strike;
  readonly strikers: readonly Striker[];
  readonly gain: number;
  /** The net gain for each point of strength that it ties up. */
  readonly yield: number;
}

/** The volunteers that would add most to a strike for their strength, the cheapest going first. */
function reinforce(
  outlook: Outlook,
  placing: Placing,
  strike: Strike,
  volunteers: readonly Volunteer[],
  safeOnly: boolean,
): Reinforcement | null {
  const { quarry } = strike;
  const queue = ranked(volunteers, (volunteer) => {
    const striker = enlist(outlook, placing, quarry, volunteer);
    return striker ? -striker.cost / Math.max(0.5, striker.strength) + striker.strength / 1000 : -Infinity;
  });
  const added: Striker[] = [];
  let choice: Reinforcement | null = null;
  let [cost, strength] = [0, 0];
  for (const volunteer of queue) {
    const striker = enlist(outlook, placing, quarry, volunteer);
    if (!striker) continue;
    placing.book(striker.unit, striker.option.cell, 1);
    added.push(striker);
    cost += striker.cost;
    strength += specOf(outlook.table, striker.unit.type).strength;
    const gain = gainOf(outlook, quarry, [...strike.strikers, ...added], safeOnly);
    const rate = (gain - strike.gain - cost) / Math.max(1, strength);
    if (gain > strike.gain && rate > (choice?.yield ?? 0))
      choice = { strike, strikers: [...added], gain, yield: rate };
  }
  for (const { unit, option } of added) placing.book(unit, option.cell, -1);
  return choice;
}

/** Shares units out among targets, always adding next whatever pays best for its strength, and books their hexes. */
export function planStrikes(
  outlook: Outlook,
  placing: Placing,
  movers: readonly Mover[],
  quarries: readonly Quarry[],
  safeOnly = false,
): Strike[] {
  const { range } = outlook.table.scenario.ruleset.combat;
  const armed = movers
    .filter(({ unit }) => isFighter(outlook.table, unit) && !unit.spent && !unit.attacked)
    .map(({ unit, options }) => ({
      unit,
      options,
      otherwise: options.reduce((most, option) => Math.max(most, placing.worth(unit, option)), -Infinity),
    }))
    .filter(({ otherwise }) => otherwise > -Infinity);
  const fronts = quarries
    .map((quarry) => {
      const strike: Strike = { quarry, strikers: [], gain: 0 };
      const volunteers = volunteersFor(outlook, quarry, armed);
      return { strike, volunteers, offer: reinforce(outlook, placing, strike, volunteers, safeOnly) };
    })
    .filter(({ volunteers }) => volunteers.length > 0);
  for (let offer; (offer = best(fronts, (front) => front.offer?.yield ?? -Infinity)?.offer);) {
    const { strike, strikers, gain } = offer;
    strike.strikers.push(...strikers);
    strike.gain = gain;
    for (const { unit, option } of strikers) placing.book(unit, option.cell, 1);
    for (const front of fronts) {
      const left = front.volunteers.filter(({ unit }) => !strikers.some((striker) => striker.unit === unit));
      const sharesGround = distance(front.strike.quarry.piece.hex, strike.quarry.piece.hex) <= 2 * range;
      if (sharesGround || left.length < front.volunteers.length)
        front.offer = reinforce(outlook, placing, front.strike, left, safeOnly);
      front.volunteers = left;
    }
  }
  return ranked(
    fronts.map(({ strike }) => strike).filter(({ strikers }) => strikers.length > 0),
    ({ gain }) => gain,
  );
}
