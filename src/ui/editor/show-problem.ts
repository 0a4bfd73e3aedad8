import { flushSync } from 'react-dom';
import type { Problem } from '../../games/salvage-wars/files/problems/problems.ts';
import { findPlaced, idOf } from '../../games/salvage-wars/ui/editor/edits/position-edits.ts';
import { useEditor } from '../../store/editor/editor.ts';
import { showTab, TABS, useHand } from '../../store/editor/hand.ts';
import type { Path } from '../../store/editor/paths.ts';
import { board } from '../map/the-board.ts';

/** The control for this very value, or else the first one inside it. */
function controlFor(path: Path): HTMLElement | undefined {
  const wanted = `${path.join('.')}.`;
  const controls = [...document.querySelectorAll<HTMLElement>('[data-path]')];
  return controls.find(({ dataset }) => `${dataset.path}.`.startsWith(wanted));
}

/** Turns to the tab that a problem belongs to, marks its hexes, and goes to the value at fault. */
export function showProblem({ path, hexes }: Problem): void {
  const { kind, scenario } = useEditor.getState();
  const [root, list = '', key = ''] = path;
  const placed = root === 'position' ? findPlaced(scenario.position, idOf({ list, key })) : undefined;
  flushSync(() => {
    showTab(kind === 'scenario' ? (TABS.find((tab) => tab === root) ?? 'scenario') : kind);
    useHand.setState({ spotlight: hexes, piece: placed ? idOf(placed) : null });
  });
  if (hexes.length > 0) board.flash(hexes);
  const control = path.length > 1 || root !== 'map' ? controlFor(path) : undefined;
  control?.closest('details')?.setAttribute('open', '');
  control?.focus();
}
