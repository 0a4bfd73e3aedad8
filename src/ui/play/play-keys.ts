import type { Snapshot } from '../../match/match.ts';
import { openRule } from '../../store/help.ts';
import { Session } from '../../store/session.ts';
import type { KeyRow } from '../kit/use-keys.ts';
import { skipAnimations } from './use-animation.ts';

/** The keys of every play screen, around a game's own. */
export function playKeys(
  session: Session,
  { own }: Snapshot,
  ofGame: readonly KeyRow[],
  deselect: () => void,
): KeyRow[] {
  const undo = (): void => void session.undo();
  const redo = (): void => void session.redo();
  function escape(): void {
    skipAnimations(session);
    deselect();
  }
  return [
    {
      keys: 'M',
      action: 'Go to the map. There, arrows move the cursor, or type a hex number',
      run: { m: () => document.querySelector<HTMLElement>('.board-map')?.focus() },
    },
    ...ofGame,
    {
      keys: 'U',
      action: 'Undo (also Ctrl+Z); with Shift, redo',
      run: own && { u: undo, 'mod+z': undo, 'shift+u': redo, 'mod+shift+z': redo, 'mod+y': redo },
      repeats: true,
    },
    { keys: 'Esc', action: 'Clear the selection, and skip the animation', run: { Escape: escape } },
    { keys: 'L', action: 'Legend', run: { l: () => session.showDialog('legend') } },
    { keys: 'R', action: 'Rules', run: { r: () => openRule() } },
    { keys: 'O', action: 'Menu', run: { o: () => session.showDialog('menu') } },
    { keys: '?', action: 'This sheet', run: { '?': () => session.showDialog('keys') } },
    { keys: '↑ ↓', action: 'In the log: go through its lines and their rules' },
    { keys: '+ − *', action: 'On the map: zoom in, zoom out, fit' },
  ];
}
