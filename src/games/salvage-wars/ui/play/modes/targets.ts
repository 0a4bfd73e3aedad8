import { attackersOf } from '../../../rules/combat/attack.ts';
import type { Complex, Unit } from '../../../rules/pieces.ts';
import type { View } from '../../../rules/view.ts';
import { select, type SalvageSession } from '../selection.ts';

export function chooseTarget(session: SalvageSession, own: View, target: Unit | Complex): void {
  select(session, { target: target.id, attackers: attackersOf(own, target).map(({ id }) => id) });
}
