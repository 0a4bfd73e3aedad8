import { nextRoll } from '../../../../core/dice.ts';
import type { Side } from '../../../../core/sides.ts';
import { emit, type Play } from '../play.ts';

/** 3.1: the higher roll wins, and ties are rolled again. */
export function rollOff(play: Play, purpose: 'chits' | 'first'): Side {
  const rolls: Record<Side, number>[] = [];
  for (;;) {
    const ahead = rolls.length * 2;
    const pair = { rust: nextRoll(play.state, ahead), cobalt: nextRoll(play.state, ahead + 1) };
    rolls.push(pair);
    if (pair.rust === pair.cobalt) continue;
    const winner = pair.rust > pair.cobalt ? 'rust' : 'cobalt';
    emit(play, { type: 'RolledOff', purpose, rolls, winner });
    return winner;
  }
}
