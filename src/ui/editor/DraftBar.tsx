import type { ReactNode } from 'react';
import type { SaveState } from '../../store/editor/autosave.ts';
import { countErrors } from '../../store/editor/content.ts';
import { openRule } from '../../store/help.ts';
import { useApp } from '../app-context.ts';
import { greyed } from '../kit/greyed.ts';
import { Icon, IconButton } from '../kit/Icon.tsx';
import { PATHS } from '../paths.ts';
import { useDraft, useDraftState } from './editor-context.ts';
import { exportDraft } from './export-draft.ts';

const SAVE_STATES: Readonly<Record<SaveState, string>> = {
  saved: 'Saved',
  saving: 'Saving…',
  full: 'Not saved',
  blocked: 'Not saved',
};

/** It stays up while a retry is under way, or the screen would jump with every edit. */
function StorageWarning(): ReactNode {
  const failure = useDraftState((state) => state.saveFailure);
  if (!failure) return null;
  return (
    <p className="editor-warning" role="alert">
      This browser’s storage is {failure}, so your changes last only while this tab is open. Export them to
      keep them.
    </p>
  );
}

interface Props {
  readonly onKeys: () => void;
  /** The list that the draft belongs to. */
  readonly back?: { readonly address: string; readonly name: string };
  /** This kind of draft's own buttons. */
  readonly children?: ReactNode;
}

const MY_WORK = { address: PATHS.myWork, name: 'My work' };

/** The bar over any kind of draft. */
export function DraftBar({ onKeys, back = MY_WORK, children }: Props): ReactNode {
  const draft = useDraft();
  const { games } = useApp();
  const name = useDraftState(() => draft.content.name);
  const saveText = useDraftState(({ saveState, unentered }) =>
    unentered && saveState === 'saved' ? 'Not entered' : SAVE_STATES[saveState],
  );
  const canUndo = useDraftState(({ past }) => past.length > 0);
  const canRedo = useDraftState(({ future }) => future.length > 0);
  return (
    <>
      <header className="bar editor-bar">
        <a className="button quiet" href={back.address} aria-label={back.name}>
          <Icon name="back" /> <span className="roomy-only">{back.name}</span>
        </a>
        <h1>{name.trim() || 'Untitled'}</h1>
        <span className="muted small" data-testid="save-state">
          {saveText}
        </span>
        <IconButton
          icon="undo"
          label="Undo"
          data-repeats
          {...greyed(!canUndo && 'Nothing to undo yet.', 'Undo')}
          onClick={() => draft.undo()}
        />
        <IconButton
          icon="redo"
          label="Redo"
          data-repeats
          {...greyed(!canRedo && 'Nothing to redo.', 'Redo')}
          onClick={() => draft.redo()}
        />
        <div className="editor-actions">
          <IconButton icon="book" label="Rules" onClick={() => openRule()} />
          <button className="icon-button roomy-only" aria-label="Keys" data-tip="Keys (?)" onClick={onKeys}>
            ?
          </button>
          <button onClick={() => void exportDraft(games, draft.content, countErrors(draft.state.problems))}>
            Export
          </button>
          {children}
        </div>
      </header>
      <StorageWarning />
    </>
  );
}
