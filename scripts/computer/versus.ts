// Plays this build's `hard` against a rival, such as another build's. docs/salvage-wars/computer.md says how to run it.
import { parseArgs } from 'node:util';
import { rateOf } from '../../src/core/rate.ts';
import { contenderNamed, duel, standardScenario } from './duel.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scenario: { type: 'string', default: 'basic' },
    'no-scrapyards': { type: 'boolean', default: false },
    games: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
  },
});
const [rival] = positionals;
if (!rival) throw new RangeError('Name a rival, or give the path to another build’s lib/index.js.');

const scenario = standardScenario(values.scenario, !values['no-scrapyards']);
const [ours, theirs] = [await contenderNamed('hard'), await contenderNamed(rival)];
const games = Number(values.games);
const count = { won: 0, drawn: 0, lost: 0 };
for (let game = 0; game < games; game++) {
  const { outcome, side } = duel(scenario, ours, theirs, Number(values.seed) + game);
  count[outcome.winner === null ? 'drawn' : outcome.winner === side ? 'won' : 'lost']++;
}
const { rate, low, high } = rateOf(count.won + count.drawn / 2, games);
const percent = (share: number): string => (share * 100).toFixed(1);
console.log(
  `Won ${count.won}, drew ${count.drawn}, lost ${count.lost}: ${percent(rate)}% (${percent(low)}–${percent(high)}).`,
);
