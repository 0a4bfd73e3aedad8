import { turned } from '../../../../hex/coords.ts';
import type { KeyRow } from '../../../../ui/kit/use-keys.ts';
import { setSelection } from '../../../../ui/play/picking.ts';
import { endPhase, give } from './actions.ts';
import { hasFacing, turnTo } from './facing.ts';
import { showHint, stepToNext } from './pointing.ts';
import type { Scope } from './scope.ts';
import { select } from './selection.ts';

export function brikWarsKeys(scope: Scope): KeyRow[] {
  const { session, view, acting, model, inHand, selection } = scope;
  const turning =
    model?.side === acting && hasFacing(view, model.id) && (view.phase === 'move' || view.phase === 'deploy');
  const turn = (steps: number) => (): void =>
    void (model && turnTo(scope, model, turned(model.facing, steps)));
  return [
    { keys: 'Enter', action: 'Pick the hex under the cursor' },
    {
      keys: 'N',
      action: 'Next squad or model that waits for an order; with Shift, the one before',
      run: acting && { n: () => stepToNext(scope), 'shift+n': () => stepToNext(scope, true) },
      repeats: true,
    },
    {
      keys: 'S',
      action: 'The whole squad, or one trooper alone',
      run: inHand && { s: () => select(session, { model: selection.model, alone: !selection.alone }) },
    },
    { keys: 'Z X', action: 'Turn a machine left, or right', run: turning && { z: turn(-1), x: turn(1) } },
    { keys: 'E', action: 'End the phase', run: acting && { e: () => endPhase(scope) } },
    {
      keys: 'D',
      action: 'Deployment: do it for me',
      run: acting && view.phase === 'deploy' && { d: () => give(scope, { type: 'autoDeploy' }) },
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
