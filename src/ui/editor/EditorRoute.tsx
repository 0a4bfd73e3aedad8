import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { openWork, useEditor } from '../../store/editor/editor.ts';
import { showTab, TABS, useHand } from '../../store/editor/hand.ts';
import { Loading, Page } from '../kit/Page.tsx';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';
import { EditorScreen } from './EditorScreen.tsx';
import { WorkshopScreen } from './workshop/WorkshopScreen.tsx';
import './editor.css';
import './fields/fields.css';

/** Keeps the tab in the address, so that a reload comes back to it. The key changes if two tabs' work is parted. */
function AddressedEditor(): ReactNode {
  const key = useEditor((editor) => editor.key);
  const tab = useHand((hand) => hand.tab);
  useEffect(() => navigate(PATHS.editor(key ?? '', tab), { replace: true }), [key, tab]);
  return <EditorScreen />;
}

function Work({ workKey, tab }: { workKey: string; tab: string | undefined }): ReactNode {
  const [found, setFound] = useState<boolean | null>(null);
  const arrive = useEffectEvent((opened: boolean) => {
    const wanted = TABS.find((each) => each === tab);
    if (opened && wanted && useEditor.getState().kind === 'scenario') showTab(wanted);
    setFound(opened);
  });
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    void openWork(workKey).then((opened) => signal.aborted || arrive(opened));
    // Another tab may have changed it meanwhile.
    addEventListener('focus', () => void openWork(workKey), { signal });
    return () => leaving.abort();
  }, [workKey]);
  if (found === null) return <Loading />;
  if (found) return <AddressedEditor />;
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

/** `#/editor` lists the player's work, and `#/editor/KEY/TAB` edits one piece of it. */
export default function EditorRoute({ path: [key, tab] }: { path: readonly string[] }): ReactNode {
  return key ? <Work key={key} workKey={key} tab={tab} /> : <WorkshopScreen />;
}
