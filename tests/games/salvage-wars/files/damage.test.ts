import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  historyOf,
  newGame,
  parseGame,
  readFile,
  STANDARD_SCENARIOS,
  writeGame,
} from '../../../../src/index.ts';
import { changed, fixture, playOn, valueOf } from './support.ts';

const RUNS = Number(process.env.RUNS ?? 80);
const NAMES = ['unfinished.game', 'mid-game.scenario', 'helltank.map', 'standard.ruleset'];

/** Whatever is accepted can be played on, and saved again. Whatever is refused says why. */
function expectGameOrRefusal(input: string | Uint8Array) {
  const result = readFile(input);
  if (!result.ok)
    return expect(result.error.message).toMatch(/^(?!.*(undefined|\[object|NaN|Invalid input)).{15,1200}$/s);
  const { kind, value } = result.value;
  if (kind === 'scenario') playOn(newGame(value, 1), 20);
  if (kind === 'ruleset')
    playOn(newGame({ ...STANDARD_SCENARIOS.basic, ruleset: value, position: POSITION }, 1), 20);
  if (kind !== 'game') return;
  const more = playOn(historyOf(value).at(value.entries.length).state, 20);
  valueOf(parseGame(writeGame({ ...value, entries: [...value.entries, ...more] })));
}

const POSITION = JSON.parse(fixture('unfinished.game')).scenario.position;

function placesIn(value: unknown): [holder: object, key: string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[value, key], ...placesIn(child)]);
}

const ODD = [
  null,
  true,
  0,
  -1,
  1,
  7,
  0.5,
  1e9,
  1e300,
  '',
  'x',
  'constructor',
  '9999',
  '1515',
  'cobalt',
  'neutral',
  [],
  {},
  [[]],
];

const harm = fc.record({
  how: fc.constantFrom('remove', 'replace', 'borrow', 'borrow', 'repeat'),
  at: fc.noBias(fc.nat()),
  other: fc.noBias(fc.nat()),
});

/** Borrowing the value of a like-named key keeps a file well-formed, and so reaches the deeper checks. */
function damage(root: unknown, { how, at, other }) {
  const places = placesIn(root);
  const [holder, key] = places[at % places.length];
  const alike = places.filter(([, name]) => name === key);
  if (how === 'replace') holder[key] = structuredClone(ODD[other % ODD.length]);
  else if (how === 'borrow') holder[key] = structuredClone(alike[other % alike.length][0][key]);
  else if (Array.isArray(holder))
    holder.splice(Number(key), 1, ...(how === 'repeat' ? [holder[key], holder[key]] : []));
  else delete holder[key];
}

test.each(NAMES)('%s with damaged bytes gives a game or a clear refusal', (name) => {
  const bytes = Buffer.from(fixture(name));
  const place = fc.noBias(fc.nat(bytes.length));
  const property = fc.property(
    place,
    fc.constantFrom(0, 1, 9, bytes.length),
    fc.uint8Array({ maxLength: 3 }),
    (at, cut, put) => {
      expectGameOrRefusal(Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]));
    },
  );
  fc.assert(property, { seed: 1, numRuns: RUNS / 2 });
});

test.each(NAMES)('%s with damaged values gives a game or a clear refusal', (name) => {
  const data = JSON.parse(fixture(name));
  const property = fc.property(harm, (one) => {
    expectGameOrRefusal(JSON.stringify(changed(data, (copy) => damage(copy, one))));
  });
  fc.assert(property, { seed: 2, numRuns: RUNS / 2 });
});

test('a game whose last entries are damaged is refused, or plays on', () => {
  const game = JSON.parse(fixture('whole.game'));
  const length = fc.noBias(
    fc.oneof(fc.integer({ min: 19, max: 55 }), fc.integer({ min: 56, max: game.entries.length })),
  );
  const property = fc.property(length, harm, (end, one) => {
    const last = changed(game.entries.slice(end - 3, end), (entries) =>
      damage(
        entries.map(({ events }) => events),
        one,
      ),
    );
    expectGameOrRefusal(JSON.stringify({ ...game, entries: [...game.entries.slice(0, end - 3), ...last] }));
  });
  fc.assert(property, { seed: 3, numRuns: RUNS });
});
