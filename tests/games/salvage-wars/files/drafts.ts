import fc from 'fast-check';
import { SIDES } from '../../../../src/core/sides.ts';
import { rangeOf } from '../../../../src/games/salvage-wars/content/fields.ts';
import { GRADES, UNIT_TYPES } from '../../../../src/games/salvage-wars/rules/pieces.ts';
import { TURN_PHASES } from '../../../../src/games/salvage-wars/rules/state.ts';
import { hexOf, stepFrom } from '../../../../src/hex/coords.ts';
import { hexesOfRow } from '../../../../src/hex/grid.ts';
import { STANDARD_SCENARIOS, type Scenario } from '../../../../src/index.ts';

const { basic } = STANDARD_SCENARIOS;
const some = <T>(item: fc.Arbitrary<T>, maxLength: number) => fc.array(item, { maxLength, size: 'max' });
const rarely = <T>(rare: fc.Arbitrary<T>, usual: T, odds = 8) =>
  fc.oneof(rare, { weight: odds, arbitrary: fc.constant(usual) });
const side = fc.constantFrom(...SIDES);
const type = fc.constantFrom(...UNIT_TYPES);
const grade = fc.constantFrom(...GRADES);

/** The same data, with now and then a number at an end of its range, or small, or just outside. */
function varied(value, path: string[]): fc.Arbitrary<unknown> {
  const range = typeof value === 'number' && rangeOf(path);
  if (range && !path.join().match(/ratings.*damage|columns/)) {
    const { min, max } = range;
    const near = fc.constantFrom(min, min, max, Math.min(max, Math.max(min, 2)), Math.min(max, value + 1));
    return fc.oneof(
      { weight: 200, arbitrary: rarely(near, value) },
      fc.constant(min - 1).chain((low) => rarely(fc.constant(low), value)),
    );
  }
  if (path.at(-1) === 'movement' && typeof value === 'string')
    return rarely(fc.constantFrom('ground', 'amphibious', 'flying'), value);
  if (path.at(-1) === 'attacks') return rarely(fc.constantFrom('any', 'never'), value);
  if (Array.isArray(value)) return fc.tuple(...value.map((item, n) => varied(item, [...path, String(n)])));
  if (typeof value !== 'object' || value === null) return fc.constant(value);
  return fc.record(
    Object.fromEntries(Object.keys(value).map((key) => [key, varied(value[key], [...path, key])])),
    { noNullPrototype: true },
  );
}

function mapOf(rows: [string, string][], hexes: string[]) {
  const hex = fc.constantFrom(...hexes);
  const pair = fc.tuple(hex, fc.nat(5)).map(([from, direction]) => [from, stepFrom(from, direction)]);
  const pairs = (most: number) => some(pair, most).map((all) => all.filter(([, to]) => hexes.includes(to)));
  const paint = fc.uniqueArray(hex, { maxLength: Math.ceil(hexes.length / 5), size: 'max' });
  return fc.tuple(paint, pairs(hexes.length), pairs(12)).map(([painted, cliffs, roads]) => {
    const share = (...turns: number[]) => painted.filter((_, n) => turns.includes(n % 5));
    return {
      ...basic.map,
      rows,
      terrain: { town: share(0, 1), canal: share(2), woods: share(3) },
      elevation: { 1: share(1, 4) },
      cliffs,
      roads,
      places: {},
    };
  });
}

function positionOn(hexes: string[]) {
  const hex = fc.constantFrom(...hexes);
  const item = fc.oneof(fc.record({ type }), fc.record({ grade }));
  const job = fc.oneof(
    fc.record({ kind: fc.constant('build'), type, bpPaid: rarely(fc.nat(2), 0) }),
    fc.record({ kind: fc.constant('process'), item, bpPaid: fc.constant(0) }),
  );
  const complex = (fields: object) => fc.record({ hex, rp: fc.nat(20), bay: some(item, 2), ...fields });
  const home = (owner: string) =>
    complex({
      side: fc.constant(owner),
      grade: fc.constantFrom('inferior', 'superior'),
      damage: fc.nat(6),
      jobs: some(job, 2),
    });
  const neutral = complex({ side: fc.option(side), grade: fc.constant('neutral') });
  const hauler = fc.record({
    side,
    hex,
    type: fc.constant('SB'),
    chit: fc.option(grade),
    tow: fc.option(fc.record({ type })),
    rp: rarely(fc.nat(7), 0),
  });
  const missile = fc.record({
    side,
    hex,
    kind: fc.constantFrom('ground', 'air'),
    from: rarely(fc.constant('neutral'), 'rust-bcpc'),
    target: fc.constantFrom('r1', 'c2', 'c9'),
  });
  return fc.record({
    turn: fc.integer({ min: 1, max: 9 }),
    first: side,
    side,
    phase: fc.constantFrom(...TURN_PHASES),
    complexes: fc.tuple(home('rust'), home('cobalt'), some(neutral, 1)).map((all) => all.flat()),
    units: fc.uniqueArray(
      fc.oneof(hauler, {
        weight: 4,
        arbitrary: fc.record({ side, type, hex, spent: rarely(fc.boolean(), false) }),
      }),
      { maxLength: 14, size: 'max', selector: (unit) => unit.hex },
    ),
    sites: fc.dictionary(hex, grade, { maxKeys: 4, noNullPrototype: true }),
    wrecks: some(fc.record({ type, hex }), 4),
    looseChits: some(fc.record({ grade, hex }), 2),
    missiles: some(missile, 1),
  });
}

/** Well-typed scenarios on small maps, as an editor could hold them: many are odd, and some are wrong. */
export const drafts = fc.noBias(
  fc.tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 10 })).chain(([width, height]) => {
    const rows = Array.from({ length: height }, (_, row): [string, string] => {
      const a = 20 - Math.floor(row / 2);
      return [hexOf(a, a + row), hexOf(a + width, a + width + row)];
    });
    const hexes = rows.flatMap(hexesOfRow);
    const setup = fc
      .tuple(
        varied(basic.sides.rust, ['sides', 'rust']),
        rarely(fc.subarray([...UNIT_TYPES]), [...UNIT_TYPES], 2),
      )
      .map(([numbers, types]) => ({ ...(numbers as object), types }));
    return fc
      .record({
        map: mapOf(rows, hexes),
        ruleset: varied(basic.ruleset, ['ruleset']),
        chits: varied(basic.chits, ['chits']),
        sides: fc.record({ rust: setup, cobalt: setup }),
        firstSites: rarely(some(fc.constantFrom(...hexes), 1), []),
        productionTurn: fc.integer({ min: 1, max: 4 }),
        lastTurn: fc.option(fc.integer({ min: 1, max: 12 })),
        neutral: fc.boolean(),
        builtMissiles: fc.boolean(),
        north: fc.option(side, { freq: 2 }),
        first: fc.option(side, { freq: 2 }),
        timeWinner: fc.option(side, { freq: 2 }),
        position: fc.option(positionOn(hexes), { freq: 2 }),
      })
      .map((parts) => JSON.parse(JSON.stringify({ ...basic, ...parts })) as Scenario);
  }),
);
