import type { KeyRow } from '../../../../ui/kit/use-keys.ts';
import { salvageOptions } from '../../rules/movement/salvage.ts';
import { isSetup } from '../../rules/state.ts';
import { endPhase } from './end-phase.ts';
import { planInHand, send } from './modes/assault.ts';
import { moversOf } from './modes/move.ts';
import { selectAllMovers, stepToNext } from './next-unit.ts';
import { showHint } from './now/Hint.tsx';
import { setUpForMe } from './now/SetupNow.tsx';
import { isActing, type ActingScope, type Scope } from './scope.ts';
import { giveAndDeselect, toggleOverlay } from './selection.ts';
import { carryOutPlans, mayEndTurn, mayPlayOn } from './standing/run.ts';
import { pressEndTurn, pressPlayOn } from './standing/TurnButtons.tsx';

function selectOrRoll(scope: ActingScope): void {
  const { target, attackers } = scope.selection;
  const plan = planInHand(scope);
  if (plan) send(scope.session, plan.assault);
  else if (target) giveAndDeselect(scope.session, [{ type: 'attack', attackers, target }]);
  else if (scope.actingView.phase === 'move') selectAllMovers(scope);
}

function takeFind(scope: ActingScope): void {
  const [mover] = moversOf(scope);
  const find =
    mover && salvageOptions(scope.actingView, mover).find(({ type }) => type === 'pickUp' || type === 'tow');
  if (find) void scope.session.give([find]);
}

export function salvageKeys(scope: Scope): KeyRow[] {
  const { session } = scope;
  const acting = isActing(scope) && scope;
  const setUp = isSetup(scope.view.phase);
  return [
    { keys: 'Enter', action: 'Pick the hex under the cursor; with Shift, add its unit to the group' },
    {
      keys: 'N',
      action: 'Next unit that can still act, or next target; with Shift, the one before',
      run: acting && { n: () => stepToNext(acting), 'shift+n': () => stepToNext(acting, true) },
      repeats: true,
    },
    {
      keys: 'A',
      action: 'Move: select all fighters that can move, or send them against the enemy picked. Attack: roll',
      run: acting && { a: () => selectOrRoll(acting) },
    },
    {
      keys: 'P',
      action: 'The selected SB picks up or tows what is in its hex',
      run: acting && { p: () => takeFind(acting) },
    },
    { keys: 'D', action: 'Set-up: do it for me', run: setUp && acting && { d: () => setUpForMe(acting) } },
    {
      keys: 'C',
      action: 'Carry out standing orders',
      run: !setUp && acting && { c: () => void carryOutPlans(session) },
    },
    {
      keys: 'H',
      action: 'Ask for a hint, in a game that allows them',
      run: acting && { h: () => void showHint(session) },
    },
    { keys: 'E', action: 'End phase', run: acting && { e: () => endPhase(acting) } },
    {
      keys: 'F',
      action: 'End turn: carry out standing orders, and stop for whatever needs you',
      run: mayEndTurn(scope.snapshot) && acting && { f: () => pressEndTurn(scope) },
    },
    {
      keys: 'G',
      action: 'Against the computer: play on until something needs you, or stop playing on',
      run: mayPlayOn(scope.snapshot) && { g: () => pressPlayOn(scope) },
    },
    { keys: 'T', action: 'Threat overlay', run: { t: () => toggleOverlay(session, 'threat') } },
    { keys: 'S', action: 'Salvage travel overlay', run: { s: () => toggleOverlay(session, 'salvage') } },
  ];
}
