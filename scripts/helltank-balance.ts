// Prints the tables of docs/helltank/computer.md. Name some of `levels`, `scenarios` and `buys`, or none for all.
import { nextOrders, type PlayerName } from '../src/games/helltank/ai/players.ts';
import { purchaseOf } from '../src/games/helltank/ai/setup/forces.ts';
import { RECIPES } from '../src/games/helltank/ai/setup/recipes.ts';
import { SIMULATOR } from '../src/games/helltank/ai/simulate/simulator.ts';
import { HELLTANK_RULES } from '../src/games/helltank/rules/contract.ts';
import { UNIT_TYPES, type UnitType } from '../src/games/helltank/rules/ruleset.ts';
import type { Scenario } from '../src/games/helltank/rules/scenario.ts';
import { mostOf } from '../src/games/helltank/rules/setup/force.ts';
import { playOut } from '../src/match/simulate/play-out.ts';
import { addTallies } from '../src/match/simulate/tally.ts';

/** The players were tuned on seeds below 1,000. */
const SEED = 20_001;

const [EARLY, LATE] = [0, -1].map((at) =>
  SIMULATOR.scenarios.map((scenario): Scenario => ({ ...scenario, period: scenario.periods.at(at) })),
);

const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);
const share = (wins: number, draws: number, games: number) =>
  `${Math.round((100 * (wins + draws / 2)) / games)}%`;

const series = (scenario: Scenario, rust: PlayerName, cobalt: PlayerName, length: number) =>
  Array.from({ length }, (_, game) =>
    SIMULATOR.play({ scenario, players: { rust, cobalt }, seed: SEED, swapSides: true }, game),
  ).reduce(addTallies);

function levels() {
  for (const [better, worse] of [
    ['easy', 'random'],
    ['normal', 'easy'],
    ['hard', 'normal'],
  ] as const) {
    const { playerWins, wins, games } = [...EARLY, ...LATE]
      .map((scenario) => series(scenario, better, worse, 20))
      .reduce(addTallies);
    row(
      `${better} against ${worse}`,
      playerWins.rust,
      wins.draw,
      playerWins.cobalt,
      share(playerWins.rust, wins.draw, games),
    );
  }
}

function scenarios() {
  for (const scenario of EARLY.flatMap((early, n) => [early, LATE[n]])) {
    const results = (['normal', 'hard'] as const).map((level) => series(scenario, level, level, 40).wins);
    row(
      scenario.name,
      scenario.period,
      ...results.flatMap(({ rust, draw, cobalt }) => [`${rust}–${draw}–${cobalt}`, share(rust, draw, 40)]),
    );
  }
}

/** One side buys all that it may of a type, and the other buys as usual. Both are `normal`. */
function favouring(type: UnitType, among: Scenario[]): string {
  const results = among.flatMap((scenario) =>
    (['rust', 'cobalt'] as const).flatMap((buyer) =>
      Array.from({ length: 6 }, (_, game) => {
        const favours = mostOf(scenario, buyer, type) > 0;
        const { outcome } = playOut(HELLTANK_RULES, scenario, SEED + game, {
          decide: (view, side, seed) =>
            view.phase === 'purchase' && side === buyer && favours
              ? [purchaseOf(scenario, side, { ...RECIPES[game], types: [type] })]
              : nextOrders(view, 'normal', seed),
        });
        return outcome.winner ? Number(outcome.winner === buyer) : 0.5;
      }),
    ),
  );
  return share(
    results.reduce((total, result) => total + result),
    0,
    results.length,
  );
}

function buys() {
  const periods = [EARLY.filter(({ period }) => period === 'A'), LATE];
  for (const type of UNIT_TYPES) {
    const { name, costs } = LATE[0].ruleset.units[type];
    row(name, ...periods.map((among) => (costs[among[0].period] === null ? '–' : favouring(type, among))));
  }
}

const asked = process.argv.slice(2);
for (const [name, print] of Object.entries({ levels, scenarios, buys }))
  if (asked.length === 0 || asked.includes(name)) print();
