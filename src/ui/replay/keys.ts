import type { Viewer } from '../../core/sides.ts';
import { openRule } from '../../store/help.ts';
import { SPEEDS, type Replay } from '../../store/replay.ts';
import type { KeyMap } from '../kit/use-keys.ts';
import { editAsScenario, savePicture } from './export.ts';

export const KEY_HELP = [
  ['Space or K', 'Play or pause'],
  ['→ and ←', 'Next and previous order; also . and , which work while the map has the arrow keys'],
  ['P and Shift+P', 'Next and previous phase'],
  ['T and Shift+T', 'Next and previous turn'],
  ['H and Shift+H', 'Next and previous highlight: a battle, capture or build'],
  ['Home and End', 'The start and the end'],
  ['> and <', 'Faster and slower'],
  ['Shift with O, R, C or A', 'Watch as an onlooker, as Rust, as Cobalt, or seeing everything'],
  ['B', 'Battle report'],
  ['F', 'Play from here'],
  ['I', 'Save the board as a picture'],
  ['E', 'Edit as scenario'],
  ['Esc', 'Clear the selection'],
  ['R', 'Rules'],
  ['?', 'This sheet'],
] as const;

export function keysOf(replay: Replay, open: (dialog: 'report' | 'branch' | 'keys') => void): KeyMap {
  const watchAs = (viewer: Viewer) => () => replay.watchAs(viewer);
  function shiftSpeed(by: number): void {
    const { speed } = replay.store.getState();
    replay.setSpeed(SPEEDS[SPEEDS.findIndex((option) => option === speed) + by] ?? speed);
  }
  return {
    ' ': () => replay.togglePlay(),
    k: () => replay.togglePlay(),
    ArrowRight: () => replay.step('order', 1),
    '.': () => replay.step('order', 1),
    ArrowLeft: () => replay.step('order', -1),
    ',': () => replay.step('order', -1),
    p: () => replay.step('phase', 1),
    'shift+p': () => replay.step('phase', -1),
    t: () => replay.step('turn', 1),
    'shift+t': () => replay.step('turn', -1),
    h: () => replay.step('mark', 1),
    'shift+h': () => replay.step('mark', -1),
    Home: () => replay.seek(0),
    End: () => replay.seek(replay.length),
    '>': () => shiftSpeed(1),
    '<': () => shiftSpeed(-1),
    'shift+o': watchAs('public'),
    'shift+r': watchAs('rust'),
    'shift+c': watchAs('cobalt'),
    'shift+a': watchAs('all'),
    b: () => open('report'),
    f: () => open('branch'),
    i: () => void savePicture(replay),
    e: () => editAsScenario(replay),
    r: () => openRule(),
    '?': () => open('keys'),
  };
}
