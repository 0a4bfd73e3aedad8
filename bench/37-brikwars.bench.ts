import { arenaSeries, FIGHTS } from '../src/games/brikwars/ai/simulate/arena.ts';
import { SIMULATOR } from '../src/games/brikwars/ai/simulate/simulator.ts';
import { nextOrders } from '../src/games/brikwars/ai/players.ts';
import { LADDER } from '../src/games/brikwars/content/arena/ladder.ts';
import { ARMIES } from '../src/games/brikwars/content/armies.ts';
import { STANDARD_SCENARIOS } from '../src/games/brikwars/content/scenarios.ts';
import { BRIKWARS_RULES } from '../src/games/brikwars/rules/contract.ts';
import { playOut } from '../src/match/simulate/play-out.ts';
import { percentile, report, timed } from './report.ts';

/** The thinking in each side's part of each turn. The first game starts with no line of sight worked out. */
const turns = new Map<string, number>();
for (const seed of [1, 2, 3, 4]) {
  playOut(BRIKWARS_RULES, STANDARD_SCENARIOS.bathwater, seed, {
    decide(view, side, playSeed) {
      let orders;
      const ms = timed(() => (orders = nextOrders(view, 'normal', playSeed)));
      const turn = `${seed} ${view.turn} ${side}`;
      turns.set(turn, (turns.get(turn) ?? 0) + ms);
      return orders;
    },
  });
}
report('A normal turn of 500 points in BrikWars, median', percentile([...turns.values()], 0.5), 'ms');
report('A normal turn of 500 points in BrikWars, longest', Math.max(...turns.values()), 'ms', {
  atMost: 500,
});

const parade = ARMIES['tin-parade'];
for (const opponent of [parade, LADDER.at(-1).army]) {
  const series = arenaSeries(parade, opponent);
  const ms = timed(() => Array.from({ length: FIGHTS }, (_, fight) => SIMULATOR.play(series, fight)));
  report(`A hundred arena fights of 200 points against ${opponent.name}, on one thread`, ms / 1000, 's', {
    atMost: 10,
  });
}
