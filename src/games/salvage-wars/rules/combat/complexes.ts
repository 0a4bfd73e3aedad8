import { enemyOf } from '../../../../core/sides.ts';
import { cancel } from '../factory/jobs.ts';
import type { Complex } from '../pieces.ts';
import { emit, type Resolution } from '../resolution.ts';
import type { CombatResult } from '../ruleset.ts';
import { destroy } from './losses.ts';

/** 9.2 */
function capture(resolution: Resolution, complex: Complex): void {
  const { side, units } = resolution.state;
  const { id, hex, side: from } = complex;
  for (const job of complex.jobs) cancel(resolution, enemyOf(side), complex, job);
  emit(resolution, { type: 'Captured', side, complex: id, hex, from });
  for (const unit of units.filter((other) => other.hex === hex)) destroy(resolution, unit, 'captured');
}

/** 8.2: what a result does to a complex that is the target. */
export function strikeComplex(resolution: Resolution, complex: Complex, result: CombatResult): void {
  const { side, scenario } = resolution.state;
  if (complex.grade === 'neutral') {
    if (result === 'DE') capture(resolution, complex);
  } else if (result === 'DR' || result === 'DE') {
    const damage = scenario.ruleset.combat.damage[result];
    emit(resolution, { type: 'Damaged', side: enemyOf(side), complex: complex.id, hex: complex.hex, damage });
  }
}
