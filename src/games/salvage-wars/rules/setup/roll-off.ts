import { nextRoll } from '../../../../core/dice.ts';
import type { Side } from '../../../../core/sides.ts';
import { emit, type Resolution } from '../resolution.ts';

/** 3.1: the higher roll wins, and ties are rolled again. */
export function rollOff(resolution: Resolution, purpose: 'chits' | 'first'): Side {
  const rolls: Record<Side, number>[] = [];
  for (;;) {
    const ahead = rolls.length * 2;
    const pair = { rust: nextRoll(resolution.state, ahead), cobalt: nextRoll(resolution.state, ahead + 1) };
    rolls.push(pair);
    if (pair.rust === pair.cobalt) continue;
    const winner = pair.rust > pair.cobalt ? 'rust' : 'cobalt';
    emit(resolution, { type: 'RolledOff', purpose, rolls, winner });
    return winner;
  }
}
