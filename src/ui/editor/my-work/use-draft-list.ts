import { useCallback, useEffect, useState } from 'react';
import { listDeletedDrafts, type DeletedDraft } from '../../../storage/deleted-drafts.ts';
import type { DraftContent } from '../../../storage/draft-entry.ts';
import { listDrafts, onDraftsChanged, type DraftList } from '../../../storage/drafts.ts';
import { openDrafts } from '../../../store/editor/open-drafts.ts';
import { useApp } from '../../app-context.ts';

type ListWithDeleted = DraftList & { readonly deleted: readonly DeletedDraft[] };

/** Null until it is read, and read again whenever another tab changes a draft. With `format`, it has only those. */
export function useDraftList(format?: string): { list: ListWithDeleted | null; refresh: () => void } {
  const { games } = useApp();
  const [list, setList] = useState<ListWithDeleted | null>(null);
  const refresh = useCallback(() => {
    const wanted = (other: string): boolean => other === (format ?? other);
    void openDrafts
      .saved()
      .then(() => Promise.all([listDrafts(games, wanted), format ? [] : listDeletedDrafts()]))
      .then(([drafts, deleted]) => setList({ ...drafts, deleted }));
  }, [games, format]);
  useEffect(() => {
    refresh();
    return onDraftsChanged(refresh);
  }, [refresh]);
  return { list, refresh };
}

export const contentsIn = (list: DraftList | null): DraftContent[] =>
  list?.drafts.map(({ content }) => content) ?? [];
