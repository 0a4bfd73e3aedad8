import { bySide, SIDE_NAMES, type Side } from '../core/sides.ts';
import type { GameEvent } from '../games/salvage-wars/rules/events.ts';
import { beginGame } from '../games/salvage-wars/rules/new-game.ts';
import type { Notes } from '../games/salvage-wars/rules/notes.ts';
import type { Order } from '../games/salvage-wars/rules/orders.ts';
import type { Scenario } from '../games/salvage-wars/rules/scenario.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface Player {
  readonly name: string;
  readonly control: 'human' | Level;
}

/** One step of a game. With no order it only changes a side's notes, or marks a branch with a `Reseeded` event. */
export interface Entry {
  readonly order: Order | null;
  readonly events: readonly GameEvent[];
  /** It is undone together with the entry before it. */
  readonly joined?: true;
  /** Each side listed has these notes from here on. */
  readonly notes?: Readonly<Partial<Record<Side, Notes>>>;
}

/** What can change about a game apart from its play. */
export interface GameDetails {
  readonly name: string;
  readonly players: Readonly<Record<Side, Player>>;
  /** Whether both players watch one screen, or it is hidden between their turns. */
  readonly screen: 'shared' | 'hidden';
}

/** Two people at one screen, known by their sides. */
export const HOTSEAT: Omit<GameDetails, 'name'> = {
  players: bySide((side) => ({ name: SIDE_NAMES[side], control: 'human' })),
  screen: 'shared',
};

/** A whole game, as its file holds it. It opens by applying its events, and never by judging its orders again. */
export interface GameRecord extends GameDetails {
  readonly format: 'salvage-wars/game';
  readonly version: 1;
  readonly scenario: Scenario;
  readonly seed: number;
  /** What happened before the first decision. */
  readonly opening: readonly GameEvent[];
  readonly entries: readonly Entry[];
}

export function newRecord(scenario: Scenario, seed: number, details: GameDetails): GameRecord {
  const { events: opening } = beginGame(scenario, seed);
  return { format: 'salvage-wars/game', version: 1, ...details, scenario, seed, opening, entries: [] };
}
