import {
  act,
  newGame,
  nextOrders,
  playGame,
  STANDARD_SCENARIOS,
  viewFor,
  type PlayerName,
} from '../src/index.ts';
import { crowdedFight } from './crowded-fight.ts';
import { percentile, report, timed } from './report.ts';

const { advanced, basic } = STANDARD_SCENARIOS;

/** This counts the compiler's threads too, which would swamp a turn as short as `normal`'s. */
function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The time from each turn's beginning to the next one's, in some games of Advanced. */
function turnTimes(player: PlayerName, seeds: number[], clock = () => performance.now()) {
  const times: number[] = [];
  for (const seed of seeds) {
    let began: number | null = null;
    playGame(advanced, { rust: player, cobalt: player }, seed, {
      onEntry({ events }) {
        if (!events.some(({ type }) => type === 'TurnBegan' || type === 'GameEnded')) return;
        const now = clock();
        if (began !== null) times.push(now - began);
        began = now;
      },
    });
  }
  return times;
}

const normal = turnTimes('normal', [1, 2, 3, 4, 5]);
report('A normal turn in Advanced, median', percentile(normal, 0.5), 'ms');
report('A normal turn in Advanced, longest', Math.max(...normal), 'ms', { atMost: 100 });

const hard = turnTimes('hard', [1, 2, 3], processorTime);
report('A hard turn in Advanced, median', percentile(hard, 0.5), 'ms', { atMost: 300 });
report('A hard turn in Advanced, 90th percentile', percentile(hard, 0.9), 'ms');
report('A hard turn in Advanced, longest', Math.max(...hard), 'ms', { atMost: 2000 });

const games = Array.from({ length: 10 }, (_, seed) =>
  timed(() => playGame(basic, { rust: 'normal', cobalt: 'normal' }, seed)),
);
report('A whole normal game of Basic, longest of ten', Math.max(...games), 'ms', { atMost: 1000 });

/** The processor time that `hard` spends choosing the orders of one attack phase, on average. */
function attackPhaseTime(units: number, tries: number) {
  const views = [];
  for (let state = newGame(crowdedFight(units), 1); state.side === 'rust';) {
    views.push(viewFor(state, 'rust'));
    for (const order of nextOrders(views.at(-1), 'hard', 1)) state = act(state, order).value.state;
  }
  const before = process.cpuUsage();
  for (let n = 0; n < tries; n++) for (const view of views) nextOrders(view, 'hard', 1);
  return process.cpuUsage(before).user / 1000 / tries;
}

// The first run only lets the code be compiled.
const [, few, many] = [attackPhaseTime(500, 20), attackPhaseTime(50, 400), attackPhaseTime(500, 40)];
report('An attack phase among 50 BOPPERs at range 10', few, 'ms');
report('An attack phase among 500', many, 'ms');
report('That is, for 10 times the BOPPERs', many / few, 'times the time', { atMost: 20 });
