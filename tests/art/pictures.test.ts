import { expect, test } from 'vitest';
import { pipsOf } from '../../src/art/die.ts';
import { groundOf } from '../../src/art/ground.ts';
import { overlaps } from '../../src/board/geometry.ts';
import { complexPicture } from '../../src/games/salvage-wars/art/complex-picture.ts';
import { piecesOf } from '../../src/games/salvage-wars/art/pieces.ts';
import { unitPicture } from '../../src/games/salvage-wars/art/unit-picture.ts';
import { STANDARD_SCENARIOS } from '../../src/games/salvage-wars/content/scenarios.ts';
import { STANDARD_RULESET as RULES } from '../../src/games/salvage-wars/content/standard-ruleset.ts';
import { newComplex, newUnit } from '../../src/games/salvage-wars/rules/pieces.ts';
import { HELLTANK_MAP } from '../../src/hex/helltank-map.ts';
import { boundsOf } from '../../src/hex/layout.ts';

test('whatever changes a counter’s look changes its key, and nothing else does', () => {
  const sb = newUnit({ id: 'a', side: 'rust', type: 'SB' }, '1010');
  const edited = (change) => ({ ...RULES, units: { ...RULES.units, SB: { ...RULES.units.SB, ...change } } });
  const looks = [
    {},
    { side: 'cobalt' },
    { type: 'RB' },
    { chit: { grade: 'A' } },
    { chit: { grade: 'B' } },
    { rp: 2 },
    { tow: {} },
    { spent: true },
    { steps: 1 },
    { id: 'b' },
    { order: 'salvage' },
    { prey: 'JB' },
  ];
  const keys = [
    ...looks.map((look) => unitPicture({ ...sb, ...look }, RULES).key),
    ...[{ strength: 9 }, { move: 9 }].map((change) => unitPicture(sb, edited(change)).key),
  ];
  expect(new Set(keys).size).toBe(keys.length);
  expect(unitPicture({ id: 'a', side: 'rust', type: 'SB' }, RULES).key).toBe(keys[0]);
});

test('a position’s pieces keep their ids, and a complex counts who is inside', () => {
  const bcpc = newComplex('rust-bcpc', 'inferior', '1010', 'rust');
  const pieces = piecesOf({
    scenario: STANDARD_SCENARIOS.basic,
    complexes: [bcpc],
    units: [
      newUnit({ id: 'in', side: 'rust', type: 'BB' }, '1010'),
      newUnit({ id: 'out', side: 'rust', type: 'BB' }, '1111'),
    ],
    sites: { 1726: 'A' },
    debris: [{ hex: '1212', item: { kind: 'chit', id: 'chit', grade: 'C' } }],
    missiles: [{ id: 'missile', side: 'rust', kind: 'air', hex: '1313' }],
  });
  expect(pieces.map(({ id, hex, rank }) => `${id} ${hex} ${rank}`)).toEqual([
    'rust-bcpc 1010 base',
    'in 1010 major',
    'out 1111 major',
    'site-1726 1726 minor',
    'chit 1212 minor',
    'missile 1313 minor',
  ]);
  expect(pieces[0].picture.key).toBe(complexPicture(bcpc, 1).key);
  expect(pieces[0].picture.key).not.toBe(complexPicture(bcpc, 2).key);
});

test('a map has one ground for each theme', () => {
  const area = boundsOf(['1810']);
  expect(groundOf(HELLTANK_MAP, 'light')).toBe(groundOf(HELLTANK_MAP, 'light'));
  expect(groundOf(HELLTANK_MAP, 'dark').keyOf(area)).not.toBe(groundOf(HELLTANK_MAP, 'light').keyOf(area));
});

test.each([
  ['terrain', { terrain: { ...HELLTANK_MAP.terrain, woods: [...HELLTANK_MAP.terrain.woods, '1810'] } }],
  ['elevation', { elevation: { ...HELLTANK_MAP.elevation, 3: ['1810'] } }],
  ['cliff', { cliffs: [...HELLTANK_MAP.cliffs, ['1810', '1811']] }],
  ['road', { roads: [...HELLTANK_MAP.roads, ['1810', '1811']] }],
  ['name', { places: { ...HELLTANK_MAP.places, Depot: ['1810'] } }],
])('an edited %s is repainted nearby, and not far away', (_, edit) => {
  const [before, after] = [HELLTANK_MAP, { ...HELLTANK_MAP, ...edit }].map((map) => groundOf(map, 'light'));
  for (const changes of [after.changesSince(before), before.changesSince(after)]) {
    const repaints = (hex) => changes.some((box) => overlaps(box, boundsOf([hex])));
    expect([repaints('1911'), repaints('1726')]).toEqual([true, false]);
  }
});

test('a row taken off the map is repainted, and another theme repaints everything', () => {
  const ground = groundOf(HELLTANK_MAP, 'light');
  const changes = groundOf({ ...HELLTANK_MAP, rows: HELLTANK_MAP.rows.slice(1) }, 'light').changesSince(
    ground,
  );
  const repaints = (row) => changes.some((box) => overlaps(box, boundsOf(row)));
  expect([repaints(HELLTANK_MAP.rows[0]), repaints(HELLTANK_MAP.rows[8])]).toEqual([true, false]);
  expect(groundOf(HELLTANK_MAP, 'dark').changesSince(ground)).toBeNull();
});

test('each face of the die has its number of pips', () => {
  expect([1, 2, 3, 4, 5, 6].map((value) => pipsOf(value).match(/M/g).length)).toEqual([1, 2, 3, 4, 5, 6]);
});
