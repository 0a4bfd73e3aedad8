import { strToU8, zipSync, type Zippable } from 'fflate';
import type { Catalog } from '../../core/catalog.ts';
import { recordText } from '../../match/record-text.ts';
import { listGames } from '../game-list.ts';
import { openSavedGame } from '../games.ts';
import { preferenceKeys, readPreference } from '../preferences.ts';
import { remainsOf } from '../rescue.ts';
import { placementOf } from '../draft-entry.ts';
import { listDrafts, loadDraft } from '../drafts.ts';
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  MANIFEST,
  type DraftItem,
  type GameItem,
  type Manifest,
} from './manifest.ts';

export interface Backup {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly games: number;
  readonly drafts: number;
  /** How many games and drafts could not be read. The archive holds what is left of them, which a restore passes over. */
  readonly damaged: number;
  /** Storage could not be read, so the backup holds only what this tab does. */
  readonly blocked: boolean;
}

/** One zip archive of every game, draft, scan and preference, with what only this tab holds too. */
export async function makeBackup(catalog: Catalog): Promise<Backup> {
  const files: Zippable = {};
  const add = (path: string, text: string): string => {
    files[path] = strToU8(text);
    return path;
  };
  const [gameList, draftList] = await Promise.all([listGames(catalog), listDrafts(catalog)]);

  const games: GameItem[] = [];
  const damagedGames = gameList.damaged.map(({ id }) => id);
  for (const { id, savedAt, playTest } of gameList.games) {
    const saved = await openSavedGame(catalog, id);
    if (!saved.ok) damagedGames.push(id);
    else
      games.push({
        id,
        savedAt,
        playTest,
        file: add(`games/${id}.json`, recordText(saved.value.game.rules, saved.value.record)),
      });
  }
  for (const id of damagedGames) {
    const remains = await remainsOf(id);
    if (remains.ok) add(`damaged/${id}.json`, remains.value);
  }

  const drafts: DraftItem[] = [];
  for (const { key: id, content, errors, savedAt } of draftList.drafts) {
    const file = add(`drafts/${id}.json`, JSON.stringify(content));
    const traced = (await loadDraft(catalog, id))?.draft.scan ?? null;
    const scan = traced && { file: `scans/${id}`, type: traced.image.type, placement: placementOf(traced) };
    // A picture is compressed already.
    if (traced && scan) files[scan.file] = [new Uint8Array(await traced.image.arrayBuffer()), { level: 0 }];
    drafts.push({ id, file, savedAt: savedAt ?? Date.now(), errors, scan });
  }
  for (const { key, remains } of draftList.damaged) add(`damaged/${key}.json`, remains);

  const preferences = Object.fromEntries(preferenceKeys().map((key) => [key, readPreference(key)]));
  const manifest: Manifest = { format: BACKUP_FORMAT, version: BACKUP_VERSION, games, drafts, preferences };
  return {
    bytes: zipSync({ [MANIFEST]: strToU8(JSON.stringify(manifest, null, 2)), ...files }, { level: 3 }),
    games: games.length,
    drafts: drafts.length,
    damaged: damagedGames.length + draftList.damaged.length,
    blocked: gameList.blocked || draftList.blocked,
  };
}
