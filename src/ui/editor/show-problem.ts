import { flushSync } from 'react-dom';
import type { Problem } from '../../core/formats.ts';
import { startsWith, type ValuePath } from '../../store/editor/paths.ts';
import type { ScenarioEditor } from '../../store/editor/scenario-editor.ts';
import { board } from '../map/the-board.ts';
import type { EditorParts } from './parts.ts';

/** Goes to the control for this very value, or else to the first one inside it. False if there is none. */
export function focusValue(path: ValuePath): boolean {
  const wanted = `${path.join('.')}.`;
  const controls = [...document.querySelectorAll<HTMLElement>('[data-path]')];
  const control = controls.find(({ dataset }) => `${dataset.path}.`.startsWith(wanted));
  control?.closest('details')?.setAttribute('open', '');
  control?.focus();
  return control !== undefined;
}

/** Turns to the tab that a problem belongs to, marks its hexes, and goes to the value at fault. */
export function showProblem({ tabs }: EditorParts, editor: ScenarioEditor, { path, hexes }: Problem): void {
  const [root] = path;
  flushSync(() => {
    if (editor.kind === 'scenario')
      editor.showTab(Object.keys(tabs).find((tab) => tab === root) ?? 'scenario');
    editor.setSpotlight(hexes);
    editor.selectPiece(editor.pieces.find((piece) => startsWith(path, piece.path))?.id ?? null);
  });
  if (hexes.length > 0) board.flash(hexes);
  if (path.length > 1 || root !== 'map') focusValue(path);
}
