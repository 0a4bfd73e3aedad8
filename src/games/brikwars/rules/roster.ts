import { known } from '../../../core/known.ts';
import { SIDES, type Side } from '../../../core/sides.ts';
import type { Entry } from './design/army.ts';
import type { Brain, Design } from './design/design.ts';
import type { Stats, WeaponStats } from './design/stat-types.ts';
import { statsOf } from './design/stats.ts';
import { diceOf, type Dice } from './dice.ts';
import type { Ruleset } from './ruleset.ts';
import type { Scenario } from './scenario.ts';

/** Anything that a model attacks with. */
export interface Arm extends Omit<WeaponStats, 'name'> {
  readonly name: string;
  /** It is part of the body: a trooper's fist, or a limb's hand or foot. */
  readonly natural: boolean;
}

/** What all the models of one design have in common. */
interface Build {
  readonly design: Design;
  readonly stats: Stats;
  /** The design's weapons, and then a trooper's fist or each limb's blow. Orders number them from 0. */
  readonly arms: readonly Arm[];
  readonly brains: readonly (Omit<Brain, 'skill'> & { readonly skill: Dice })[];
}

/** A model as its army lists it. Nothing in a battle changes it. */
export interface Piece extends Build {
  readonly id: string;
  /** The side that bought it. */
  readonly side: Side;
  /** Its design's, with a number if the army has several. */
  readonly name: string;
  readonly squad: string | null;
}

export interface SquadRoll {
  /** Such as `rs1`. */
  readonly id: string;
  readonly side: Side;
  readonly name: string;
  readonly members: readonly string[];
}

export interface Roster {
  readonly pieces: ReadonlyMap<string, Piece>;
  readonly squads: ReadonlyMap<string, SquadRoll>;
}

function armsOf(stats: Stats, ruleset: Ruleset): Arm[] {
  const spec = ruleset.weapons.Fist;
  const fist = {
    ...spec,
    name: 'Fist',
    damage: diceOf(spec.damage),
    arc: 'all',
    limb: null,
    path: [],
  } as const;
  const arms: Arm[] = stats.weapons.map((weapon) => ({ ...weapon, natural: weapon.name === 'Fist' }));
  if (stats.kind === 'trooper' && !arms.some(({ natural }) => natural))
    arms.push({ ...fist, path: [], natural: true });
  if (stats.kind === 'robot') {
    for (const [limb, { name, blow }] of stats.limbs.entries())
      if (blow) arms.push({ ...fist, name, damage: blow, limb, path: ['limbs', limb], natural: true });
  }
  return arms;
}

function buildOf(design: Design, ruleset: Ruleset): Build {
  const stats = statsOf(design, ruleset);
  const brains = design.kind === 'robot' || design.kind === 'building' ? (design.brains ?? []) : [];
  return {
    design,
    stats,
    arms: armsOf(stats, ruleset),
    brains: brains.map((brain) => ({ ...brain, skill: diceOf(brain.skill) })),
  };
}

function muster({ armies, ruleset }: Pick<Scenario, 'armies' | 'ruleset'>): Roster {
  const pieces = new Map<string, Piece>();
  const squads = new Map<string, SquadRoll>();
  for (const side of SIDES) {
    const own: Piece[] = [];
    const enlist = ({ count, design }: Entry, squad: string | null): string[] => {
      const build = buildOf(design, ruleset);
      return Array.from({ length: count }, () => {
        const id = `${side[0]}${own.length + 1}`;
        own.push({ ...build, id, side, squad, name: design.name });
        return id;
      });
    };
    for (const [n, { name, members }] of armies[side].squads.entries()) {
      const id = `${side[0]}s${n + 1}`;
      squads.set(id, { id, side, name, members: members.flatMap((entry) => enlist(entry, id)) });
    }
    for (const entry of armies[side].machines) enlist(entry, null);
    for (const piece of own) {
      const alike = own.filter(({ name }) => name === piece.name);
      const name = alike.length > 1 ? `${piece.name} ${alike.indexOf(piece) + 1}` : piece.name;
      pieces.set(piece.id, { ...piece, name });
    }
  }
  return { pieces, squads };
}

const rosters = new WeakMap<object, Roster>();

/** Numbers each army's models from 1, squads first: `r1` is Rust's first, and `c1` Cobalt's. */
export function rosterOf(scenario: Pick<Scenario, 'armies' | 'ruleset'>): Roster {
  let roster = rosters.get(scenario);
  if (!roster) rosters.set(scenario, (roster = muster(scenario)));
  return roster;
}

/** It also knows models that are destroyed, or not yet set up. */
export const pieceOf = ({ scenario }: { readonly scenario: Scenario }, id: string): Piece =>
  rosterOf(scenario).pieces.get(id) ?? known<Piece>(undefined, `model ${id}`);

export const carries = ({ design }: Piece, item: string): boolean =>
  design.kind === 'trooper' && (design.equipment?.some((each) => each === item) ?? false);

/** The side that bought a model, from its id alone. */
export const buyerOf = (id: string): Side =>
  SIDES.find((side) => side[0] === id[0]) ?? known<Side>(undefined, `model ${id}`);
