import { playGame, STANDARD_SCENARIOS, type PlayerName } from '../src/index.ts';
import { percentile, report, timed } from './report.ts';

const { advanced, basic } = STANDARD_SCENARIOS;

/** The time from each turn's beginning to the next one's, in some games of Advanced. */
function turnTimes(player: PlayerName, seeds: number[]) {
  const times: number[] = [];
  for (const seed of seeds) {
    let began: number | null = null;
    playGame(advanced, { rust: player, cobalt: player }, seed, {
      onEntry({ events }) {
        if (!events.some(({ type }) => type === 'TurnBegan' || type === 'GameEnded')) return;
        const now = performance.now();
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

const hard = turnTimes('hard', [1, 2, 3]);
report('A hard turn in Advanced, median', percentile(hard, 0.5), 'ms', { atMost: 300 });
report('A hard turn in Advanced, 90th percentile', percentile(hard, 0.9), 'ms');
report('A hard turn in Advanced, longest', Math.max(...hard), 'ms', { atMost: 2000 });

const games = Array.from({ length: 10 }, (_, seed) =>
  timed(() => playGame(basic, { rust: 'normal', cobalt: 'normal' }, seed)),
);
report('A whole normal game of Basic, longest of ten', Math.max(...games), 'ms', { atMost: 1000 });
