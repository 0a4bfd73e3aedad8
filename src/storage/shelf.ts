import { fail, ok, type Failure, type Result } from '../core/result.ts';
import type { Scenario } from '../games/salvage-wars/rules/scenario.ts';
import { detailsOf, type GameDetails } from '../match/record.ts';
import { tellAllTabs } from './changes.ts';
import { putRows, takeRows, transact } from './database.ts';
import { decodeHeader, decodeStart, lastStateOf } from './decode.ts';
import { faults, openSavedGame, UNAVAILABLE } from './games.ts';
import { fieldsOf, glanceAt, type Header, type Preview } from './layout.ts';
import { backlogs, type Backlog } from './writer.ts';

export interface ListedGame extends GameDetails {
  readonly id: string;
  readonly savedAt: number;
  readonly scenario: Scenario;
  readonly glance: Preview;
  /** Some of it is in this tab alone. */
  readonly unsaved: boolean;
}

export interface DamagedGame {
  readonly id: string;
  readonly name: string | null;
  readonly fault: Failure;
}

export interface Shelf {
  /** The last played comes first. */
  readonly games: readonly ListedGame[];
  readonly damaged: readonly DamagedGame[];
  /** Storage could not be read, so only this tab's games are listed. */
  readonly blocked: boolean;
}

function storedIds(): Promise<string[]> {
  return transact('readonly', async (transaction) => {
    const stores = [transaction.objectStore('headers'), transaction.objectStore('starts')];
    return [...new Set((await Promise.all(stores.map((store) => store.getAllKeys()))).flat())];
  });
}

/** Each game has a transaction of its own, so that one which cannot be read fails alone. */
async function listStored(id: string): Promise<ListedGame | DamagedGame> {
  const [headerRow, startRow] = await transact('readonly', (transaction) =>
    Promise.all([transaction.objectStore('headers').get(id), transaction.objectStore('starts').get(id)]),
  ).catch(() => []);
  const name: unknown = fieldsOf<Header>(headerRow)?.details?.name;
  const damaged = (fault: Failure): DamagedGame => ({
    id,
    name: typeof name === 'string' ? name : null,
    fault,
  });
  const [start, header, fault] = [decodeStart(startRow), decodeHeader(headerRow), faults.get(id)];
  if (!start.ok) return damaged(start.error);
  if (!header.ok) return damaged(header.error);
  if (fault) return damaged(fault);
  const { details, savedAt, glance } = header.value;
  return { ...details, id, savedAt, glance, scenario: start.value.scenario, unsaved: false };
}

const listBacklog = ({ writer, record, state, at }: Backlog): ListedGame => ({
  ...detailsOf(record),
  id: writer.id,
  savedAt: at,
  glance: glanceAt(state),
  scenario: record.scenario,
  unsaved: true,
});

/** It first tries again to store the unsaved games, as deleting others may have made room. */
export async function listGames(): Promise<Shelf> {
  await Promise.all(Array.from(backlogs.values(), ({ writer }) => writer.catchUp()));
  const ids = await storedIds().catch(() => null);
  const stored = await Promise.all((ids ?? []).filter((id) => !backlogs.has(id)).map(listStored));
  const all = [...stored, ...Array.from(backlogs.values(), listBacklog)];
  return {
    games: all.filter((game) => 'glance' in game).sort((a, b) => b.savedAt - a.savedAt),
    damaged: all.filter((game) => 'fault' in game),
    blocked: ids === null,
  };
}

export async function renameGame(id: string, name: string): Promise<Result<null>> {
  const game = await openSavedGame(id);
  if (!game.ok) return game;
  const { record } = game.value;
  const result = await game.value.save({ ...record, name }, record.entries.length, lastStateOf(record));
  tellAllTabs(id);
  if (result !== 'stale') return ok(null);
  return fail({ code: 'stale', message: 'Another tab changed this game just then. Try again.' });
}

/** Puts a deleted game back. It fails, and may be tried again, if there is no room. */
export type Restore = () => Promise<Result<null>>;

/** The space is freed at once. What the game held stays in memory for as long as the `Restore` is kept. */
export async function deleteGame(id: string): Promise<Result<Restore>> {
  const backlog = backlogs.get(id);
  const rows = await takeRows(id).catch(() => null);
  if (!rows && !backlog) return fail(UNAVAILABLE);
  backlogs.delete(id);
  // On its own, because full storage refuses any transaction that adds something.
  await transact('readwrite', (transaction) =>
    transaction.objectStore('deletions').put(Date.now(), id),
  ).catch(() => null);
  tellAllTabs(id);

  return ok(async () => {
    const restored = await transact(
      'readwrite',
      async (transaction) => {
        await transaction.objectStore('deletions').delete(id);
        const back = await transaction.objectStore('headers').getKey(id);
        if (rows && !back) await putRows(transaction, id, rows);
        return true;
      },
      rows?.entries.length,
    ).catch(() => false);
    if (backlog) backlogs.set(id, backlog);
    tellAllTabs(id);
    if (restored || backlog) return ok(null);
    return fail({ code: 'full', message: 'The browser’s storage has no room to put this game back.' });
  });
}
