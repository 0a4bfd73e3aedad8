import { useCallback, useSyncExternalStore } from 'react';
import { known } from '../../../../core/known.ts';
import { plainForm } from '../../../../store/editor/draft-form.ts';
import { OpenDraft, type DraftState } from '../../../../store/editor/open-draft.ts';
import { openDrafts } from '../../../../store/editor/open-drafts.ts';
import { useApp } from '../../../../ui/app-context.ts';
import { plainKindOf } from '../../../../ui/editor/designer.ts';
import { useLoaded } from '../../../../ui/kit/use-loaded.ts';

const never = (): (() => void) => () => undefined;

/** The workshop's own open draft, so that a change here is saved and undone just as one there is. Null until it opens. */
export function useOwnDraft(key: string | null): { draft: OpenDraft; state: DraftState } | null {
  const app = useApp();
  const draft = useLoaded(
    useCallback(async () => {
      if (key === null) return null;
      return openDrafts.open(app.games, key, async (saved) => {
        const kind = await plainKindOf(app, saved.draft.content);
        return new OpenDraft(saved, plainForm(known(kind ?? undefined, 'design or army')));
      });
    }, [app, key]),
  );
  const state = useSyncExternalStore(draft?.store.subscribe ?? never, () => draft?.state);
  return draft && state ? { draft, state } : null;
}
