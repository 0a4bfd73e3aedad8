import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mapProblems } from '../../../src/files/check-map.ts';
import { writeMap } from '../../../src/files/write.ts';
import { parseMap } from '../../../src/games/salvage-wars/files/read/read-file.ts';
import { cellAt, gridOf } from '../../../src/hex/grid.ts';
import { HELLTANK_MAP } from '../../../src/hex/helltank-map.ts';
import { boundsOf, HEX_WIDTH } from '../../../src/hex/layout.ts';
import { evidenceFor, hexesByAttestation } from '../../../src/store/editor/evidence.ts';
import {
  brushHexes,
  cutRoads,
  drawRoad,
  paintElevation,
  paintPlace,
  paintTerrain,
  renamePlace,
  setCliff,
} from '../../../src/store/editor/map-edits.ts';
import {
  addHex,
  blankMap,
  BORDERS,
  clearedMap,
  mapSize,
  moveBorder,
  removeHex,
} from '../../../src/store/editor/outline-edits.ts';
import { mapAfterTool } from '../../../src/store/editor/tools.ts';

const EMPTY = clearedMap(HELLTANK_MAP);
const hexesOf = (map) => gridOf(map).cells.map(({ hex }) => hex);

test('painting replaces what a hex held, and leaves its other layers', () => {
  const map = paintElevation(paintTerrain(HELLTANK_MAP, ['0712'], 'town'), ['0712', '2317'], 3);
  expect(cellAt(map, '0712')).toMatchObject({ terrain: 'town', elevation: 3 });
  expect(map.terrain.woods).not.toContain('0712');
  expect(Object.keys(map.elevation)).toEqual(['1', '3']);
});

test('an edit that changes nothing gives the same map', () => {
  expect(paintTerrain(HELLTANK_MAP, ['1726', '9999'], 'town')).toBe(HELLTANK_MAP);
  expect(paintElevation(HELLTANK_MAP, ['1726'], 0)).toBe(HELLTANK_MAP);
  expect(drawRoad(HELLTANK_MAP, ['2725', '2825'])).toBe(HELLTANK_MAP);
  expect(setCliff(HELLTANK_MAP, '2016', '2116', true)).toBe(HELLTANK_MAP);
  expect(setCliff(HELLTANK_MAP, '1010', '1212', true)).toBe(HELLTANK_MAP);
});

test('a road goes straight between hexes, grows at its ends, and splits where it is cut', () => {
  const map = drawRoad(drawRoad(EMPTY, ['1010', '1313']), ['1010', '1009']);
  expect(map.roads).toEqual([['1009', '1010', '1111', '1212', '1313']]);
  expect(drawRoad(map, ['1111', '1112']).roads).toHaveLength(2);
  expect(cutRoads(map, (one, other) => one === '1111' && other === '1212').roads).toEqual([
    ['1009', '1010', '1111'],
    ['1212', '1313'],
  ]);
});

test('a place may have any name, and goes with its last hex', () => {
  expect(paintPlace(EMPTY, ['1010'], 'constructor').places).toEqual({ constructor: ['1010'] });
  const { places } = paintPlace(HELLTANK_MAP, ['1726'], 'Mall');
  expect([places.Plant, places.Mall]).toEqual([undefined, ['1726', '2325']]);
});

test('brushes take a hex, its neighbours too, or the like ground around it', () => {
  expect(brushHexes(HELLTANK_MAP, '1010', 'wide')).toHaveLength(7);
  expect(brushHexes(HELLTANK_MAP, '2721', 'fill').sort()).toEqual(HELLTANK_MAP.places.Campus.toSorted());
});

test.each([
  [4, 4],
  [21, 13],
  [60, 60],
])('a blank map of %i by %i is upright and sound', (width, height) => {
  const map = blankMap(HELLTANK_MAP, width, height);
  expect(hexesOf(map)).toHaveLength(width * height);
  expect(boundsOf(hexesOf(map)).width / HEX_WIDTH).toBeCloseTo(width + 0.5);
  expect(mapProblems(map)).toEqual([]);
});

