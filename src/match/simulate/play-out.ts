import type { GameTypes, Rules } from '../../core/rules.ts';
import type { Side } from '../../core/sides.ts';
import { playSeedFor } from '../play-seed.ts';
import type { Entry } from '../record.ts';

interface PlayOut<T extends GameTypes> {
  /** The next orders of the side whose View it is. */
  readonly decide: (view: T['view'], side: Side, playSeed: number) => readonly T['order'][];
  /** The game is given up once this many more turns have been played. */
  readonly mostTurns?: number;
  /** Hears of each order and what came of it. */
  readonly onEntry?: (entry: Entry<T>) => void;
}

/** Plays a whole game with no one at the controls, and gives its last state. The seed settles all of it. */
export function playOut<T extends GameTypes>(
  rules: Rules<T>,
  scenario: T['scenario'],
  seed: number,
  { decide, mostTurns = Infinity, onEntry }: PlayOut<T>,
): T['state'] {
  const state = rules.initialState(scenario, seed);
  for (const event of rules.openingEvents(scenario, seed)) rules.apply(state, event);
  const lastTurn = rules.status(state).turn + mostTurns;
  const playSeed = playSeedFor(seed);
  for (;;) {
    const { toAct, turn, phase } = rules.status(state);
    if (!toAct || turn > lastTurn) return state;
    const orders = decide(rules.viewFor(state, toAct), toAct, playSeed);
    if (orders.length === 0)
      throw new Error(`With seed ${seed}, ${toAct} found no order in the ${phase} phase.`);
    for (const order of orders) {
      const result = rules.act(state, order);
      if (!result.ok)
        throw new Error(`With seed ${seed}, an order of ${toAct} was refused: ${result.error.message}`);
      onEntry?.({ order, events: result.value });
    }
  }
}
