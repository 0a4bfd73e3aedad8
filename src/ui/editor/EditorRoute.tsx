import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { kindOf } from '../../store/editor/content.ts';
import { openDrafts } from '../../store/editor/open-drafts.ts';
import { useApp, type AppParts } from '../app-context.ts';
import { Loading, Page } from '../kit/Page.tsx';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';
import { ScreenContext } from '../screen.ts';
import { EditingContext, useDraft, useDraftState, useGameEditor, type Editing } from './editor-context.ts';
import { EditorScreen } from './EditorScreen.tsx';
import { gameEditorFor, openWith } from './game-editor.ts';
import { WorkshopScreen } from './workshop/WorkshopScreen.tsx';
import './editor.css';
import './fields/fields.css';

async function open({ games, screens }: AppParts, key: string): Promise<Editing | null> {
  const draft = await openDrafts.open(games, key, async (saved) =>
    openWith(await gameEditorFor(screens, saved.draft.content.format), saved),
  );
  return draft && { draft, game: await gameEditorFor(screens, draft.content.format) };
}

/** The address holds the tab, so that a reload comes back to it. */
function DraftScreen(): ReactNode {
  const draft = useDraft();
  const { games } = useApp();
  const key = useDraftState((state) => state.key);
  const tab = useDraftState((state) => state.tab);
  useEffect(() => navigate(PATHS.editor(key, tab), { replace: true }), [key, tab]);
  useEffect(() => {
    const catchUp = (): void => void draft.catchUp(games);
    addEventListener('focus', catchUp);
    return () => removeEventListener('focus', catchUp);
  }, [draft, games]);
  const Screen = useGameEditor().parts.plainScreens?.[kindOf(draft.content)] ?? EditorScreen;
  return <Screen />;
}

function DraftRoute({ draftKey, tab }: { draftKey: string; tab: string | undefined }): ReactNode {
  const app = useApp();
  const [editing, setEditing] = useState<Editing | null | 'loading'>('loading');
  const arrive = useEffectEvent((opened: Editing | null) => {
    if (
      opened &&
      tab &&
      kindOf(opened.draft.content) === 'scenario' &&
      Object.hasOwn(opened.game.parts.tabs, tab)
    )
      opened.draft.showTab(tab);
    setEditing(opened);
  });
  useEffect(() => {
    let left = false;
    open(app, draftKey).then(
      (opened) => left || arrive(opened),
      // Thrown while rendering, a script that failed to load reaches the page's own boundary.
      (error: unknown) =>
        setEditing(() => {
          throw error;
        }),
    );
    return () => void (left = true);
  }, [app, draftKey]);
  if (editing === 'loading') return <Loading />;
  if (editing)
    return (
      <ScreenContext value={editing.game.screen}>
        <EditingContext value={editing}>
          <DraftScreen />
        </EditingContext>
      </ScreenContext>
    );
  return (
    <Page title="This work cannot be opened">
      <p role="alert">It may have been deleted or damaged, or made in another browser.</p>
      <p>
        <a className="button" href={PATHS.workshop}>
          My work
        </a>
      </p>
    </Page>
  );
}

/** `#/editor` lists the player's work, and `#/editor/KEY/TAB` edits one draft. */
export default function EditorRoute({ path: [key, tab] }: { path: readonly string[] }): ReactNode {
  return key ? <DraftRoute key={key} draftKey={key} tab={tab} /> : <WorkshopScreen />;
}
