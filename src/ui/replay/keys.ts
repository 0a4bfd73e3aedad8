import type { Viewer } from '../../core/sides.ts';
import { listOf } from '../../core/text.ts';
import type { Stride } from '../../match/outline.ts';
import { openRule } from '../../store/help.ts';
import { SPEEDS } from '../../store/replay.ts';
import type { KeyMap, KeyRow } from '../kit/use-keys.ts';
import { canEdit, editAsScenario, savePicture } from './export.ts';
import type { ReplayDialog, Viewing } from './viewing.ts';

/** The replay's key table. It leaves out what the source cannot do. */
export function replayKeys(
  viewing: Viewing,
  open: (dialog: ReplayDialog) => void,
  deselect: () => void,
): KeyRow[] {
  const { replay, parts } = viewing;
  const { viewers, whole } = replay.source;
  const togglePlay = (): void => replay.togglePlay();
  const watchAs = (viewer: Viewer) => () => replay.watchAs(viewer);
  const steps = (stride: Stride, next: string, previous: string): KeyMap => ({
    [next]: () => replay.step(stride, 1),
    [previous]: () => replay.step(stride, -1),
  });
  const shiftSpeed = (by: number) => (): void => {
    const { speed } = replay.store.getState();
    replay.setSpeed(SPEEDS[SPEEDS.findIndex((option) => option === speed) + by] ?? speed);
  };
  const rows: (KeyRow | false)[] = [
    { keys: 'Space or K', action: 'Play or pause', run: { ' ': togglePlay, k: togglePlay } },
    {
      keys: '→ and ←',
      action: 'Next and previous order; also . and , which work while the map has the arrow keys',
      repeats: true,
      run: { ...steps('order', 'ArrowRight', 'ArrowLeft'), ...steps('order', '.', ',') },
    },
    {
      keys: 'P and Shift+P',
      action: 'Next and previous phase',
      repeats: true,
      run: steps('phase', 'p', 'shift+p'),
    },
    {
      keys: 'T and Shift+T',
      action: 'Next and previous turn',
      repeats: true,
      run: steps('turn', 't', 'shift+t'),
    },
    {
      keys: 'H and Shift+H',
      action: `Next and previous highlight: a ${listOf(parts.highlightKinds, 'or')}`,
      repeats: true,
      run: steps('mark', 'h', 'shift+h'),
    },
    {
      keys: 'Home and End',
      action: 'The start and the end',
      run: { Home: () => replay.seek(0), End: () => replay.seek(replay.length) },
    },
    {
      keys: '> and <',
      action: 'Faster and slower',
      repeats: true,
      run: { '>': shiftSpeed(1), '<': shiftSpeed(-1) },
    },
    viewers.length > 1 && {
      keys: 'Shift with O, R, C or A',
      action: 'Watch as an onlooker, as Rust, as Cobalt, or seeing everything',
      run: {
        'shift+o': watchAs('public'),
        'shift+r': watchAs('rust'),
        'shift+c': watchAs('cobalt'),
        'shift+a': watchAs('all'),
      },
    },
    { keys: 'B', action: 'Battle report', run: { b: () => open('report') } },
    whole !== undefined && { keys: 'F', action: 'Play from here', run: { f: () => open('branch') } },
    { keys: 'I', action: 'Save the board as a picture', run: { i: () => void savePicture(viewing) } },
    canEdit(viewing) && { keys: 'E', action: 'Edit as scenario', run: { e: () => editAsScenario(viewing) } },
    { keys: 'Esc', action: 'Clear the selection', run: { Escape: deselect } },
    { keys: 'R', action: 'Rules', run: { r: () => openRule() } },
    { keys: '?', action: 'This sheet', run: { '?': () => open('keys') } },
  ];
  return rows.filter((row) => row !== false);
}
