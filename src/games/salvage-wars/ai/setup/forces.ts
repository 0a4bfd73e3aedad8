import { enemyOf } from '../../../../core/sides.ts';
import type { OrderOf } from '../../rules/orders.ts';
import { byProgram, NO_MISSILES, type Programs, type UnitType } from '../../rules/pieces.ts';
import { checkForce } from '../../rules/setup/purchase.ts';
import { fillForce } from '../../rules/setup/sample-purchases.ts';
import type { Force, PublicState } from '../../rules/state.ts';

/** How to spend an allowance of any size. */
export interface Recipe {
  readonly name: string;
  readonly description: string;
  /** Bought first, each once. */
  readonly core: readonly UnitType[];
  /** Bought round and round with what is left. */
  readonly rest: readonly UnitType[];
  readonly programs: Programs;
}

export interface SuggestedForce {
  readonly name: string;
  readonly description: string;
  readonly order: OrderOf<'purchase'>;
}

export const RECIPES = {
  balanced: {
    name: 'Balanced',
    description: 'A mixed army that can answer most threats, with two SBs to keep the factory fed.',
    core: ['SB', 'JB', 'SB', 'JB', 'DB', 'BB'],
    rest: ['JB', 'RB', 'BB', 'JB', 'DB'],
    programs: { BB: 'BB', JB: 'JB', RB: 'RB', LB: 'SB' },
  },
  assault: {
    name: 'Assault',
    description: 'Nothing but fighters. Storm the other BCPC before its salvage pays off.',
    core: [],
    rest: ['JB', 'JB', 'RB', 'JB', 'BB'],
    programs: { BB: 'BB', JB: 'JB', RB: 'RB', LB: 'SB' },
  },
  salvage: {
    name: 'Scavengers',
    description: 'Three SBs and a home guard. Hold on early, and outbuild the enemy later.',
    core: ['SB', 'JB', 'SB', 'BB', 'SB'],
    rest: ['JB', 'BB', 'RB', 'JB'],
    programs: { BB: 'JB', JB: 'BB', RB: 'RB', LB: 'SB' },
  },
  air: {
    name: 'Air wing',
    description: 'DBs strike any type, far from home, while a small guard holds the BCPC.',
    core: ['DB', 'SB', 'DB', 'JB', 'DB', 'SB'],
    rest: ['JB', 'RB', 'JB'],
    programs: { BB: 'BB', JB: 'JB', RB: 'RB', LB: 'SB' },
  },
} as const satisfies Record<string, Recipe>;

/** The types that an enemy is likeliest to field, for a program whose first choice it cannot have. */
const LIKELY_TARGETS: readonly UnitType[] = ['JB', 'BB', 'RB', 'SB', 'DB', 'TB', 'LB'];

function missileStock(state: PublicState): Force {
  const { size } = state.scenario.ruleset.missiles.batch;
  const air = state.scenario.sides[enemyOf(state.side)].types.includes('DB') ? Math.floor(size / 2) : 0;
  const stock = { units: [], missiles: { ground: size - air, air } };
  return checkForce(state, state.side, stock) ? { units: [], missiles: NO_MISSILES } : stock;
}

/** The active side's purchase by a recipe, less whatever the scenario bars. */
export function purchaseBy(
  state: PublicState,
  recipe: Pick<Recipe, 'core' | 'rest' | 'programs'>,
): OrderOf<'purchase'> {
  const { side, scenario } = state;
  const core = recipe.core.reduce((force, type) => {
    const larger = { ...force, units: [...force.units, type] };
    return checkForce(state, side, larger) ? force : larger;
  }, missileStock(state));
  const fighters = scenario.sides[side].types.filter((type) => type !== 'SB');
  const force = fillForce(state, fillForce(state, core, recipe.rest), fighters);
  const targets = scenario.sides[enemyOf(side)].types;
  const programs = byProgram(
    (type) =>
      [recipe.programs[type], ...LIKELY_TARGETS].find((target) => targets.includes(target)) ??
      recipe.programs[type],
  );
  return { type: 'purchase', ...force, programs };
}

/** A few good forces for the active side, the soundest first. One that this scenario would leave like another is left out. */
export function suggestedForces(state: PublicState): SuggestedForce[] {
  const { balanced, assault, salvage, air } = RECIPES;
  const { types } = state.scenario.sides[state.side];
  const recipes = [
    balanced,
    assault,
    ...(types.includes('SB') ? [salvage] : []),
    ...(types.includes('DB') ? [air] : []),
  ];
  const forces = recipes.map((recipe) => ({
    name: recipe.name,
    description: recipe.description,
    order: purchaseBy(state, recipe),
  }));
  const rosters = forces.map(({ order }) => order.units.toSorted().join());
  return forces.filter((_force, n) => rosters.findIndex((roster) => roster === rosters[n]) === n);
}
