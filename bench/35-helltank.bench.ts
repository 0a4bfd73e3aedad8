import { act, activeSide, newGame, nextOrders, STANDARD_SCENARIOS, viewFor } from '../src/helltank.ts';
import { percentile, report, timed } from './report.ts';

const executions: number[] = [];

/** A game between two `hard` players. An execution's time is that of all its decisions, the other side's replies too. */
function play(scenario, seed: number) {
  const orders = [];
  let state = newGame(scenario, seed);
  let spent = 0;
  for (let side; (side = activeSide(state));) {
    const view = viewFor(state, side);
    let run;
    const ms = timed(() => (run = nextOrders(view, 'hard', seed)));
    if (state.turn > 0) spent += ms;
    for (const order of run) {
      const { value } = act(state, order);
      ({ state } = value);
      orders.push(order);
      if (value.events.some(({ type }) => type === 'ExecutionEnded')) {
        executions.push(spent);
        spent = 0;
      }
    }
  }
  return { scenario: state.scenario, seed, orders };
}

// The first game starts with no line or threat map worked out, as a game in the page does.
const games = Object.values(STANDARD_SCENARIOS).flatMap((scenario) =>
  [scenario.periods.at(-1), scenario.periods[0]].map((period, seed) => play({ ...scenario, period }, seed)),
);
report('A hard execution in Helltank, median', percentile(executions, 0.5), 'ms', { atMost: 150 });
report('A hard execution in Helltank, longest', Math.max(...executions), 'ms', { atMost: 2000 });

function playAgain() {
  for (const { scenario, seed, orders } of games)
    orders.reduce((state, order) => act(state, order).value.state, newGame(scenario, seed));
}

const total = games.reduce((sum, { orders }) => sum + orders.length, 0);
const ms = percentile(
  Array.from({ length: 9 }, () => timed(playAgain)),
  0.5,
);
report('Helltank orders through act', (total / ms) * 1000, 'a second', { atLeast: 20_000 });
