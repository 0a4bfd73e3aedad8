import { nextRoll } from '../../../../core/dice.ts';
import { rollOffWith } from '../../../../core/roll-off.ts';
import type { Side } from '../../../../core/sides.ts';
import { emit, type Resolution } from '../resolution.ts';

/** 3.1: the higher roll wins, and ties are rolled again. */
export function rollOff(resolution: Resolution, purpose: 'chits' | 'first'): Side {
  const { rolls, winner } = rollOffWith((ahead) => nextRoll(resolution.state, ahead));
  emit(resolution, { type: 'RolledOff', purpose, rolls, winner });
  return winner;
}
