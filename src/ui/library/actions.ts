import { create } from 'zustand';
import type { Catalog } from '../../core/catalog.ts';
import type { Result } from '../../core/result.ts';
import { fitName } from '../../files/limits.ts';
import { fileNameFor } from '../../files/write.ts';
import { deleteGame, purgeGame, restoreGame } from '../../storage/deleted-games.ts';
import { renameGame } from '../../storage/game-list.ts';
import { gameDatabase } from '../../storage/game-rows.ts';
import { createGame, openSavedGame } from '../../storage/games.ts';
import { recoverable, remainsOf } from '../../storage/rescue.ts';
import { mended, notify } from '../../store/notices.ts';
import { download } from '../kit/download.ts';
import { exportGame } from '../play/export-game.ts';

/** The id of the game that was deleted last, for as long as its Undo is on offer. */
export const useJustDeleted = create<string | null>()(() => null);

/** Goes on with a result, or says why not. The list is read again, as the game may have turned out damaged. */
async function attempt<T>(id: string, work: Promise<Result<T>>, next?: (value: T) => unknown): Promise<void> {
  const result = await work;
  if (result.ok) {
    mended(`game ${id}`);
    await next?.(result.value);
  } else {
    notify({ tone: 'problem', topic: `game ${id}`, text: result.error.message });
    gameDatabase.changes.tellAllTabs(id);
  }
}

export const rename = (games: Catalog, id: string, name: string): Promise<void> =>
  attempt(id, renameGame(games, id, name));

export const duplicate = (games: Catalog, id: string): Promise<void> =>
  attempt(id, openSavedGame(games, id), ({ game, record }) =>
    createGame(game, { ...record, name: fitName(record.name, ' (copy)') }),
  );

export const exportSaved = (games: Catalog, id: string): Promise<void> =>
  attempt(id, openSavedGame(games, id), ({ game, record }) => exportGame(game.rules, record));

export const exportDamaged = (id: string, name: string): Promise<void> =>
  attempt(id, remainsOf(id), (text) => download(fileNameFor(`damaged ${name}`, 'game'), text));

export const recover = (games: Catalog, id: string): Promise<void> =>
  attempt(id, recoverable(games, id), ({ game, record }) =>
    createGame(game, { ...record, name: fitName(record.name, ' (recovered)') }),
  );

export const remove = (id: string): Promise<void> =>
  attempt(id, deleteGame(id), () => useJustDeleted.setState(id));

export const restore = (id: string): Promise<void> => attempt(id, restoreGame(id));

export const purge = (id: string): Promise<void> => attempt(id, purgeGame(id));
