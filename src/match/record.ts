import { gameIdOf } from '../core/catalog.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import { bySide, SIDE_NAMES, type Side } from '../core/sides.ts';

export interface Player {
  readonly name: string;
  /** `human`, or the id of one of the game's computer players. */
  readonly control: string;
}

/** One step of a game. With no order it only changes a side's notes, or gives fresh dice with a `Reseeded` event. */
export interface Entry<T extends GameTypes = GameTypes> {
  readonly order: T['order'] | null;
  readonly events: readonly T['event'][];
  /** It is undone together with the entry before it. */
  readonly joined?: true;
  /** Each side listed has these notes from here on. */
  readonly notes?: Readonly<Partial<Record<Side, T['notes']>>>;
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
export interface GameRecord<T extends GameTypes = GameTypes> extends GameDetails {
  /** The game's id, then `/game`. */
  readonly format: string;
  readonly version: number;
  readonly scenario: T['scenario'];
  readonly seed: number;
  /** What happened before the first decision. */
  readonly opening: readonly T['event'][];
  readonly entries: readonly Entry<T>[];
}

export const detailsOf = ({ name, players, screen }: GameDetails): GameDetails => ({ name, players, screen });

/** A game with no entries yet. */
export function startRecord<T extends GameTypes>(
  rules: Rules<T>,
  scenario: T['scenario'],
  seed: number,
  details: GameDetails,
): GameRecord<T> {
  const opening = rules.openingEvents(scenario, seed);
  const format = `${gameIdOf(scenario.format)}/game`;
  return { format, version: scenario.version, ...details, scenario, seed, opening, entries: [] };
}

/** A new game that shares the first `length` entries and has its own dice from there. */
export function branch<T extends GameTypes>(
  rules: Rules<T>,
  record: GameRecord<T>,
  length: number,
  seed: number,
): GameRecord<T> {
  const reseeding = { order: null, events: [rules.reseed(seed)] };
  return { ...record, entries: [...record.entries.slice(0, length), reseeding] };
}
