import { useCallback, useEffect, useState } from 'react';
import type { Design } from '../../../storage/workshop-entry.ts';
import { listWork } from '../../../storage/workshop.ts';
import { workSaved } from '../../../store/editor/editor.ts';

type WorkList = Awaited<ReturnType<typeof listWork>>;

/** Null until it is read. It is read again whenever the player comes back from another tab. */
export function useWorkList(): { list: WorkList | null; refresh: () => void } {
  const [list, setList] = useState<WorkList | null>(null);
  const refresh = useCallback(() => void workSaved().then(listWork).then(setList), []);
  useEffect(() => {
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [refresh]);
  return { list, refresh };
}

export const designsIn = (list: WorkList | null): Design[] =>
  list?.items.flatMap(({ design }) => design ?? []) ?? [];
