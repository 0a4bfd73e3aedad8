import { ranked } from '../../../../core/best.ts';
import { distance } from '../../../../hex/coords.ts';
import { brainsDue } from '../../rules/brains/obey.ts';
import { enemiesOf, getModel, modelsOf } from '../../rules/lookup.ts';
import { isSetup, type KnownState, type Model } from '../../rules/state.ts';
import { isUnattended } from '../../rules/unattended.ts';
import type { Choice, Outlook } from '../outlook.ts';
import { chooseAttack } from './attack.ts';
import { chooseMove } from './move.ts';
import { regroup, setupStep, shelter } from './setup.ts';
import { bombing, hacking } from './stunts.ts';

/** Riders go before their carriers, and the front rank before those who need its room. */
function inMarchingOrder(view: KnownState): Model[] {
  const enemies = enemiesOf(view, view.side);
  return ranked(modelsOf(view, view.side), ({ hex, aboard }) =>
    aboard === null ? -Math.min(...enemies.map((enemy) => distance(hex, enemy.hex))) : 1,
  );
}

function* steps(outlook: Outlook): Generator<Choice | undefined> {
  const { view, style } = outlook;
  if (view.phase === 'deploy') {
    const step = setupStep(view);
    if (step.orders[0]?.type === 'autoDeploy') yield step;
    for (let left = view.models.length; left > 0; left--) yield regroup(view);
    if (style.cunning)
      for (const { id } of modelsOf(view, view.side)) yield shelter(view, getModel(view, id));
  }
  if (isSetup(view.phase) || isUnattended(view)) return;
  if (view.phase === 'combat') return yield chooseAttack(outlook);
  for (const { id } of inMarchingOrder(view)) {
    if (style.cunning) yield hacking(view, getModel(view, id));
    yield chooseMove(outlook, getModel(view, id));
    yield bombing(view, getModel(view, id));
  }
}

function ending(view: KnownState): Choice {
  if (isSetup(view.phase)) return setupStep(view);
  const done = view.phase === 'move' ? 'No move would gain anything' : 'No attack is worth making';
  const brains = modelsOf(view, view.side).some((model) => brainsDue(view, model).length > 0);
  const reason = `${done}: end the phase${brains ? ', and your Brains will follow their programs' : ''}.`;
  return { orders: [{ type: 'endPhase' }], reason, hexes: [] };
}

/**
 * The steps of a phase, to its end. The caller carries each out on the outlook's view before it asks for the next,
 * and stops at the first that rolls a die.
 */
export function* planPhase(outlook: Outlook): Generator<Choice, void> {
  for (const step of steps(outlook)) if (step) yield step;
  yield ending(outlook.view);
}
