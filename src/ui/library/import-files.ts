import { create } from 'zustand';
import { fail, ok, type Result } from '../../core/result.ts';
import { messageOf } from '../../core/text.ts';
import { LIMITS, MEGABYTES } from '../../files/limits.ts';
import { mended, notify } from '../../store/notices.ts';
import { isLoadError, NOT_LOADED } from '../../store/page-errors.ts';
import type { AppParts } from '../app-context.ts';

/** A backup is a zip archive, and every one of those starts so. */
const isArchive = async (file: File): Promise<boolean> => (await file.slice(0, 4).text()) === 'PK\x03\x04';

/** Resolves to what the player should know about a file that was imported all the same. */
async function importFile(app: AppParts, file: File): Promise<Result<readonly string[]>> {
  const { games } = app;
  if (await isArchive(file)) return (await import('./backup.ts')).restoreFrom(games, file);
  if (file.size > LIMITS.bytes)
    return fail({ code: 'over-limit', message: `It is larger than the limit of ${MEGABYTES}.` });
  const [bytes, { readAnyFile, isKind }] = await Promise.all([
    file.arrayBuffer(),
    import('../../match/read-file.ts'),
  ]);
  const read = await readAnyFile(games, new Uint8Array(bytes), { draft: true });
  if (!read.ok) return read;
  const { warnings } = read.value;
  if (isKind(read.value, 'game')) {
    const imported = await (await import('./import.ts')).importGame(games, read.value.game, read.value.value);
    return imported.ok ? ok(warnings) : imported;
  }
  await (await import('../editor/new-draft.ts')).importDraft(app, read.value.value);
  return ok(warnings);
}

function unreadable(error: unknown): Result<never> {
  const message = isLoadError(error) ? NOT_LOADED : `The browser could not read it. ${messageOf(error)}`;
  return fail({ code: 'unreadable', message });
}

/** How many imports are under way. A very long game takes a few seconds. */
export const useImporting = create<number>()(() => 0);

const topicOf = ({ name }: File): string => `import ${name}`;

/** The topic of the last import, if that was of one file. The next import is the second try, whatever its name. */
let lastAlone: string | null = null;

/** Takes each file where it belongs: a game to the saved games, a backup to all it came from, and the rest to the editor. */
export async function importFiles(app: AppParts, files: readonly File[]): Promise<void> {
  const [first, second] = files;
  if (!first) return;
  for (const topic of [lastAlone ?? [], files.map(topicOf)].flat()) mended(topic);
  lastAlone = second ? null : topicOf(first);
  useImporting.setState((imports) => imports + 1);
  for (const file of files) {
    const result = await importFile(app, file).catch(unreadable);
    const news = result.ok ? result.value.join(' ') : result.error.message;
    const text = `${file.name}${result.ok ? ':' : ' was not imported.'} ${news}`;
    if (news) notify({ tone: 'problem', topic: topicOf(file), text });
  }
  useImporting.setState((imports) => imports - 1);
}
