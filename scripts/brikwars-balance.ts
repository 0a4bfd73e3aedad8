// Prints the tables of docs/brikwars/computer.md and arena.md. Name some of `levels`, `scenarios` and `ladder`, or none for all.
import { arenaSeries, entrantRate } from '../src/games/brikwars/ai/simulate/arena.ts';
import { SIMULATOR, type BrikWarsSeries } from '../src/games/brikwars/ai/simulate/simulator.ts';
import { LADDER } from '../src/games/brikwars/content/arena/ladder.ts';
import { DESIGNS } from '../src/games/brikwars/content/designs.ts';
import { STANDARD_SCENARIOS } from '../src/games/brikwars/content/scenarios.ts';
import { STANDARD_RULESET } from '../src/games/brikwars/content/standard-ruleset.ts';
import { entryOf } from '../src/games/brikwars/rules/design/arena-entry.ts';
import { addTallies, winRate } from '../src/match/simulate/tally.ts';
import { CHALLENGERS } from '../tests/games/brikwars/ai/challengers.ts';

/** The players and armies were tuned on seeds below 1,000. */
const SEED = 30_001;

const SCENARIOS = Object.values(STANDARD_SCENARIOS);

const play = (series: BrikWarsSeries, length: number) =>
  Array.from({ length }, (_, game) => SIMULATOR.play(series, game)).reduce(addTallies);
const whole = (share: number) => `${Math.round(100 * share)}%`;
const shown = ({ rate, low, high }) => `${whole(rate)} (${whole(low)} to ${whole(high)})`;

const TABLES = {
  levels() {
    const players = { rust: 'normal', cobalt: 'easy' } as const;
    const tallies = SCENARIOS.map((scenario) => play({ scenario, players, seed: SEED, swapSides: true }, 34));
    for (const [n, tally] of [...tallies, tallies.reduce(addTallies)].entries())
      console.log(`| ${SCENARIOS[n]?.name ?? 'All'} | ${shown(winRate(tally, tally.playerWins.rust))} |`);
  },
  scenarios() {
    for (const scenario of SCENARIOS) {
      const tally = play({ scenario, players: { rust: 'normal', cobalt: 'normal' }, seed: SEED }, 60);
      console.log(`| ${scenario.name} | ${shown(winRate(tally, tally.wins.rust))} |`);
    }
  },
  ladder() {
    const { gnat, terrier, doorstop, bouncer, harvestman, nightWatch } = DESIGNS;
    for (const { id, army } of LADDER) {
      const run = (design, fights: number) =>
        play(arenaSeries(entryOf(design, army.limit, STANDARD_RULESET), army), fights);
      const field = [gnat, terrier, doorstop, bouncer, harvestman, nightWatch].map((design) =>
        run(design, 30),
      );
      const rates = [field.reduce(addTallies), run(CHALLENGERS[id], 100)].map((tally) =>
        whole(entrantRate(tally).rate),
      );
      console.log(`| ${army.name} | ${army.limit} | ${rates.join(' | ')} |`);
    }
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TABLES)) TABLES[name]();
