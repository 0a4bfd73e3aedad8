import type { Catalog } from '../core/catalog.ts';
import type { Game } from '../core/game.ts';
import { fail, ok, type Failure, type Result } from '../core/result.ts';
import { detailsOf, type GameDetails, type GameRecord } from '../match/record.ts';
import { decodeRows } from './decode.ts';
import { listDeleted, type DeletedGame } from './deleted-games.ts';
import { readHead, readIndex } from './game-rows.ts';
import { knownDamage, openSavedGame, publicView } from './games.ts';
import { nameIn } from './header.ts';
import { summarize, type Header } from './layout.ts';
import { catchUpAll, unsavedGame, unsavedGames, type UnsavedGame } from './writer.ts';

export interface ListedGame
  extends
    GameDetails,
    Pick<GameRecord, 'scenario' | 'seed'>,
    Pick<Header, 'savedAt' | 'progress' | 'playTest'> {
  readonly id: string;
  readonly game: Game;
  /** Null if it was stored in an older version's shape. `previewOf` then makes it anew. */
  readonly preview: object | null;
  /** Some of it is in this tab alone. */
  readonly unsaved: boolean;
}

export interface DamagedGame {
  readonly id: string;
  readonly name: string | null;
  readonly failure: Failure;
}

export interface GameList {
  /** The last played comes first. */
  readonly games: readonly ListedGame[];
  readonly damaged: readonly DamagedGame[];
  readonly deleted: readonly DeletedGame[];
  /** Storage could not be read, so only this tab's games are listed. */
  readonly blocked: boolean;
}

export const CHANGED_MEANWHILE: Failure = {
  code: 'stale',
  message: 'Another tab changed this game just then. Try again.',
};

async function listStored(games: Catalog, id: string): Promise<ListedGame | DamagedGame> {
  const rows = await readHead(id);
  const failure = knownDamage(id);
  const decoded = failure ? fail(failure) : await decodeRows(games, rows);
  if (!decoded.ok) return { id, name: nameIn(rows.header), failure: decoded.error };
  const { game, record, header } = decoded.value;
  const { savedAt, progress, playTest } = header;
  const { scenario, seed, version } = record;
  const preview = header.version === version ? header.glance : null;
  return {
    ...detailsOf(record),
    id,
    game,
    scenario,
    seed,
    savedAt,
    progress,
    playTest,
    preview,
    unsaved: false,
  };
}

function listUnsaved({ writer: { id, game, playTest }, record, view, savedAt }: UnsavedGame): ListedGame {
  const { progress, glance: preview } = summarize(game, view);
  const { scenario, seed } = record;
  return {
    ...detailsOf(record),
    id,
    game,
    scenario,
    seed,
    savedAt,
    progress,
    playTest,
    preview,
    unsaved: true,
  };
}

/** It first tries again to store the unsaved games, as deleting others may have made room. */
export async function listGames(games: Catalog): Promise<GameList> {
  await catchUpAll();
  const index = await readIndex();
  const deleted = await listDeleted(index);
  const ids = index?.ids.filter((id) => !unsavedGame(id) && !index.deletions.has(id)) ?? [];
  const stored = await Promise.all(ids.map((id) => listStored(games, id)));
  const all = [...stored, ...unsavedGames().map(listUnsaved)];
  return {
    games: all.filter((game) => 'progress' in game).sort((a, b) => b.savedAt - a.savedAt),
    damaged: all.filter((game) => 'failure' in game),
    deleted,
    blocked: index === null,
  };
}

/** A listed game's preview, in today's shape. It is empty for a game that does not open. */
export async function previewOf(games: Catalog, { id, game, preview }: ListedGame): Promise<object> {
  if (preview) return preview;
  const saved = await openSavedGame(games, id);
  return saved.ok ? game.preview(publicView(game, saved.value.record)) : {};
}

export async function renameGame(games: Catalog, id: string, name: string): Promise<Result<null>> {
  const saved = await openSavedGame(games, id);
  if (!saved.ok) return saved;
  const { record, missedFrom } = saved.value;
  const result = await saved.value.amend({ ...record, name }, record.entries.length, missedFrom);
  return result === 'stale' ? fail(CHANGED_MEANWHILE) : ok(null);
}
