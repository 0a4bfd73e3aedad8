import type { UnitType } from '../rules/pieces.ts';
import type { PlayerName } from './player-names.ts';
import { RECIPES, type Recipe } from './setup/forces.ts';
import { USUAL_DEPTH } from './setup/sites.ts';

/** What sets one computer player apart from another. Worth is counted in RPs. */
export interface Style {
  readonly recipe: Recipe;
  /** The share of its salvage that it would give up to put its BCPC one hex farther from the enemy. */
  readonly depth: number;
  /** How much it likes to build each type, around 1. */
  readonly taste: Readonly<Record<UnitType, number>>;
  /** The SBs that it wants for each BP of its factories. */
  readonly salvagers: number;
  /** The edge in a forecast battle that it wants before it marches on the enemy BCPC. */
  readonly margin: number;
  /** What an expected loss weighs against an expected kill. */
  readonly caution: number;
  /** The share of a unit's cost that it would risk to gain one turn of a march. */
  readonly drive: number;
  /** The worth of one damage on the enemy BCPC. */
  readonly damageWorth: number;
  /** The worth of standing in a hex from which the enemy could attack its BCPC. */
  readonly wall: number;
  /** The gain in a forecast battle, per turn of the way, for which it calls a type home to be reprogrammed. */
  readonly recall: number;
  /** Fast units wait for slow ones. */
  readonly masses: boolean;
  /** It turns back when its BCPC is in danger. */
  readonly defends: boolean;
  /** While the army waits, its DBs fly raids if they outnumber the enemy's by this many. */
  readonly airMargin: number;
  /** It draws conclusions from the attacks that the enemy passed up. */
  readonly deduces: boolean;
  /** The share of its fighters that it overlooks each turn. */
  readonly lapses: number;
  /** How many imagined games it tries each plan in. */
  readonly samples: number;
}

const normal: Style = {
  recipe: RECIPES.balanced,
  depth: USUAL_DEPTH,
  taste: { BB: 1, JB: 1, RB: 1, LB: 0.8, TB: 0.7, DB: 1, SB: 0 },
  salvagers: 0.28,
  margin: -0.1,
  caution: 0.5,
  drive: 0.25,
  damageWorth: 5,
  wall: 0.1,
  recall: 0.08,
  masses: true,
  defends: true,
  airMargin: -Infinity,
  deduces: false,
  lapses: 0,
  samples: 0,
};

export const STYLES: Readonly<Record<Exclude<PlayerName, 'random'>, Style>> = {
  easy: {
    ...normal,
    salvagers: 0.17,
    margin: -0.7,
    caution: 0,
    recall: Infinity,
    masses: false,
    airMargin: Infinity,
    defends: false,
    wall: 0,
    lapses: 0.2,
  },
  normal,
  hard: {
    ...normal,
    // Many light BOPPERs make a wall for the BCPC, while the DBs do the killing.
    recipe: {
      ...RECIPES.air,
      core: [...RECIPES.air.core, 'RB', 'LB', 'RB', 'LB', 'LB'],
      rest: ['BB', 'JB', 'RB'],
    },
    depth: 0.3,
    airMargin: 2,
    taste: { BB: 0.75, JB: 0.65, RB: 0.75, LB: 0.85, TB: 0.6, DB: 1.9, SB: 0 },
    caution: 0.6,
    drive: 0.13,
    damageWorth: 6,
    salvagers: 0.3,
    wall: 5,
    margin: 0.6,
    deduces: true,
    samples: 6,
  },
  rush: { ...normal, recipe: RECIPES.assault, salvagers: 0, margin: -Infinity, defends: false },
  turtle: { ...normal, recipe: { ...RECIPES.salvage, core: [] }, salvagers: 0, margin: Infinity },
  air: { ...normal, recipe: RECIPES.air, taste: { ...normal.taste, DB: 10 } },
  economy: { ...normal, recipe: RECIPES.salvage, salvagers: 0.5, margin: 0.8 },
};
