import type { Formats } from './formats.ts';
import type { Migration } from './migrate.ts';
import type { Origins } from './rulebook/blocks.ts';
import type { Rulebook } from './rulebook/book.ts';
import type { Glossary } from './rulebook/glossary.ts';
import type { GameTypes, Rules } from './rules.ts';
import type { Simulator } from './simulator.ts';

/** One thing worth doing now. */
export interface Hint<T extends GameTypes = GameTypes> {
  /** Accepted in sequence. Empty only once the game is over. */
  readonly orders: readonly T['order'][];
  /** One line, in a player's words. */
  readonly reason: string;
  /** Where to look on the map. */
  readonly hexes: readonly string[];
}

/** A game's computer players. They see only a View, and keep no memory. */
export interface ComputerPlayers<T extends GameTypes = GameTypes> {
  /** A player's next orders, up to the next roll. */
  nextOrders(view: T['view'], player: string, seed: number): T['order'][];
  /** `seed` varies a secret choice, so that the other side cannot work out what was suggested. */
  hint(view: T['view'], seed: number): Hint<T>;
}

/** A computer player that a person may choose to play against. */
export interface Opponent {
  /** What a record keeps as that side's `control`. */
  readonly id: string;
  readonly name: string;
  /** One line on how it plays. */
  readonly about: string;
}

/** All of a game that needs no browser. What a first game can do without is loaded on demand. */
export interface Game<T extends GameTypes = GameTypes> {
  /** Also the prefix of its formats, as in `ID/game`. */
  readonly id: string;
  readonly name: string;
  readonly rules: Rules<T>;
  readonly glossary: Glossary;
  readonly origins: Origins;
  /** With a scenario's numbers, or else the standard ones. */
  rulebook(scenario?: T['scenario']): Promise<Rulebook>;
  /** From version 1 to 2, then from 2 to 3, and so on. Steps are added and never changed. */
  readonly migrations: readonly Migration[];
  readonly opponents: readonly Opponent[];
  /** The part of a public View that a list of games draws. Every save writes it, so it is small. */
  preview(view: T['view']): Partial<T['view']>;
  /** The first steps of set-up, which a server can do for both sides so that a slow game starts sooner. */
  readonly autoSetup?: {
    /** For a checkbox, such as "Place the chits automatically". */
    readonly label: string;
    /** `next` sees the public View, and gives the next orders, or none once the players must take over. It must be quick on any scenario. */
    load(): Promise<{ next(view: T['view']): T['order'][] }>;
  };
  computer(): Promise<ComputerPlayers<T>>;
  formats(): Promise<Formats<T>>;
  simulator(): Promise<Simulator<T>>;
}
