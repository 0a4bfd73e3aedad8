// Remakes the BrikWars example in public/replays: `npm run make-brikwars-replay [SEEDS]`.
// `normal` plays itself on several seeds, and the most eventful close fight is kept.
import { SIDES } from '../src/core/sides.ts';
import { STANDARD_SCENARIOS } from '../src/games/brikwars/content/scenarios.ts';
import { battleFacts } from '../src/games/brikwars/files/battle-report.ts';
import { BRIKWARS } from '../src/games/brikwars/game.ts';
import { GAMES } from '../src/games/index.ts';
import { readAnyFile } from '../src/match/read-file.ts';
import { recordSource } from '../src/match/replay-source.ts';
import { writeExamples } from './example-games.ts';

const simulator = await BRIKWARS.simulator();
const series = {
  scenario: STANDARD_SCENARIOS['toy-town'],
  players: { rust: 'normal', cobalt: 'normal' },
  seed: 1,
};

function interestOf(record): number {
  const { losses, kerPows, figures, outcome } = battleFacts(recordSource(BRIKWARS.rules, record), 'all');
  const lostByBoth = Math.min(...SIDES.map((side) => losses.filter((loss) => loss.side === side).length));
  const results = new Set(kerPows.map(({ result }) => result)).size;
  return (outcome?.reason === 'wipedOut' ? 10 : 0) + lostByBoth * 3 + results - figures.length / 2;
}

const games = await Promise.all(
  Array.from({ length: Number(process.argv[2] ?? 20) }, async (_, n) => {
    const { file } = simulator.playAndWrite(series, n);
    const read = file.ok ? await readAnyFile(GAMES, file.value) : file;
    if (!read.ok) throw new Error(read.error.message);
    return { record: read.value.value, interest: interestOf(read.value.value) };
  }),
);
const [{ record }] = games.toSorted((one, other) => other.interest - one.interest);

writeExamples(BRIKWARS, [
  {
    id: 'brikwars-rangers',
    about: 'BrikWars: two squads hold Toy Town against robots that do just what their programs say.',
    record: { ...record, name: 'Rangers against robots' },
  },
]);
