import type { Catalog } from '../../core/catalog.ts';
import { count } from '../../core/text.ts';
import { fileNameFor } from '../../files/write.ts';
import { writeAnyFile } from '../../match/read-file.ts';
import type { DraftContent } from '../../storage/draft-entry.ts';
import { kindOf } from '../../store/editor/content.ts';
import { notify } from '../../store/notices.ts';
import { download } from '../kit/download.ts';

/** An error bars these from play. A game's other kinds, such as armies, may be let in with theirs. */
const TABLE_KINDS = ['map', 'scenario', 'ruleset'];

export async function exportDraft(games: Catalog, content: DraftContent, errors: number): Promise<void> {
  download(fileNameFor(content.name, kindOf(content)), await writeAnyFile(games, content));
  if (errors === 0) return;
  const text = TABLE_KINDS.includes(kindOf(content))
    ? `This draft has ${count(errors, 'error')}. Its file opens in the editor, but cannot be played yet.`
    : `This ${kindOf(content)} has ${count(errors, 'error')}. Its file opens, but only a battle that allows broken rules will take it.`;
  notify({ tone: 'info', text });
}
