import { act, newGame, STANDARD_SCENARIOS } from '../src/index.ts';
import { randomGame } from '../tests/support/random-game.ts';
import { percentile, report, timed } from './report.ts';

const { advanced } = STANDARD_SCENARIOS;
const games = [1, 2, 3].map((seed) => ({
  seed,
  orders: Array.from(randomGame(advanced, seed), (step) => step.order),
}));
const total = games.reduce((sum, game) => sum + game.orders.length, 0);

function playAgain() {
  for (const { seed, orders } of games) {
    let state = newGame(advanced, seed);
    for (const order of orders) {
      const result = act(state, order);
      if (!result.ok) throw new Error(result.error.message);
      state = result.value.state;
    }
  }
}

const ms = percentile(
  Array.from({ length: 9 }, () => timed(playAgain)),
  0.5,
);
report('Recorded orders through act', (total / ms) * 1000, 'a second', { atLeast: 20_000 });
