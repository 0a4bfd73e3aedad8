import { create } from 'zustand';
import { fail, type Result } from '../../core/result.ts';
import { messageOf } from '../../core/text.ts';
import { LIMITS, MEGABYTES } from '../../files/limits.ts';
import type { ReadFile } from '../../games/salvage-wars/files/read/read-file.ts';
import { notify } from '../../store/notices.ts';
import type { AppParts } from '../app-context.ts';
import { importGame } from './import.ts';

async function read(file: File): Promise<Result<ReadFile>> {
  if (file.size > LIMITS.bytes)
    return fail({ code: 'over-limit', message: `It is larger than the limit of ${MEGABYTES}.` });
  try {
    const [bytes, { readFile }] = await Promise.all([
      file.arrayBuffer(),
      import('../../games/salvage-wars/files/read/read-file.ts'),
    ]);
    return readFile(new Uint8Array(bytes), { draft: true });
  } catch (error) {
    return fail({ code: 'unreadable', message: `The browser could not read it. ${messageOf(error)}` });
  }
}

async function importFile({ screens }: AppParts, file: File): Promise<void> {
  const result = await read(file);
  if (!result.ok) notify({ tone: 'problem', text: `${file.name} was not imported. ${result.error.message}` });
  else if (result.value.kind === 'game') await importGame(result.value.value);
  else await (await import('../editor/new-draft.ts')).importDraft(screens, result.value.value);
}

/** How many imports are under way. A very long game takes a few seconds. */
export const useImporting = create<number>()(() => 0);

/** Takes each file where it belongs: a game to the saved games, and anything else to the editor. */
export async function importFiles(app: AppParts, files: readonly File[]): Promise<void> {
  useImporting.setState((imports) => imports + 1);
  try {
    for (const file of files) await importFile(app, file);
  } finally {
    useImporting.setState((imports) => imports - 1);
  }
}
