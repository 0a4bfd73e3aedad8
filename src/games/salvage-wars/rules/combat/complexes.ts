import { enemyOf } from '../../../../core/sides.ts';
import { cancel } from '../factory/jobs.ts';
import type { Complex } from '../pieces.ts';
import { emit, type Play } from '../play.ts';
import type { CombatResult } from '../ruleset.ts';
import { destroy } from './losses.ts';

/** 9.2 */
function capture(play: Play, complex: Complex): void {
  const { side, units } = play.state;
  const { id, hex, side: from } = complex;
  for (const job of complex.jobs) cancel(play, enemyOf(side), complex, job);
  emit(play, { type: 'Captured', side, complex: id, hex, from });
  for (const unit of units.filter((other) => other.hex === hex)) destroy(play, unit, 'captured');
}

/** 8.2: what a result does to a complex that is the target. */
export function strikeComplex(play: Play, complex: Complex, result: CombatResult): void {
  const { side, scenario } = play.state;
  if (complex.grade === 'neutral') {
    if (result === 'DE') capture(play, complex);
  } else if (result === 'DR' || result === 'DE') {
    const damage = scenario.ruleset.combat.damage[result];
    emit(play, { type: 'Damaged', side: enemyOf(side), complex: complex.id, hex: complex.hex, damage });
  }
}
