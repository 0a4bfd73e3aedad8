import type { ReactNode } from 'react';
import type { SaveState } from '../../store/editor/autosave.ts';
import { designOf, faultsIn } from '../../store/editor/designs.ts';
import { redo, undo, useEditor } from '../../store/editor/editor.ts';
import { openRule } from '../../store/help.ts';
import { Icon, IconButton } from '../kit/Icon.tsx';
import { PATHS } from '../paths.ts';
import { ensurePlayable, exportOpenWork, playTest } from './actions.ts';

const SAVE_STATES: Readonly<Record<SaveState, string>> = {
  saved: 'Saved',
  saving: 'Saving…',
  full: 'Not saved',
  blocked: 'Not saved',
};

export function EditorBar({ onBalance, onKeys }: { onBalance: () => void; onKeys: () => void }): ReactNode {
  const name = useEditor(({ scenario, kind }) => designOf(scenario, kind).name);
  const saveState = useEditor((editor) => editor.saveState);
  const canUndo = useEditor(({ past }) => past.length > 0);
  const canRedo = useEditor(({ future }) => future.length > 0);
  const faulty = useEditor(({ problems }) => faultsIn(problems) > 0);
  return (
    <header className="bar editor-bar">
      <a className="button quiet" href={PATHS.workshop} aria-label="My work">
        <Icon name="back" /> <span className="roomy-only">My work</span>
      </a>
      <h1>{name.trim() || 'Untitled'}</h1>
      <span className="muted small" data-testid="save-state">
        {SAVE_STATES[saveState]}
      </span>
      <IconButton icon="undo" label="Undo" aria-disabled={!canUndo} onClick={undo} />
      <IconButton icon="redo" label="Redo" aria-disabled={!canRedo} onClick={redo} />
      <div className="editor-actions">
        <IconButton icon="book" label="Rules" onClick={() => openRule()} />
        <button className="icon-button roomy-only" aria-label="Keys" data-tip="Keys (?)" onClick={onKeys}>
          ?
        </button>
        <button onClick={exportOpenWork}>Export</button>
        <button aria-disabled={faulty} onClick={() => ensurePlayable() && onBalance()}>
          Check balance
        </button>
        <button className="primary" aria-disabled={faulty} onClick={playTest}>
          <Icon name="play" /> Play test
        </button>
      </div>
    </header>
  );
}

/** It stays up while a retry is under way, or the screen would jump with every edit. */
export function StorageWarning(): ReactNode {
  const refusal = useEditor((editor) => editor.refusal);
  if (!refusal) return null;
  return (
    <p className="editor-warning" role="alert">
      This browser’s storage is {refusal}, so your changes last only while this tab is open. Export them to
      keep them.
    </p>
  );
}
