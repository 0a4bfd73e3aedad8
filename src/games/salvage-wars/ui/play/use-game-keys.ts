import { use } from 'react';
import { levelToPlay } from '../../../../store/computer/turns.ts';
import { giveOrders, redo, undo } from '../../../../store/game/orders.ts';
import { openRule } from '../../../../store/help.ts';
import { useKeys, type KeyMap } from '../../../../ui/kit/use-keys.ts';
import { board } from '../../../../ui/map/the-board.ts';
import { CoachingContext } from '../../../../ui/play/coaching.ts';
import { skipComputer } from '../../../../ui/play/ComputerStatus.tsx';
import { showDialog } from '../../../../ui/play/dialogs/open-dialog.ts';
import { salvageOptions } from '../../rules/movement/salvage.ts';
import { isSetup } from '../../rules/state.ts';
import { endPhase } from './end-phase.ts';
import { toggleOverlay } from './MapTools.tsx';
import { moversOf } from './modes/move.ts';
import { selectAllMovers, stepToNext } from './next-unit.ts';
import { fire } from './now/AttackNow.tsx';
import { showHint } from './now/Hint.tsx';
import { setUpForMe } from './now/SetupNow.tsx';
import { isActing, type ActingScope, type Scope } from './scope.ts';
import { select } from './selection.ts';
import { carryOutPlans } from './standing/plans.ts';

/** For the `?` sheet. */
export const GAME_KEYS: readonly (readonly [keys: string, action: string])[] = [
  ['M', 'Go to the map. There, arrows move the cursor, or type a hex number'],
  ['Enter', 'Pick the hex under the cursor; with Shift, add its unit to the group'],
  ['N', 'Next unit that can still act, or next target; with Shift, the one before'],
  ['A', 'Move: select all fighters that can move. Attack: roll'],
  ['P', 'The selected SB picks up or tows what is in its hex'],
  ['D', 'Set-up: do it for me'],
  ['C', 'Carry out standing orders'],
  ['H', 'Ask for a hint, except in a lesson'],
  ['E', 'End phase'],
  ['U', 'Undo (also Ctrl+Z); with Shift, redo'],
  ['Esc', 'Clear the selection, and skip the animation'],
  ['T', 'Threat overlay'],
  ['S', 'Salvage travel overlay'],
  ['L', 'Legend'],
  ['R', 'Rules'],
  ['O', 'Menu'],
  ['↑ ↓', 'In the log: go through its lines and their rules'],
  ['+ − *', 'On the map: zoom in, zoom out, fit'],
];

function actingKeys(scope: ActingScope, hints: boolean): KeyMap {
  const { own, selection } = scope;
  const { target, attackers } = selection;
  const [mover] = moversOf(scope);
  const find = mover && salvageOptions(own, mover).find(({ type }) => type === 'pickUp' || type === 'tow');
  return {
    n: () => stepToNext(scope),
    'shift+n': () => stepToNext(scope, true),
    a: target
      ? () => fire({ type: 'attack', attackers, target })
      : own.phase === 'move'
        ? () => selectAllMovers(scope)
        : undefined,
    p: find && (() => void giveOrders([find])),
    d: isSetup(own.phase) ? () => setUpForMe(own) : undefined,
    c: isSetup(own.phase) ? undefined : carryOutPlans,
    h: hints ? () => void showHint(own) : undefined,
    e: () => endPhase(scope),
    u: undo,
    'mod+z': undo,
    'shift+u': redo,
    'mod+shift+z': redo,
    'mod+y': redo,
  };
}

export function useGameKeys(scope: Scope): void {
  const coaching = use(CoachingContext);
  useKeys({
    ...(isActing(scope) && actingKeys(scope, !coaching)),
    m: () => document.querySelector<HTMLElement>('.board-map')?.focus(),
    t: () => toggleOverlay('threat'),
    s: () => toggleOverlay('salvage'),
    l: () => showDialog('legend'),
    r: () => openRule(),
    o: () => showDialog('menu'),
    '?': () => showDialog('keys'),
    Escape() {
      if (levelToPlay(scope.game)) skipComputer();
      else board.skip();
      select();
    },
  });
}
