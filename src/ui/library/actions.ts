import { create } from 'zustand';
import type { Result } from '../../core/result.ts';
import { fitName } from '../../files/limits.ts';
import { fileNameFor } from '../../files/write.ts';
import { SALVAGE_RULES } from '../../games/salvage-wars/rules/contract.ts';
import { tellAllTabs } from '../../storage/changes.ts';
import { createGame, openSavedGame } from '../../storage/games.ts';
import { recoverable, remainsOf } from '../../storage/rescue.ts';
import { deleteGame, renameGame, type Restore } from '../../storage/shelf.ts';
import { notify } from '../../store/notices.ts';
import { download } from '../kit/download.ts';
import { exportGame } from '../play/export-game.ts';

interface Deleted {
  readonly id: string;
  readonly name: string;
  readonly restore: Restore;
}

/** What can still be brought back. It lasts as long as the tab. */
export const useDeleted = create<{ deleted: readonly Deleted[] }>()(() => ({ deleted: [] }));

/** Goes on with a result, or says why not. The list is read again, as the game may have turned out damaged. */
async function attempt<T>(id: string, work: Promise<Result<T>>, next?: (value: T) => unknown): Promise<void> {
  const result = await work;
  if (result.ok) {
    await next?.(result.value);
  } else {
    notify({ tone: 'problem', text: result.error.message });
    tellAllTabs(id);
  }
}

export const rename = (id: string, name: string): Promise<void> => attempt(id, renameGame(id, name));

export const duplicate = (id: string): Promise<void> =>
  attempt(id, openSavedGame(id), ({ record }) =>
    createGame({ ...record, name: fitName(record.name, ' (copy)') }),
  );

export const exportSaved = (id: string): Promise<void> =>
  attempt(id, openSavedGame(id), ({ record }) => exportGame(SALVAGE_RULES, record));

export const exportDamaged = (id: string, name: string): Promise<void> =>
  attempt(id, remainsOf(id), (text) => download(fileNameFor(`damaged ${name}`, 'game'), text));

export const recover = (id: string): Promise<void> =>
  attempt(id, recoverable(id), (record) =>
    createGame({ ...record, name: fitName(record.name, ' (recovered)') }),
  );

export function forget(id: string): void {
  useDeleted.setState(({ deleted }) => ({ deleted: deleted.filter((game) => game.id !== id) }));
}

export const remove = (id: string, name: string): Promise<void> =>
  attempt(id, deleteGame(id), (restore) =>
    useDeleted.setState(({ deleted }) => ({
      // A double click deletes twice, and the second time finds nothing to bring back.
      deleted: deleted.some((game) => game.id === id) ? deleted : [{ id, name, restore }, ...deleted],
    })),
  );

export const undoDelete = ({ id, restore }: Deleted): Promise<void> =>
  attempt(id, restore(), () => forget(id));
