import type { Catalog } from '../../core/catalog.ts';
import { isObject } from '../../core/data.ts';
import type { Game } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import { sameData } from '../../core/same-data.ts';
import { fitName } from '../../files/limits.ts';
import type { GameRecord } from '../../match/record.ts';
import { deleteDraft, restoreDraft } from '../deleted-drafts.ts';
import { restoreGame } from '../deleted-games.ts';
import { draftDatabase } from '../draft-database.ts';
import { createGame, openSavedGame } from '../games.ts';
import { announcePreference, readPreference, writePreference, type Preference } from '../preferences.ts';
import { continueWith, kinshipTo, receiveGame } from '../receive-game.ts';
import { placementOf, type Draft } from '../draft-entry.ts';
import { loadDraft, saveDraft } from '../drafts.ts';
import type { GameItem, Item } from './manifest.ts';

/** `restored`: the list has changed. `present`: it had this already. `newer`: it has a newer draft, which stays. */
export type Merged = 'restored' | 'present' | 'newer';

/** A game keeps its id, and so its address. One that has gone another way here is kept beside the backup's. */
export async function mergeGame(
  games: Catalog,
  game: Game,
  record: GameRecord,
  item: GameItem,
): Promise<Result<Merged>> {
  const found = await openSavedGame(games, item.id);
  const missing = !found.ok && found.error.code === 'missing';
  // It may have been deleted since.
  if (missing) await restoreGame(item.id);
  const here = missing ? await openSavedGame(games, item.id) : found;
  if (!here.ok && here.error.code === 'missing') {
    await createGame(game, record, item);
    return ok('restored');
  }
  const kinship = here.ok ? await kinshipTo(here.value, record) : 'unrelated';
  if (kinship === 'same' || kinship === 'earlier') return ok(missing ? 'restored' : 'present');
  const received = await (here.ok && kinship === 'later'
    ? continueWith(here.value, record)
    : receiveGame(games, game, record));
  if (!received.ok) return received;
  return ok(['same', 'earlier'].includes(received.value.kinship) ? 'present' : 'restored');
}

const outline = ({ content, scan }: Draft): unknown => [
  content,
  scan && [placementOf(scan), scan.image.size],
];

/** The same version always gets the same key, so a second restore adds nothing. */
const keyApart = (key: string, savedAt: number): string => `${key}-${savedAt.toString(36)}`;

async function keepAsDeleted(key: string, draft: Draft, savedAt: number): Promise<void> {
  const content = { ...draft.content, name: fitName(draft.content.name, ' (older)') };
  const apart = keyApart(key, savedAt);
  const { outcome } = await saveDraft({ key: apart, revision: 0, draft: { ...draft, content } }, savedAt);
  if (outcome !== 'changed-elsewhere') await deleteDraft(apart);
}

/**
 * Of two versions the newer takes the draft's place, and the older goes to the recently deleted.
 * `written` is the content as the backup has it, before the reader tidied it.
 */
export async function mergeDraft(
  games: Catalog,
  draft: Draft,
  written: unknown,
  { id: key, savedAt }: Item,
): Promise<Merged> {
  const found = await loadDraft(games, key);
  const here = found ?? ((await restoreDraft(key)) ? await loadDraft(games, key) : null);
  if (here) {
    const content = sameData(here.draft.content, written) ? here.draft.content : draft.content;
    if (sameData(outline(here.draft), outline({ ...draft, content }))) return found ? 'present' : 'restored';
    const ours = here.savedAt ?? Infinity;
    if (ours >= savedAt) {
      await keepAsDeleted(key, draft, savedAt);
      return found ? 'newer' : 'restored';
    }
    await keepAsDeleted(key, here.draft, ours);
  }
  const { outcome } = await saveDraft({ key, revision: here?.revision ?? 0, draft }, savedAt);
  // What has the key is damaged, or another tab has just changed it.
  if (outcome === 'changed-elsewhere')
    await saveDraft({ key: keyApart(key, savedAt), revision: 0, draft }, savedAt);
  draftDatabase.changes.tellAllTabs(key);
  return 'restored';
}

const isFinished = (value: unknown): boolean => isObject(value) && value.finished === true;

/** Each field goes to whichever wrote it last, but a lesson that either has finished stays finished. False if storage refuses. */
export function mergePreference(key: string, theirs: Preference): boolean {
  const ours = readPreference(key);
  const time = ({ changedAt }: Preference, field: string): number => Number(changedAt[field]) || 0;
  const fields = Object.keys(theirs.state);
  const merged = (field: string): unknown => {
    const isNews = !Object.hasOwn(ours.state, field) || time(theirs, field) > time(ours, field);
    const [value, other] = isNews
      ? [theirs.state[field], ours.state[field]]
      : [ours.state[field], theirs.state[field]];
    return isObject(value) && isFinished(other) ? { ...value, finished: true } : value;
  };
  const written = writePreference(key, {
    state: Object.fromEntries(fields.map((field) => [field, merged(field)])),
    changedAt: Object.fromEntries(
      fields.map((field) => [field, Math.max(time(ours, field), time(theirs, field))]),
    ),
  });
  announcePreference(key);
  return written;
}
