import { useCallback, useEffect, useState } from 'react';
import { listDeletedDrafts, type DeletedDraft } from '../../../storage/deleted-drafts.ts';
import { listDrafts, onDraftsChanged, type DraftList } from '../../../storage/workshop.ts';
import { isDesign, type Design } from '../../../store/editor/designs.ts';
import { workSaved } from '../../../store/editor/editor.ts';
import { useApp } from '../../app-context.ts';

type WorkList = DraftList & { readonly deleted: readonly DeletedDraft[] };

/** Null until it is read. It is read again whenever another tab changes a draft. */
export function useWorkList(): { list: WorkList | null; refresh: () => void } {
  const { games } = useApp();
  const [list, setList] = useState<WorkList | null>(null);
  const refresh = useCallback(() => {
    void workSaved()
      .then(() => Promise.all([listDrafts(games), listDeletedDrafts()]))
      .then(([drafts, deleted]) => setList({ ...drafts, deleted }));
  }, [games]);
  useEffect(() => {
    refresh();
    return onDraftsChanged(refresh);
  }, [refresh]);
  return { list, refresh };
}

export const designsIn = (list: WorkList | null): Design[] =>
  list?.drafts.map(({ content }) => content).filter(isDesign) ?? [];
