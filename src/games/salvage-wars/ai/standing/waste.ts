import { sum } from '../../../../core/sum.ts';
import { count } from '../../../../core/text.ts';
import { attackersOf, attackOdds, enemyPieces } from '../../rules/combat/attack.ts';
import { effectOf, harmsAttackers, harmsTarget } from '../../rules/combat/effect.ts';
import { combatantOf } from '../../rules/combat/losses.ts';
import { legalShots } from '../../rules/combat/targets.ts';
import { canSpendBp } from '../../rules/factory/jobs.ts';
import { complexesOf, unitsOf } from '../../rules/lookup.ts';
import { canPickUp } from '../../rules/movement/can-act.ts';
import type { Complex, Unit } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { nameOf, unitName } from '../../rules/wording.ts';
import type { Assault } from './assault.ts';

/** More rolls harm the target than the attackers. */
export function isFavourable(
  { scenario: { ruleset } }: View,
  { target, column }: Pick<Assault, 'target' | 'column'>,
): boolean {
  const results = ruleset.combat.columns[column]?.results ?? [];
  const effects = results.map((result) => effectOf(result, true, combatantOf(target), ruleset));
  return effects.filter(harmsTarget).length > effects.filter(harmsAttackers).length;
}

function hasGoodAttack(view: View, target: Unit | Complex): boolean {
  const attackers = attackersOf(view, target).map(({ id }) => id);
  const odds = attackOdds(view, attackers, target.id);
  return odds.ok && isFavourable(view, odds.value);
}

/** Built missiles are worth keeping, so holding one back loses nothing. */
export const hasFreeShot = (view: View, target: Unit | Complex): boolean =>
  legalShots(view, target).some(({ type }) => type !== 'launch' || !view.scenario.builtMissiles);

/** What ending the phase now would waste. Given the View on screen, it betrays no program. */
export function wasteOf(view: View): string | null {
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
