import type { KeyboardEvent } from 'react';
import { redo, undo, useEditor } from '../../store/editor/editor.ts';
import { takeTool, useHand } from '../../store/editor/hand.ts';
import { LOOK } from '../../store/editor/tools.ts';
import { useKeys, type KeyMap } from '../kit/use-keys.ts';
import { remove, selectedPiece } from './board/press.ts';
import { MAP_TOOLS } from './map/map-tools.ts';

export const EDITOR_KEYS: readonly (readonly [string, string])[] = [
  ['Ctrl+Z', 'Undo'],
  ['Ctrl+Shift+Z', 'Redo'],
  ['M', 'Go to the map; there the arrows move, and typing a hex number jumps to it'],
  ['Enter', 'On the map: use the tool in hand. In a table: go down the column'],
  ['Shift+Enter', 'On the map: move the selected piece here'],
  ['↑ ↓', 'In a number: one more, or one less'],
  ['Esc', 'End a road, or put the tool down'],
  ['V', 'Put the tool down, to select and drag'],
  ['X', 'Position: the tool that removes pieces'],
  ['Delete', 'Position: remove the selected piece'],
  ['S', 'Map: hide or show the scan'],
  ...MAP_TOOLS.map(({ shortcut, label }) => [shortcut.toUpperCase(), `Map: ${label.toLowerCase()}`] as const),
];

function escape(): void {
  if (useHand.getState().anchor) useHand.setState({ anchor: null });
  else takeTool(LOOK);
}

const MAP_KEYS: KeyMap = {
  ...Object.fromEntries(MAP_TOOLS.map(({ shortcut, tool }) => [shortcut, () => takeTool(tool)])),
  s: () => useHand.setState(({ showScan }) => ({ showScan: !showScan })),
};

const POSITION_KEYS: KeyMap = {
  x: () => takeTool({ kind: 'erase' }),
  Delete: () => remove(selectedPiece()),
  Backspace: () => remove(selectedPiece()),
};

export function useEditorKeys(showKeys: () => void): void {
  const tab = useHand((hand) => hand.tab);
  const prepared = useEditor(({ scenario }) => scenario.position !== null);
  const run = {
    'mod+z': undo,
    'mod+shift+z': redo,
    'mod+y': redo,
    Escape: escape,
    v: () => takeTool(LOOK),
    m: () => document.querySelector<HTMLElement>('.editor-board [role=application]')?.focus(),
    '?': showKeys,
    ...(tab === 'map' && MAP_KEYS),
    ...(tab === 'position' && prepared && POSITION_KEYS),
  };
  useKeys([{ keys: '', action: '', run }]);
}

/** Shortcuts rest while the player types, but a field of the scenario must share the editor's one undo. */
export function undoInFields(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const inField =
    event.target instanceof Element && event.target.matches('[data-path], select:not(dialog *)');
  if (!inField || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}
