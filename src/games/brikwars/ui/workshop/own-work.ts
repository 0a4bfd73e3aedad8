import { hasFormat } from '../../../../storage/draft-entry.ts';
import { contentsIn, useDraftList } from '../../../../ui/editor/my-work/use-draft-list.ts';
import type { Design } from '../../rules/design/design.ts';

/** The player's saved designs, the newest first. */
export function useOwnDesigns(): Design[] {
  const { list } = useDraftList('brikwars/design');
  return contentsIn(list).filter((content) => hasFormat<Design>(content, 'brikwars/design'));
}
