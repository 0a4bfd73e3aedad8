import type { Catalog } from '../core/catalog.ts';
import type { Game } from '../core/game.ts';
import { fail, ok, type Failure, type Result } from '../core/result.ts';
import type { GameTypes } from '../core/rules.ts';
import { viewAt } from '../match/history.ts';
import type { GameRecord } from '../match/record.ts';
import type { SaveResult } from '../match/referee.ts';
import { decodeGame } from './decode.ts';
import { gameDatabase, readRows } from './game-rows.ts';
import { newId, type Header } from './layout.ts';
import { askToPersist, RESTORE_DAYS } from './persistence.ts';
import { unsavedGame, Writer, type Change } from './writer.ts';

/** A game as it was opened, at today's version. */
export interface SavedGame extends Pick<Header, 'missedFrom'> {
  readonly id: string;
  readonly game: Game;
  readonly record: GameRecord;
  /** Some of it is in this tab alone. */
  readonly unsaved: boolean;
  /** `from` is the index of the first entry that differs from the last call, and `view` the public one. It never rejects. */
  save(record: GameRecord, from: number, view: GameTypes['view']): Promise<SaveResult>;
  /** Saves a change that was not made in play, such as a new name, and tells this tab of it too. */
  amend(record: GameRecord, from: number, missedFrom: Header['missedFrom']): Promise<SaveResult>;
}

export const UNAVAILABLE: Failure = {
  code: 'unavailable',
  message: 'The browser’s storage is blocked or does not answer, so saved games cannot be read.',
};

const MISSING: Failure = {
  code: 'missing',
  message: 'This game is not in this browser. It may have been deleted, or saved on another device.',
};

const DELETED: Failure = {
  code: 'missing',
  message: `This game was deleted. For ${RESTORE_DAYS} days it can be restored from Recently deleted, on the home screen.`,
};

const damage = new Map<string, Failure>();

/** Why a game did not open in this tab. The list reads too little of each game to find that out. */
export const knownDamage = (id: string): Failure | undefined => damage.get(id);

/** Hears of other tabs' saves, and of any game that is made, amended or deleted. The function returned ends that. */
export const onGamesChanged = (listener: (id: string) => void): (() => void) =>
  gameDatabase.changes.subscribe(listener);

export const onGameChanged = (id: string, listener: () => void): (() => void) =>
  onGamesChanged((changed) => changed === id && listener());

export const publicView = ({ rules }: Game, record: GameRecord): GameTypes['view'] =>
  viewAt(rules, record, record.entries.length, 'public');

function handle(writer: Writer, record: GameRecord, missedFrom: Header['missedFrom']): SavedGame {
  const { id, game } = writer;
  return {
    id,
    game,
    record,
    missedFrom,
    unsaved: unsavedGame(id) !== undefined,
    save: (next, from, view) =>
      writer.save({ record: next, from, view, missedFrom: null, savedAt: Date.now() }),
    async amend(next, from, missed) {
      const view = publicView(game, next);
      const result = await writer.save({ record: next, from, view, missedFrom: missed, savedAt: Date.now() });
      gameDatabase.changes.tellAllTabs(id);
      return result;
    },
  };
}

export type NewGameOptions = Partial<Pick<Header, 'playTest' | 'missedFrom' | 'savedAt'> & { id: string }>;

/** It never rejects: a game that cannot be stored is kept in this tab. */
export async function createGame(
  game: Game,
  record: GameRecord,
  { id = newId(), playTest, missedFrom = null, savedAt = Date.now() }: NewGameOptions = {},
): Promise<SavedGame> {
  askToPersist();
  const writer = new Writer(game, id, { playTest });
  const change: Change = { record, from: 0, view: publicView(game, record), missedFrom, savedAt };
  await writer.save(change);
  gameDatabase.changes.tellAllTabs(writer.id);
  return handle(writer, record, missedFrom);
}

export async function openSavedGame(games: Catalog, id: string): Promise<Result<SavedGame>> {
  const unsaved = unsavedGame(id);
  if (unsaved) return ok(handle(unsaved.writer, unsaved.record, unsaved.missedFrom));
  const rows = await readRows(id);
  if (!rows) return fail(UNAVAILABLE);
  if (rows.header === undefined && rows.start === undefined) return fail(MISSING);
  if (rows.deleted) return fail(DELETED);
  const decoded = await decodeGame(games, rows);
  if (!decoded.ok) {
    if (decoded.error.code === 'damaged') damage.set(id, decoded.error);
    return decoded;
  }
  damage.delete(id);
  const { game, record, header } = decoded.value;
  return ok(handle(new Writer(game, id, header), record, header.missedFrom));
}
