import type { DBSchema } from 'idb';
import { isObject } from '../core/data.ts';
import type { Game } from '../core/game.ts';
import type { GameTypes, Status } from '../core/rules.ts';
import type { GameDetails, GameRecord } from '../match/record.ts';

/** How far a game has come. `side` is the one to play. */
export type Progress = Pick<Status, 'turn' | 'side' | 'outcome'>;

/** All that a save rewrites, apart from the entries that changed. `decodeHeader` fills in what older headers lack. */
export interface Header {
  /** Differs after every write, so that a tab can tell whether another has been here. */
  readonly stamp: string;
  readonly savedAt: number;
  /** The version of the game's format in which all its rows are written. */
  readonly version: number;
  /** How many entries there are. */
  readonly length: number;
  readonly details: GameDetails;
  readonly progress: Progress;
  /** What `Game.preview` gave. */
  readonly glance: object;
  /** The editor started this game. */
  readonly playTest: boolean;
  /** The entries from this index on came in a file, and the player has not yet played on from them. */
  readonly missedFrom: number | null;
}

/** The part of a record that play never changes. */
export type Start = Omit<GameRecord, keyof GameDetails | 'entries'>;

/** Players' browsers hold this layout, so it must stay readable for good. Rows are JSON text, by the game's id. */
export interface Layout extends DBSchema {
  headers: { key: string; value: string };
  starts: { key: string; value: string };
  entries: { key: [id: string, index: number]; value: string };
  /** When the player deleted a game. This outlives its rows, to tell a deletion from storage that was cleared. */
  deletions: { key: string; value: number };
}

export const DATABASE = 'salvage-wars/games';

/** One game as it is stored, sound or not. */
export interface Rows {
  readonly header: string | undefined;
  readonly start: string | undefined;
  readonly entries: readonly string[];
}

export function startOf({ format, version, scenario, seed, opening }: GameRecord): Start {
  return { format, version, scenario, seed, opening };
}

/** What a header keeps of the public View. */
export function summarize(game: Game, view: GameTypes['view']): Pick<Header, 'progress' | 'glance'> {
  const { turn, side, toAct, outcome } = game.rules.status(view);
  return { progress: { turn, side: toAct ?? side, outcome }, glance: game.preview(view) };
}

/** A row's fields, or null if it is not a JSON object. */
export function parseRow(row: string | undefined): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(row ?? '');
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

export function newId(): string {
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 36).toString(36));
  return digits.join('');
}
