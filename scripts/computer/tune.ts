// Tunes the weights of `hard` by self-play, with SPSA: each round nudges every weight up or down at random,
// plays the nudge and its opposite on one seed, and steps toward whichever did better. docs/salvage-wars/computer.md says how to run it.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isObject } from '../../src/core/data.ts';
import { randomAt } from '../../src/core/dice.ts';
import { enemyOf } from '../../src/core/sides.ts';
import { ordersInStyle } from '../../src/games/salvage-wars/ai/play.ts';
import { styleOf } from '../../src/games/salvage-wars/ai/style.ts';
import { contenderNamed, duel, standardScenario, type Contender, type Duel } from './duel.ts';

const { values } = parseArgs({
  options: {
    scenario: { type: 'string', default: 'basic' },
    'no-scrapyards': { type: 'boolean', default: false },
    against: { type: 'string', default: 'self' },
    rounds: { type: 'string', default: '1000' },
    step: { type: 'string', default: '0.012' },
    seed: { type: 'string', default: '1' },
    file: { type: 'string', default: 'src/games/salvage-wars/ai/hard.weights.json' },
  },
});

/** Weights are tuned as logarithms, so a nudge multiplies or divides one by about 1.5, and 0 stays 0. */
const NUDGE = 0.4;

/** The widest win on points counts for this share of a destroyed BCPC, so that it learns to finish a game. */
const ON_POINTS = 0.6;

/** A win by this many points counts for three quarters of the widest. Margins tell more than wins alone. */
const WIDE_MARGIN = 15;

type Weights = Record<string, unknown>;

/** The same weights, with the nth number multiplied by `e ** shift(n)`. */
function shifted(weights: Weights, shift: (n: number) => number): Weights {
  let n = 0;
  const visit = (value: unknown): unknown =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, visit(inner)]))
      : Number(value) * Math.exp(shift(n++));
  return visit(weights) as Weights;
}

/** From −1 to 1. */
function meritOf({ outcome: { winner, reason, scores }, side }: Duel): number {
  if (reason === 'destroyed') return winner === null ? 0 : winner === side ? 1 : -1;
  return ON_POINTS * Math.tanh((scores[side].total - scores[enemyOf(side)].total) / WIDE_MARGIN);
}

const set = values['no-scrapyards'] ? 'plain' : 'scrapyards';
const readSets = (): Record<typeof set, Weights> => JSON.parse(readFileSync(values.file, 'utf8')) as never;
const rounded = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toPrecision(3)) : value;

const scenarios = values.scenario.split(',').map((id) => standardScenario(id, set === 'scrapyards'));
const rivals = await Promise.all(
  values.against.split(',').map(async (name) => (name === 'self' ? null : contenderNamed(name))),
);
const fixtures = scenarios.flatMap((scenario) => rivals.map((rival) => ({ scenario, rival })));
const rounds = Number(values.rounds);
let weights = readSets()[set];

for (let round = 0; round < rounds; round++) {
  const seed = Number(values.seed) + round;
  const fixture = fixtures[Math.floor(randomAt(seed, -1) * fixtures.length)];
  if (!fixture) break;
  const { scenario, rival } = fixture;
  const direction = (n: number): number => (randomAt(seed, n) < 0.5 ? -1 : 1);
  const nudged = (by: number): Contender => {
    const style = { ...styleOf('hard', scenario), ...shifted(weights, (n) => by * direction(n)) };
    return (view, playSeed) => ordersInStyle(view, style, playSeed);
  };
  const [up, down] = [nudged(NUDGE), nudged(-NUDGE)];
  const gain =
    meritOf(duel(scenario, up, rival ?? down, seed)) - meritOf(duel(scenario, down, rival ?? up, seed));
  // The step shrinks to a third, so that the last rounds settle.
  const step = Number(values.step) * (1 - (2 * round) / (3 * rounds));
  weights = shifted(weights, (n) => step * gain * direction(n));
  if ((round + 1) % 25 > 0 && round + 1 < rounds) continue;
  writeFileSync(values.file, `${JSON.stringify({ ...readSets(), [set]: weights }, rounded, 2)}\n`);
  console.log(`Saved after round ${round + 1} of ${rounds}.`);
}
