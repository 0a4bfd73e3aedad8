import type { KeyRow } from '../../../../ui/kit/use-keys.ts';
import { setSelection } from '../../../../ui/play/picking.ts';
import { isSetup } from '../../rules/state.ts';
import { finish, give, toggleResting } from './actions.ts';
import { setUpForMe, showHint } from './advice.ts';
import { bringOn, stepToNext } from './next-unit.ts';
import { dodge, fireVolley, letItPass, stand, volleyOf, wait } from './modes/pause.ts';
import type { Scope } from './scope.ts';
import { askToLook, endLook } from './secrets.ts';

export function helltankKeys(scope: Scope): KeyRow[] {
  const { session, view, acting, inHand, selection } = scope;
  const phase = acting && view.phase;
  const choosing = phase === 'execute' && view.executing === null;
  const evade = inHand?.piece.type
    ? (): void => give(scope, { type: 'evade', unit: inHand.piece.id })
    : undefined;
  return [
    { keys: 'Enter', action: 'Pick the hex under the cursor; with Shift, move there and be done' },
    {
      keys: 'N',
      action: 'Next unit that has yet to execute; with Shift, the one before',
      run: acting && { n: () => stepToNext(scope), 'shift+n': () => stepToNext(scope, true) },
      repeats: true,
    },
    {
      keys: 'B',
      action: 'Bring on the next unit that is due to enter',
      run: choosing && { b: () => bringOn(scope) },
    },
    {
      keys: 'E',
      action: 'End the execution, or do nothing; with Shift, the rest do nothing',
      run: acting && { e: () => finish(scope), 'shift+e': choosing ? () => toggleResting(scope) : undefined },
    },
    { keys: 'V', action: 'Evade', run: { v: phase === 'evade' ? () => dodge(scope) : evade } },
    {
      keys: 'F',
      action: 'In a pause: fire',
      run: phase === 'opFire' && volleyOf(scope).length > 0 && { f: () => fireVolley(scope) },
    },
    {
      keys: 'S',
      action: 'In a pause: wait, or stand',
      run: acting && view.pause && { s: () => (phase === 'evade' ? stand : wait)(scope) },
    },
    {
      keys: 'P',
      action: 'In a pause: let it pass',
      run: phase === 'opFire' && { p: () => letItPass(scope) },
    },
    {
      keys: 'D',
      action: 'Set-up: do it for me',
      run: phase && isSetup(phase) && { d: () => setUpForMe(scope) },
    },
    {
      keys: 'K',
      action: 'At one screen: look at your secrets, or hide them',
      run: { k: () => (selection.look ? endLook : askToLook)(session) },
    },
    {
      keys: 'H',
      action: 'Ask for a hint, except in a lesson',
      run: acting && { h: () => void showHint(scope) },
    },
    {
      keys: 'T',
      action: 'Threat overlay',
      run: { t: () => setSelection(session, { threat: !selection.threat }) },
    },
  ];
}
