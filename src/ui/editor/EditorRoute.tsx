import { useEffect, useEffectEvent, useState, type ComponentType, type ReactNode } from 'react';
import { kindOf } from '../../store/editor/content.ts';
import { plainForm } from '../../store/editor/draft-form.ts';
import { OpenDraft } from '../../store/editor/open-draft.ts';
import { openDrafts } from '../../store/editor/open-drafts.ts';
import { ScenarioEditor } from '../../store/editor/scenario-editor.ts';
import { useApp, type AppParts } from '../app-context.ts';
import { Loading, Page } from '../kit/Page.tsx';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';
import { ScreenContext } from '../screen.ts';
import { plainKindOf } from './designer.ts';
import { EditingContext, useDraft, useDraftState, type Editing } from './editor-context.ts';
import { EditorScreen } from './EditorScreen.tsx';
import { gameEditorFor } from './game-editor.ts';
import { MyWorkScreen } from './my-work/MyWorkScreen.tsx';
import './editor.css';
import './fields/fields.css';

interface Opened extends Editing {
  readonly Screen: ComponentType;
}

async function open(app: AppParts, key: string): Promise<Opened | null> {
  const draft = await openDrafts.open(app.games, key, async (saved) => {
    const plain = await plainKindOf(app, saved.draft.content);
    if (plain) return new OpenDraft(saved, plainForm(plain));
    const { parts, formats } = await gameEditorFor(app.screens, saved.draft.content.format);
    return new ScenarioEditor(saved, parts, formats.scenario);
  });
  if (!draft) return null;
  const plain = await plainKindOf(app, draft.content);
  if (plain) return { draft, game: null, Screen: plain.Screen };
  return { draft, game: await gameEditorFor(app.screens, draft.content.format), Screen: EditorScreen };
}

/** The address holds the tab, so that a reload comes back to it. */
function DraftScreen({ Screen }: Pick<Opened, 'Screen'>): ReactNode {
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
  return <Screen />;
}

/** A screen with no map makes what it can of any tab. */
const hasTab = ({ game, draft }: Editing, tab: string): boolean =>
  !game || (kindOf(draft.content) === 'scenario' && Object.hasOwn(game.parts.tabs, tab));

function DraftRoute({ draftKey, tab }: { draftKey: string; tab: string | undefined }): ReactNode {
  const app = useApp();
  const [editing, setEditing] = useState<Opened | null | 'loading'>('loading');
  const arrive = useEffectEvent((opened: Opened | null) => {
    if (opened && tab && hasTab(opened, tab)) opened.draft.showTab(tab);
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
      <ScreenContext value={editing.game?.screen ?? null}>
        <EditingContext value={editing}>
          <DraftScreen Screen={editing.Screen} />
        </EditingContext>
      </ScreenContext>
    );
  return (
    <Page title="This work cannot be opened">
      <p role="alert">It may have been deleted or damaged, or made in another browser.</p>
      <p>
        <a className="button" href={PATHS.myWork}>
          My work
        </a>
      </p>
    </Page>
  );
}

/** `#/editor` lists the player's work, and `#/editor/KEY/TAB` edits one draft. */
export default function EditorRoute({ path: [key, tab] }: { path: readonly string[] }): ReactNode {
  return key ? <DraftRoute key={key} draftKey={key} tab={tab} /> : <MyWorkScreen />;
}
