import type { KeyboardEvent } from 'react';
import type { Towns } from '../../hex/terrain.ts';
import type { OpenDraft } from '../../store/editor/open-draft.ts';
import { POSITION_TAB, type ScenarioEditor } from '../../store/editor/scenario-editor.ts';
import { LOOK } from '../../store/editor/tools.ts';
import { keyName, type KeyRow } from '../kit/use-keys.ts';
import { mapTools } from './map/map-tools.ts';

function undoKeys(draft: OpenDraft): KeyRow[] {
  const redo = (): void => draft.redo();
  return [
    { keys: 'Ctrl+Z', action: 'Undo', repeats: true, run: { 'mod+z': () => draft.undo() } },
    { keys: 'Ctrl+Shift+Z', action: 'Redo', repeats: true, run: { 'mod+shift+z': redo, 'mod+y': redo } },
  ];
}

/** The keys of any kind of draft. */
export const draftKeys = (draft: OpenDraft, showKeys: () => void): KeyRow[] => [
  ...undoKeys(draft),
  { keys: '↑ ↓', action: 'In a number: one more, or one less' },
  { keys: '?', action: 'This list', run: { '?': showKeys } },
];

const focusMap = (): void => document.querySelector<HTMLElement>('.editor-board [role=application]')?.focus();

export function editorKeys(
  editor: ScenarioEditor,
  tab: string,
  showKeys: () => void,
  towns?: Towns,
): KeyRow[] {
  const [onMap, onPosition] = [tab === 'map', tab === POSITION_TAB];
  const tools = editor.tools.getState;
  const putDown = (): void => editor.takeTool(LOOK);
  const remove = (): void => editor.removePiece(tools().piece);
  return [
    ...draftKeys(editor, showKeys),
    {
      keys: 'M',
      action: 'Go to the map; there the arrows move, and typing a hex number jumps to it',
      run: { m: focusMap },
    },
    { keys: 'Enter', action: 'On the map: use the tool in hand. In a table: go down the column' },
    { keys: 'Shift+Enter', action: 'On the map: move the selected piece here' },
    {
      keys: 'Esc',
      action: 'End a road, or put the tool down',
      run: { Escape: () => (tools().anchor ? editor.setAnchor(null) : putDown()) },
    },
    { keys: 'V', action: 'Put the tool down, to select and drag', run: { v: putDown } },
    {
      keys: 'X',
      action: 'Position: the tool that removes pieces',
      run: onPosition && { x: () => editor.pieces.length > 0 && editor.takeTool({ kind: 'erase' }) },
    },
    {
      keys: 'Delete',
      action: 'Position: remove the selected piece',
      run: onPosition && { Delete: remove, Backspace: remove },
    },
    {
      keys: 'S',
      action: 'Map: hide or show the scan',
      run: onMap && { s: () => editor.showOverlay('scan', !tools().overlays.includes('scan')) },
    },
    ...mapTools(towns).map(({ shortcut, label, tool }) => ({
      keys: shortcut.toUpperCase(),
      action: `Map: ${label.toLowerCase()}`,
      run: onMap && { [shortcut]: () => editor.takeTool(tool) },
    })),
  ];
}

/** Shortcuts rest while the player types, but the draft's fields must share its one undo. */
export function undoInFields(draft: OpenDraft, event: KeyboardEvent): void {
  const inField =
    event.target instanceof Element && event.target.matches('[data-path], select:not(dialog *)');
  const run =
    inField &&
    undoKeys(draft)
      .map((row) => row.run && row.run[keyName(event)])
      .find(Boolean);
  if (!run) return;
  event.preventDefault();
  run();
}
