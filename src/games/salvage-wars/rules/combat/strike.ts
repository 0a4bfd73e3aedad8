import { enemyOf } from '../../../../core/sides.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cancel } from '../factory/jobs.ts';
import { isComplex, type Complex, type Unit } from '../pieces.ts';
import { emit, type Resolution } from '../resolution.ts';
import type { Effect } from './effect.ts';
import { destroy, retreat } from './losses.ts';

/** 9.2 */
function capture(resolution: Resolution, complex: Complex): void {
  const { side, units } = resolution.state;
  const { id, hex, side: from } = complex;
  for (const job of complex.jobs) cancel(resolution, enemyOf(side), complex, job);
  emit(resolution, { type: 'Captured', side, complex: id, hex, from });
  for (const unit of units.filter((other) => other.hex === hex)) destroy(resolution, unit, 'captured');
}

/** 8.2: carries out an effect on the target. A retreat leads away from `threat`. */
export function strike(resolution: Resolution, target: Unit | Complex, effect: Effect, threat: Hex): void {
  if (!isComplex(target)) {
    if (effect.kind === 'targetDestroyed') destroy(resolution, target, 'combat');
    if (effect.kind === 'targetRetreats') retreat(resolution, target, threat);
  } else if (effect.kind === 'captured') {
    capture(resolution, target);
  } else if (effect.kind === 'damage') {
    const side = enemyOf(resolution.state.side);
    emit(resolution, { type: 'Damaged', side, complex: target.id, hex: target.hex, damage: effect.damage });
  }
}
