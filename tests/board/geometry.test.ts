import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stepCursor } from '../../src/board/cursor.ts';
import { between, directionTo, holds, loopsOf } from '../../src/board/geometry.ts';
import { routeSheet, stacked, zoneSheet } from '../../src/board/marks.ts';
import { stepFrom } from '../../src/hex/coords.ts';
import { gridOf } from '../../src/hex/grid.ts';
import { HELLTANK_MAP } from '../../src/hex/helltank-map.ts';
import { boundsOf, centreOf } from '../../src/hex/layout.ts';

const HEXES = gridOf(HELLTANK_MAP).cells.map((cell) => cell.hex);
const DIRECTIONS = [0, 1, 2, 3, 4, 5];

test('a region has one loop for its outside and one for each hole', () => {
  const sizes = (hexes) => loopsOf(hexes).map((loop) => loop.length);
  expect(sizes(['1010', '1111'])).toEqual([10]);
  expect(sizes(['1010', '1515'])).toEqual([6, 6]);
  expect(sizes(DIRECTIONS.map((direction) => stepFrom('1010', direction)))).toEqual([18, 6]);
});

test('the nearest hexside is the one toward that neighbour', () => {
  const toward = (direction) => between(centreOf('1010'), centreOf(stepFrom('1010', direction)), 0.3);
  expect(DIRECTIONS.map((direction) => directionTo('1010', toward(direction)))).toEqual(DIRECTIONS);
});

test('the arrow keys reach every hex, even of a map full of gaps', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(HEXES, { minLength: 1, maxLength: 90 }), (hexes) => {
      const reached = new Set([hexes[0]]);
      for (const hex of reached) {
        for (const heading of ['left', 'right', 'up', 'down']) reached.add(stepCursor(hexes, hex, heading));
      }
      expect(reached).toEqual(new Set(hexes));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('down keeps to a column, up retraces it, and the edge stops the cursor', () => {
  const walk = (from, headings) => headings.reduce((hex, heading) => stepCursor(HEXES, hex, heading), from);
  expect(centreOf(walk('1811', ['down', 'down', 'down', 'down'])).x).toBe(centreOf('1811').x);
  expect(walk('1811', ['down', 'up'])).toBe('1811');
  expect(walk('1202', ['up', 'left'])).toBe('1202');
});

test('zones and routes are painted only on the tiles that they touch, and again when they change', () => {
  const [here, far] = [boundsOf(['1010']), boundsOf(['2020'])];
  for (const sheetOf of [zoneSheet, routeSheet]) {
    const mark = { hexes: ['1010', '1111'], colour: 'red', pattern: 'fill' };
    expect(sheetOf([mark]).keyOf(far)).toBe('');
    expect(sheetOf([mark]).keyOf(here)).toBe(sheetOf([{ ...mark }]).keyOf(here));
    expect(sheetOf([mark]).keyOf(here)).not.toBe(sheetOf([{ ...mark, colour: 'blue' }]).keyOf(here));
  }
});

test('the ink of a mark covers its own hexes, and leaves the rest of a tile blank', () => {
  const tile = boundsOf(HEXES);
  const inked = (sheet) =>
    ['1010', '1111', '1515', '2020'].filter((hex) =>
      sheet.inkIn(tile).some((box) => holds(box, centreOf(hex))),
    );
  const mark = (...hexes) => [{ hexes, colour: 'red', pattern: 'fill' }];
  expect(inked(zoneSheet(mark('1010', '1111')))).toEqual(['1010', '1111']);
  expect(inked(routeSheet(mark('1010', '1111')))).toEqual(['1010', '1111']);
  expect(inked(stacked([routeSheet(mark('1010', '1111')), zoneSheet(mark('2020'))]))).toEqual([
    '1010',
    '1111',
    '2020',
  ]);
});
