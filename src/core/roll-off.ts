import type { Side } from './sides.ts';

export interface RollOff {
  readonly rolls: readonly Readonly<Record<Side, number>>[];
  readonly winner: Side;
}

/** Rust rolls, then Cobalt. The higher roll wins, and ties are rolled again. `rollAt` gives each die in turn, from 0. */
export function rollOffWith(rollAt: (ahead: number) => number): RollOff {
  const rolls: Record<Side, number>[] = [];
  for (;;) {
    const pair = { rust: rollAt(rolls.length * 2), cobalt: rollAt(rolls.length * 2 + 1) };
    rolls.push(pair);
    if (pair.rust !== pair.cobalt) return { rolls, winner: pair.rust > pair.cobalt ? 'rust' : 'cobalt' };
  }
}
