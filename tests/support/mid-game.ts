import { bySide, SIDE_NAMES } from '../../src/core/sides.ts';
import { recordGame } from '../../src/games/salvage-wars/ai/simulate/play-game.ts';
import type { Scenario } from '../../src/index.ts';

/** A game between two `normal` players up to the start of a turn, handed over to two people. */
export function midGame(scenario: Scenario, seed: number, turn: number) {
  const { record } = recordGame(scenario, { rust: 'normal', cobalt: 'normal' }, seed);
  const { entries } = record;
  const last = entries.findIndex(({ events }) =>
    events.some((event) => event.type === 'TurnBegan' && event.turn === turn),
  );
  if (last < 0) throw new Error(`With seed ${seed} the game is over before turn ${turn}.`);
  const players = bySide((side) => ({ name: SIDE_NAMES[side], control: 'human' }) as const);
  return { ...record, name: scenario.name, players, entries: entries.slice(0, last + 1) };
}
