import { sum } from '../../../../core/sum.ts';
import { count } from '../../../../core/text.ts';
import { notify } from '../../../../store/notices.ts';
import { checkOrder } from '../../rules/act.ts';
import { attackersOf, attackOdds, enemyPieces } from '../../rules/combat/attack.ts';
import { canSpendBp } from '../../rules/factory/jobs.ts';
import { complexesOf, unitsOf } from '../../rules/lookup.ts';
import type { Complex, Unit } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { nameOf, unitName } from '../../rules/wording.ts';
import { canPickUp } from './modes/moving.ts';
import { complexShots } from './modes/targets.ts';
import type { ActingScope } from './scope.ts';
import { noteWarning } from './selection.ts';
import { arePlansDue } from './standing/plans.ts';

function hasGoodAttack(view: View, target: Unit | Complex): boolean {
  const odds = attackOdds(
    view,
    attackersOf(view, target).map(({ id }) => id),
    target.id,
  );
  return (
    odds.ok && sum(odds.value.results, (result) => Number(result[0] === 'D') - Number(result[0] === 'A')) > 0
  );
}

/** Built missiles are worth keeping, so holding one back loses nothing. */
const hasFreeShot = (view: View, target: Unit | Complex): boolean =>
  complexShots(view, target).some(
    (order) => !(order.type === 'launch' && view.scenario.builtMissiles) && !checkOrder(view, order),
  );

/** What ending the phase now would waste. It reads only the View on screen, so it betrays no program. */
function wasteOf(view: View): string | null {
  const { phase, side } = view;
  if (phase === 'factory') {
    const bp = sum(complexesOf(view, side), (complex) => (canSpendBp(view, complex) ? complex.bp : 0));
    return bp > 0 ? `${count(bp, 'unspent BP')} will be lost.` : null;
  }
  if (phase === 'move') {
    const idle = unitsOf(view, side).find((unit) => canPickUp(view, unit));
    return idle ? `${unitName(idle)} could still pick up a chit.` : null;
  }
  const spared =
    phase === 'attack' &&
    enemyPieces(view).find((target) => hasFreeShot(view, target) || hasGoodAttack(view, target));
  return spared ? `You could still attack ${nameOf(spared)} at no great risk.` : null;
}

/** Warns once if something of value would be lost; a second press goes ahead. */
export function endPhase(scope: ActingScope): void {
  const pending = arePlansDue(scope) ? 'Your standing orders have not been carried out.' : null;
  const waste = scope.selection.warned ? null : (pending ?? wasteOf(scope.view));
  if (waste === null) return void scope.session.give([{ type: 'endPhase' }]);
  noteWarning(scope.session);
  notify({ tone: 'refusal', text: `${waste} Press End phase again to go on anyway.` });
}
