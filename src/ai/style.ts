import type { UnitType } from '../engine/pieces.ts';
import type { PlayerName } from './player-names.ts';
import { RECIPES, type Recipe } from './setup/forces.ts';
import { USUAL_DEPTH } from './setup/sites.ts';

/** What sets one computer player apart from another. Worth is counted in RPs. */
export interface Style {
  /** It buys one of these, chosen by the seed. */
  readonly recipes: readonly Recipe[];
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
  /** Its DBs fly raids while the army waits. */
  readonly raids: boolean;
  /** It draws conclusions from the attacks that the enemy passed up. */
  readonly deduces: boolean;
  /** The share of its fighters that it overlooks each turn. */
  readonly lapses: number;
  /** How many imagined games it tries each plan in. */
  readonly samples: number;
}

const normal: Style = {
  recipes: [RECIPES.balanced],
  depth: USUAL_DEPTH,
  taste: { BB: 1, JB: 1, RB: 1, LB: 0.8, TB: 0.7, DB: 1, SB: 0 },
  salvagers: 0.28,
  margin: -0.3,
  caution: 0.5,
  drive: 0.25,
  damageWorth: 5,
  wall: 0.3,
  recall: 0.08,
  masses: true,
  defends: true,
  raids: true,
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
    raids: false,
    defends: false,
    wall: 0,
    lapses: 0.2,
  },
  normal,
  hard: {
    ...normal,
    // Many light BOPPERs make a wall for the BCPC, while the DBs do the killing.
    recipes: [{ ...RECIPES.air, core: ['DB', 'SB', 'DB', 'RB', 'DB', 'SB'], rest: ['LB', 'JB', 'LB', 'RB'] }],
    depth: 0.2,
    taste: { BB: 0.75, JB: 0.65, RB: 0.75, LB: 0.85, TB: 0.6, DB: 1.9, SB: 0 },
    caution: 0.65,
    drive: 0.13,
    damageWorth: 6.5,
    salvagers: 0.3,
    wall: 5,
    margin: 0.5,
    deduces: true,
    samples: 6,
  },
  rush: { ...normal, recipes: [RECIPES.assault], salvagers: 0, margin: -Infinity, defends: false },
  turtle: { ...normal, recipes: [{ ...RECIPES.salvage, core: [] }], salvagers: 0, margin: Infinity },
  air: { ...normal, recipes: [RECIPES.air], taste: { ...normal.taste, DB: 10 } },
  economy: { ...normal, recipes: [RECIPES.salvage], salvagers: 0.5, margin: 0.8 },
};
