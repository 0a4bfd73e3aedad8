import type { Scenario } from '../rules/scenario.ts';
import { scrapyardsOf } from '../rules/scrapyards.ts';
import weights from './hard.weights.json' with { type: 'json' };
import type { PlayerName } from './player-names.ts';
import type { ByType, Habits } from './setup/draw-force.ts';
import { USUAL_SITING, type Siting } from './setup/sites.ts';

/** What the search makes of a plan for the move phase. */
interface Judgement {
  /** The work that it may put into one move phase; with none it does not search. */
  readonly effort: number;
  /** What a loss in the enemy's answer weighs against a kill now. */
  readonly fear: number;
  /** The part of an enemy attack's odds that rounding down is taken to waste. */
  readonly waste: number;
  /** The share of an enemy DB's strength that it expects against a ground unit, and against a DB. */
  readonly dives: number;
  readonly dogfights: number;
  /** The share of a DB's cost that each turn of its flight home loses. */
  readonly sortie: number;
  /** The worth of each point of strength that has prey in reach for next turn. */
  readonly menace: number;
}

/** What sets one computer player apart from another. Worth is counted in RPs. */
export interface Style extends Siting, Judgement {
  readonly habits: Habits;
  /** How much it likes to build each type, around 1. */
  readonly taste: ByType;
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
  /** Beyond the first, each SB needs this many fighters to go with it. */
  readonly escort: number;
  /** As `caution`, for its SBs. */
  readonly shyness: number;
  /** The edge that it wants before it leaves home to meet invaders in the open. */
  readonly sally: number;
  /** How many times its cost an enemy is worth when it is about to attack the BCPC. */
  readonly doorstep: number;
  /** As `drive`, for a march on the enemy BCPC and for the way back to its own. */
  readonly charge: number;
  readonly rally: number;
  /** How much a shortage of places under the control rating tells against small BOPPERs. */
  readonly crowding: number;
  /** An invader begins to count toward the alarm this many turns before it could attack the BCPC. */
  readonly warning: number;
  /** As `warning`, against an enemy that is rushing. */
  readonly rushWarning: number;
  /** It rings its BCPC once the invaders that count have this many times its strength. */
  readonly alarm: number;
  /** Holding a scrapyard is worth this many turns of its pay. */
  readonly scrapyard: number;
  /** How far a forecast battle may go against it before it leaves the scrapyards to the enemy. */
  readonly nerve: number;
}

const prey: ByType = { BB: 2, JB: 4, RB: 2, LB: 0.3, TB: 0, DB: 0.3, SB: 0.7 };
const buying = (mix: Partial<ByType>): Habits => ({
  mix: { BB: 5, JB: 13, RB: 4, LB: 0, TB: 0, DB: 6, SB: 8, ...mix },
  prey,
});

const NO_SEARCH: Judgement = { effort: 0, fear: 0, waste: 0, dives: 0, dogfights: 0, sortie: 0, menace: 0 };

/** What every player starts from. */
const usual: Style = {
  ...NO_SEARCH,
  ...USUAL_SITING,
  habits: buying({}),
  taste: { BB: 1, JB: 1, RB: 1, LB: 0.8, TB: 0.7, DB: 1, SB: 0 },
  salvagers: 0.28,
  escort: 3,
  margin: 0.1,
  sally: 0.22,
  nerve: 0.9,
  caution: 0.5,
  shyness: 0.5,
  drive: 0.25,
  damageWorth: 5,
  doorstep: 2.5,
  scrapyard: 1.5,
  wall: 3,
  warning: 2.5,
  rushWarning: 2.5,
  alarm: 1.2,
  charge: 0.4,
  rally: 0.4,
  crowding: 1,
  recall: 0.08,
  masses: true,
  defends: true,
  airMargin: -Infinity,
  deduces: false,
  lapses: 0,
};

const hard: Style = { ...usual, airMargin: 2, deduces: true, effort: 1_500_000 };

export type StyleName = Exclude<PlayerName, 'random'>;

export const STYLES: Readonly<Record<StyleName, Style>> = {
  easy: {
    ...usual,
    salvagers: 0.17,
    margin: -0.7,
    caution: 0,
    shyness: 0,
    recall: Infinity,
    masses: false,
    airMargin: Infinity,
    defends: false,
    wall: 0,
    lapses: 1 / 3,
  },
  // The scrapyards keep an army busy, so it takes more daring to leave them and finish a game.
  normal: { ...usual, margin: -0.5, charge: 0.7 },
  // `margin` and `charge` are not tuned. Self-play would have it sit on a lead, and it is meant to finish a game.
  hard: { ...hard, ...weights.scrapyards, margin: -0.3, charge: 0.8 },
  rush: {
    ...usual,
    habits: buying({ JB: 22, RB: 6, BB: 8, DB: 0, SB: 0 }),
    salvagers: 0,
    scrapyard: 0,
    margin: -Infinity,
    wall: 0.1,
    defends: false,
  },
  turtle: {
    ...usual,
    habits: buying({ BB: 12, DB: 0, SB: 0 }),
    salvagers: 0,
    scrapyard: 0,
    closeness: 0,
    margin: Infinity,
  },
  air: { ...usual, habits: buying({ BB: 0, JB: 8, RB: 2, DB: 22 }), taste: { ...usual.taste, DB: 10 } },
  economy: { ...usual, habits: buying({ BB: 8, DB: 0, SB: 13 }), salvagers: 0.5, margin: 0.8 },
};

/** With no scrapyards to fight over, `hard` digs in and salvages, and the others go straight for the BCPC. */
const WITHOUT_SCRAPYARDS: Readonly<Record<StyleName, Style>> = {
  ...STYLES,
  normal: { ...usual, margin: -0.1 },
  air: { ...STYLES.air, margin: -0.1 },
  hard: { ...hard, ...weights.plain },
};

export const styleOf = (name: StyleName, scenario: Scenario): Style =>
  (scrapyardsOf(scenario).hexes.length > 0 ? STYLES : WITHOUT_SCRAPYARDS)[name];
