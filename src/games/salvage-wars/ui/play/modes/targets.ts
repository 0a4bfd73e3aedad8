import { checkOrder } from '../../../rules/act.ts';
import { attackersOf, boppersBeside, checkAttacker, enemyPieces } from '../../../rules/combat/attack.ts';
import { complexesOf } from '../../../rules/lookup.ts';
import type { OrderOf } from '../../../rules/orders.ts';
import type { Complex, Unit } from '../../../rules/pieces.ts';
import type { View } from '../../../rules/view.ts';
import { select, type SalvageSession } from '../selection.ts';

/** The launches and lone attacks that the active side's complexes could be asked to make on a target. */
export const complexShots = (view: View, { id: target }: Unit | Complex): OrderOf<'launch' | 'attack'>[] =>
  complexesOf(view, view.side).flatMap(({ id }) => [
    { type: 'launch', complex: id, target } as const,
    { type: 'attack', attackers: [id], target } as const,
  ]);

/** A BOPPER whose program this View does not show counts as able, so that the marks betray nothing. */
const mightAttack = (view: View, unit: Unit, target: Unit | Complex): boolean =>
  (checkAttacker(view, unit, target)?.code ?? 'secret-program') === 'secret-program';

export const canLaunchAt = (view: View, target: Unit | Complex): boolean =>
  complexShots(view, target).some((order) => order.type === 'launch' && !checkOrder(view, order));

/** What the active side might attack, as far as this View shows. Missiles must go first, so their targets lead. */
export const targetsOf = (view: View): (Unit | Complex)[] =>
  enemyPieces(view)
    .filter(
      (target) =>
        boppersBeside(view, target).some((unit) => mightAttack(view, unit, target)) ||
        complexShots(view, target).some((order) => !checkOrder(view, order)),
    )
    .sort((a, b) => Number(canLaunchAt(view, b)) - Number(canLaunchAt(view, a)));

export function chooseTarget(session: SalvageSession, own: View, target: Unit | Complex): void {
  select(session, { target: target.id, attackers: attackersOf(own, target).map(({ id }) => id) });
}
