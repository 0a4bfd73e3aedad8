import type { Catalog } from '../../core/catalog.ts';
import { count } from '../../core/text.ts';
import { fileNameFor } from '../../files/write.ts';
import { writeAnyFile } from '../../match/read-file.ts';
import type { DraftContent } from '../../storage/draft-entry.ts';
import { kindOf } from '../../store/editor/content.ts';
import { notify } from '../../store/notices.ts';
import { download } from '../kit/download.ts';

export async function exportDraft(games: Catalog, content: DraftContent, errors: number): Promise<void> {
  download(fileNameFor(content.name, kindOf(content)), await writeAnyFile(games, content));
  if (errors > 0)
    notify({
      tone: 'info',
      text: `This draft has ${count(errors, 'error')}. Its file opens in the editor, but cannot be played yet.`,
    });
}
