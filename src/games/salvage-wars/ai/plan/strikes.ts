import { best, ranked } from '../../../../core/best.ts';
import { sum } from '../../../../core/sum.ts';
import { columnFor } from '../../rules/combat/odds.ts';
import { flies, specOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { chancesOf, combatTable, type Chances } from '../judge/chances.ts';
import type { Outlook } from '../judge/outlook.ts';
import { strengthAt } from '../judge/range.ts';
import { attacksOpen, canStrike } from './attacks-open.ts';
import type { Mover, Option, Placing } from './placing.ts';
import { resultWorth, type Target } from './targets.ts';

export interface Striker {
  readonly unit: Unit;
  readonly option: Option;
  readonly strength: number;
  /** What it gives up by attacking from there, in RPs. */
  readonly cost: number;
}

/** A planned attack. */
export interface Strike {
  readonly target: Target;
  readonly strikers: Striker[];
  /** The expected result in RPs. */
  gain: number;
}

/** A unit that could attack one target, and the options from which it could. */
interface Volunteer extends Mover {
  readonly otherwise: number;
}

/** Being spent costs a DB this share of its price, in the chances that it then misses. */
const SORTIE_COST = 0.03;

/** Being thrown back costs each attacker about this many RPs. */
const REPULSE = 0.05;

/** Odds at which an attacker can win, and cannot be destroyed. */
const isSafe = ({ AE, DE }: Chances): boolean => AE === 0 && DE > 0;

/** Whether more strength could not better the odds. */
function isOverwhelming({ state }: Outlook, target: Target, strikers: readonly Striker[]): boolean {
  const { ruleset } = state.scenario;
  const attack = sum(strikers, ({ strength }) => strength);
  return columnFor(ruleset, attack, target.defence) === ruleset.combat.columns.length - 1;
}

function gainOf({ state }: Outlook, target: Target, strikers: readonly Striker[], safeOnly: boolean): number {
  let attack = 0;
  let cheapest = Infinity;
  for (const { unit, strength } of strikers) {
    attack += strength;
    cheapest = Math.min(cheapest, specOf(state, unit.type).cost);
  }
  const chances = chancesOf(state.scenario.ruleset, attack, target.defence);
  if (safeOnly && !isSafe(chances)) return 0;
  return resultWorth(target, chances) - chances.AE * cheapest - chances.AR * REPULSE * strikers.length;
}

/** For each target, the movers that could attack it. */
function volunteersFor(
  outlook: Outlook,
  targets: readonly Target[],
  movers: readonly Volunteer[],
): Map<Target, Volunteer[]> {
  const volunteers = new Map(targets.map((target): [Target, Volunteer[]] => [target, []]));
  const optionsFor = attacksOpen(outlook, targets);
  for (const mover of movers)
    for (const [target, options] of optionsFor(mover)) volunteers.get(target)?.push({ ...mover, options });
  return volunteers;
}

/** The best hex left for a volunteer to attack from. */
function enlist(
  { state }: Outlook,
  placing: Placing,
  target: Target,
  volunteer: Volunteer,
): Striker | undefined {
  const { unit, options, otherwise } = volunteer;
  const perStrength =
    (combatTable(state.scenario.ruleset).lethality * target.DE) / Math.max(0.5, target.defence);
  const option = best(
    options,
    (tried) => placing.worth(unit, tried) + perStrength * strengthAt(state, unit.type, tried.cell),
  );
  if (!option) return undefined;
  const sortie = flies(state, unit.type) ? SORTIE_COST * specOf(state, unit.type).cost : 0;
  const cost = otherwise - placing.worth(unit, option) + sortie;
  return { unit, option, strength: strengthAt(state, unit.type, option.cell), cost };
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
  const { target } = strike;
  const queue = ranked(volunteers, (volunteer) => {
    const striker = enlist(outlook, placing, target, volunteer);
    return striker ? -striker.cost / Math.max(0.5, striker.strength) + striker.strength / 1000 : -Infinity;
  });
  const added: Striker[] = [];
  let choice: Reinforcement | null = null;
  let [cost, strength] = [0, 0];
  for (const volunteer of queue) {
    const striker = enlist(outlook, placing, target, volunteer);
    if (!striker) continue;
    placing.book(striker.unit, striker.option.cell, 1);
    added.push(striker);
    cost += striker.cost;
    strength += specOf(outlook.state, striker.unit.type).strength;
    const gain = gainOf(outlook, target, [...strike.strikers, ...added], safeOnly);
    const rate = (gain - strike.gain - cost) / Math.max(1, strength);
    if (gain > strike.gain && rate > (choice?.yield ?? 0))
      choice = { strike, strikers: [...added], gain, yield: rate };
    if (isOverwhelming(outlook, target, [...strike.strikers, ...added])) break;
  }
  for (const { unit, option } of added) placing.book(unit, option.cell, -1);
  return choice;
}

/** Shares units out among targets, always adding next whatever pays best for its strength, and books their hexes. */
export function planStrikes(
  outlook: Outlook,
  placing: Placing,
  movers: readonly Mover[],
  targets: readonly Target[],
  safeOnly = false,
): Strike[] {
  const armed = movers
    .filter(({ unit }) => canStrike(outlook.state, unit))
    .map(({ unit, options }) => ({
      unit,
      options,
      otherwise: options.reduce((most, option) => Math.max(most, placing.worth(unit, option)), -Infinity),
    }))
    .filter(({ otherwise }) => otherwise > -Infinity);
  const fronts = [...volunteersFor(outlook, targets, armed)]
    .filter(([, volunteers]) => volunteers.length > 0)
    .map(([target, volunteers]) => {
      const strike: Strike = { target, strikers: [], gain: 0 };
      return {
        strike,
        volunteers,
        round: 0,
        offer: reinforce(outlook, placing, strike, volunteers, safeOnly),
      };
    });
  const enlisted = new Set<Unit>();
  // An offer can only get worse as others take its units and hexes, so a stale one is redone only when it leads.
  for (let round = 0, front; (front = best(fronts, ({ offer }) => offer?.yield ?? -Infinity));) {
    if (front.offer && front.round === round) {
      const { strike, strikers, gain } = front.offer;
      strike.strikers.push(...strikers);
      strike.gain = gain;
      for (const { unit, option } of strikers) {
        placing.book(unit, option.cell, 1);
        enlisted.add(unit);
      }
      round++;
    }
    front.volunteers = front.volunteers.filter(({ unit }) => !enlisted.has(unit));
    front.offer = reinforce(outlook, placing, front.strike, front.volunteers, safeOnly);
    front.round = round;
  }
  return ranked(
    fronts.map(({ strike }) => strike).filter(({ strikers }) => strikers.length > 0),
    ({ gain }) => gain,
  );
}