test.each(BORDERS)('the %s edge grows upright, shrinks back, and stops at the limit', (border) => {
  const map = blankMap(HELLTANK_MAP, 10, 10);
  const grown = moveBorder(moveBorder(map, border, true), border, true);
  const { width, height } = mapSize(grown);
  expect(width + height).toBe(22);
  expect(boundsOf(hexesOf(grown)).width / HEX_WIDTH).toBeCloseTo(width + 0.5);
  expect(moveBorder(moveBorder(grown, border, false), border, false)).toEqual(map);
  const largest = blankMap(HELLTANK_MAP, 60, 60);
  expect(moveBorder(largest, border, true)).toBe(largest);
});

test('single hexes come and go at the ends of rows, and take their features along', () => {
  expect(addHex(HELLTANK_MAP, '3424').rows[0]).toEqual(['1202', '3424']);
  expect(addHex(HELLTANK_MAP, '1403').rows[0]).toEqual(['1403', '1403']);
  expect(removeHex(HELLTANK_MAP, '1010')).toBe(HELLTANK_MAP);
  expect(removeHex(HELLTANK_MAP, '2926').roads[0][0]).toBe('2825');
});

test('a renamed place keeps its turn in the list, and joins another of that name', () => {
  const map = { ...HELLTANK_MAP, places: { Pit: ['1010'], Crag: ['1011'], Ford: ['1012'] } };
  expect(Object.keys(renamePlace(map, 'Pit', 'Mine').places)).toEqual(['Mine', 'Crag', 'Ford']);
  expect(renamePlace(map, 'Pit', 'Ford').places).toEqual({ Crag: ['1011'], Ford: ['1010', '1012'] });
  expect(renamePlace(map, 'Pit', 'Pit')).toBe(map);
});

test('whatever the tools do to a map, its file reads back the same', () => {
  const hexes = fc.array(fc.constantFrom(...hexesOf(HELLTANK_MAP)), { minLength: 1, maxLength: 4 });
  const tool = fc.constantFrom(
    ...['clear', 'woods', 'town', 'canal'].map((terrain) => ({ kind: 'terrain', terrain })),
    ...[0, 1, 9].map((level) => ({ kind: 'elevation', level })),
    ...['road', 'unroad', 'cliff', 'unplace'].map((kind) => ({ kind })),
    { kind: 'place', name: '<b>Pit</b>' },
  );
  const stroke = fc
    .tuple(tool, hexes, fc.constantFrom('hex', 'wide', 'fill'))
    .map((use) => (map) => mapAfterTool(map, ...use));
  const reshape = fc
    .tuple(fc.constantFrom(...BORDERS), fc.boolean())
    .map((move) => (map) => moveBorder(map, ...move));
  const property = fc.property(fc.array(fc.oneof(stroke, stroke, reshape), { maxLength: 12 }), (edits) => {
    const map = edits.reduce((edited, edit) => edit(edited), HELLTANK_MAP);
    expect(parseMap(writeMap(map))).toEqual({ ok: true, value: map });
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
});

test('the evidence overlay tells attested hexes from ours, and notices a contradiction', () => {
  const { attested, mentioned, ours, contradicted } = hexesByAttestation(HELLTANK_MAP);
  expect([attested.includes('1726'), mentioned.includes('2029'), ours.includes('1709')]).toEqual([
    true,
    true,
    true,
  ]);
  expect(contradicted).toEqual([]);
  expect(hexesByAttestation(paintTerrain(HELLTANK_MAP, ['2328', '1709'], 'clear')).contradicted).toEqual([
    '2328',
  ]);
  expect(evidenceFor('2328')).toBe('Helltank rulebook: ruins (12.2 Ex1.6, Ex1.7).');
});
