import { sum } from '../../../../core/sum.ts';
import { flies, specOf } from '../../rules/lookup.ts';
import type { UnitType } from '../../rules/pieces.ts';
import type { PublicState } from '../../rules/state.ts';
import { ANY_AIM, type Aim, type Aims } from './aims.ts';
import { combatTable } from './chances.ts';

/** Strength by type. Fractions are allowed. */
export type Roster = ReadonlyMap<UnitType, number>;

export interface Army {
  readonly roster: Roster;
  readonly aims: Aims;
  /** The share of turns in which its DBs strike: more, the nearer their base. */
  readonly sorties: number;
  /** Strength that fires on anything and cannot be hit back: a complex and its missiles. */
  readonly support: number;
}

interface Corps {
  readonly type: UnitType;
  readonly aim: Aim;
  readonly fire: number;
  /** The share of turns in which it can be got at. */
  readonly exposure: number;
  readonly worth: number;
  /** The share of its strength that falls on each enemy corps; null if it fires at will. */
  shares: readonly number[] | null;
  strength: number;
  hits: number;
}

/** How often DBs strike in a battle that is near neither side's base. */
export const FIELD_SORTIES = 0.35;

const ROUNDS = 6;

/** DBs and SBs spend most of a battle somewhere else. */
const FLEETING = 0.22;

/** How soon more hits on one type are wasted on units that are dead already. */
const OVERKILL = 0.5;

export function rosterOf(
  state: PublicState,
  units: readonly { readonly type: UnitType }[],
): Map<UnitType, number> {
  const roster = new Map<UnitType, number>();
  for (const { type } of units) roster.set(type, (roster.get(type) ?? 0) + specOf(state, type).strength);
  return roster;
}

function muster(state: PublicState, { roster, aims, sorties }: Army): Corps[] {
  const army: Corps[] = [];
  for (const [type, strength] of roster) {
    const spec = specOf(state, type);
    const airborne = flies(state, type);
    const exposure = airborne || spec.attacks === 'never' ? FLEETING : 1;
    const worth = spec.cost / Math.max(1, spec.strength);
    if (strength > 0)
      army.push({
        type,
        aim: aims[type],
        fire: airborne ? sorties : 1,
        exposure,
        worth,
        shares: null,
        strength,
        hits: 0,
      });
  }
  return army;
}

function takeAim(shooters: readonly Corps[], targets: readonly Corps[]): void {
  for (const corps of shooters)
    if (corps.aim !== ANY_AIM) corps.shares = targets.map(({ type, exposure }) => corps.aim[type] * exposure);
}

function fire(shooters: readonly Corps[], support: number, targets: readonly Corps[]): void {
  let [free, exposed] = [support, 0];
  for (const { shares, fire: rate, strength } of shooters) {
    let n = 0;
    if (shares) for (const target of targets) target.hits += rate * strength * (shares[n++] ?? 0);
    else free += rate * strength;
  }
  for (const { strength, exposure } of targets) exposed += strength * exposure;
  if (exposed > 0)
    for (const target of targets) target.hits += (free * target.strength * target.exposure) / exposed;
}

function takeLosses(army: readonly Corps[], lethality: number): void {
  for (const corps of army) {
    const loss = corps.hits * lethality;
    if (loss > 0)
      corps.strength = Math.max(0, corps.strength * (1 - loss / (corps.strength + OVERKILL * loss)));
    corps.hits = 0;
  }
}

const worthLeft = (army: readonly Corps[]): number => sum(army, ({ strength, worth }) => strength * worth);

/**
 * Fights a battle on paper, type against type. The edge is what we have left less what they have,
 * over the average size of the two armies at the start: 0 is even, and 2 is a walkover.
 */
export function forecast(state: PublicState, ours: Army, theirs: Army): number {
  const { lethality } = combatTable(state.scenario.ruleset);
  const [us, them] = [muster(state, ours), muster(state, theirs)];
  const size = (worthLeft(us) + worthLeft(them)) / 2;
  takeAim(us, them);
  takeAim(them, us);
  for (let round = 0; round < ROUNDS; round++) {
    fire(us, ours.support, them);
    fire(them, theirs.support, us);
    takeLosses(us, lethality);
    takeLosses(them, lethality);
  }
  return size > 0 ? (worthLeft(us) - worthLeft(them)) / size : 0;
}
