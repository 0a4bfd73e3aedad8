import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bySide, enemyOf, type Side } from '../../src/core/sides.ts';
import { ordersInStyle } from '../../src/games/salvage-wars/ai/play.ts';
import { styleOf } from '../../src/games/salvage-wars/ai/style.ts';
import { actInPlace } from '../../src/games/salvage-wars/rules/act.ts';
import { NO_SCRAPYARDS } from '../../src/games/salvage-wars/rules/scrapyards.ts';
import { newGame, nextOrders, PLAYER_NAMES, STANDARD_SCENARIOS, viewFor } from '../../src/index.ts';
import type { Order, Outcome, Scenario, View } from '../../src/index.ts';
import { playSeedFor } from '../../src/match/play-seed.ts';

/** Anything that can play a side: a player of this build or another, or a style on trial. */
export type Contender = (view: View, seed: number) => Order[];

/** One of this build's players by its name, `no-search` for its `hard` with no search, or the `hard` of another build by the path to its `lib/index.js`. */
export async function contenderNamed(name: string): Promise<Contender> {
  const player = PLAYER_NAMES.find((known) => known === name);
  if (player) return (view, seed) => nextOrders(view, player, seed);
  if (name === 'no-search')
    return (view, seed) => ordersInStyle(view, { ...styleOf('hard', view.scenario), effort: 0 }, seed);
  const build = (await import(pathToFileURL(resolve(name)).href)) as { nextOrders: typeof nextOrders };
  return (view, seed) => build.nextOrders(view, 'hard', seed);
}

export function standardScenario(id: string, hasScrapyards: boolean): Scenario {
  const scenario = Object.values(STANDARD_SCENARIOS).find((known) => known.id === id);
  if (!scenario)
    throw new RangeError(`Choose a scenario from: ${Object.keys(STANDARD_SCENARIOS).join(', ')}.`);
  return hasScrapyards ? scenario : { ...scenario, scrapyards: NO_SCRAPYARDS };
}

export interface Duel {
  readonly outcome: Outcome;
  /** The side that the first contender had. */
  readonly side: Side;
}

/** Plays one game by this build's rules. The sides change with every seed, and the edges with every second one. */
export function duel(scenario: Scenario, one: Contender, other: Contender, seed: number): Duel {
  const side: Side = seed % 2 === 0 ? 'rust' : 'cobalt';
  const north: Side = seed % 4 < 2 ? 'rust' : 'cobalt';
  const players = bySide((each) => (each === enemyOf(side) ? other : one));
  const state = newGame(scenario, seed);
  while (!state.outcome) {
    const orders: Order[] =
      state.phase === 'edge'
        ? [{ type: 'chooseEdge', edge: north === state.side ? 'north' : 'south' }]
        : players[state.side](viewFor(state, state.side), playSeedFor(seed));
    for (const order of orders) {
      const result = actInPlace(state, order);
      if (!result.ok) throw new Error(`With seed ${seed}, an order was refused: ${result.error.message}`);
    }
  }
  return { outcome: state.outcome, side };
}
