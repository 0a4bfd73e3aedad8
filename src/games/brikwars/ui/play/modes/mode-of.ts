import { isUnattended } from '../../../rules/unattended.ts';
import type { Scope } from '../scope.ts';
import { bombMode, combatMode } from './attack.ts';
import { looking, type Mode } from './mode.ts';
import { jumpMode, moveMode } from './move.ts';
import { ramMode } from './ram.ts';
import { chooseMode, deployMode, swapMode } from './setup.ts';

function modeFor(scope: Scope): Mode {
  const {
    view,
    acting,
    inHand,
    selection: { tactic },
  } = scope;
  if (!acting) return looking(scope, '');
  if (view.phase === 'choose') return chooseMode(scope);
  if (view.phase === 'deploy') return deployMode(scope);
  if (view.phase === 'swap') return swapMode(scope);
  if (isUnattended(view))
    return looking(scope, 'You have only Brains. End the phase, and they obey their programs.');
  if (view.phase === 'combat') return combatMode(scope);
  if (inHand && tactic?.kind === 'ram') return ramMode(scope, inHand.leader);
  if (inHand && tactic?.kind === 'jump') return jumpMode(scope, inHand);
  return inHand && tactic?.kind === 'bomb' ? bombMode(scope, inHand.leader, tactic.weapon) : moveMode(scope);
}

const modes = new WeakMap<Scope, Mode>();

/** The prompt, the map and the panels all ask, and a mode searches for every move or target. */
export function modeOf(scope: Scope): Mode {
  let mode = modes.get(scope);
  if (!mode) modes.set(scope, (mode = modeFor(scope)));
  return mode;
}
