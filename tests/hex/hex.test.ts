import { describe, expect, test } from 'vitest';
import { distance, hexOf, parseHex, rowOf, stepFrom } from '../../src/hex/coords.ts';
import { cellAt, gridOf, linkTo } from '../../src/hex/grid.ts';
import { HELLTANK_MAP } from '../../src/hex/helltank-map.ts';
import { boundsOf, centreOf, cornerOf, HEX_RADIUS, HEX_WIDTH, hexAt } from '../../src/hex/layout.ts';
import { costsFrom, costsTo, type StepCost } from '../../src/hex/search.ts';

const grid = gridOf(HELLTANK_MAP);
const at = (hex: string) => cellAt(HELLTANK_MAP, hex);
const DIRECTIONS = [0, 1, 2, 3, 4, 5];

describe('1.1 hex numbers', () => {
  test('a hex touches six others, on a slant', () => {
    expect(DIRECTIONS.map((direction) => stepFrom('1515', direction))).toEqual([
      '1616',
      '1516',
      '1415',
      '1414',
      '1514',
      '1615',
    ]);
    expect([stepFrom('0005', 2), stepFrom('9999', 0), hexOf(4, 12)]).toEqual([null, null, '0412']);
  });

  test.each([
    ['1515', 0],
    ['1616', 1],
    ['1614', 2],
    ['1416', 2],
    ['1918', 4],
    ['1911', 8],
  ])('%s is %i from 1515', (hex, steps) => {
    expect([distance('1515', hex), distance(hex, '1515')]).toEqual([steps, steps]);
  });

  test('the row grows southward, and the mean eastward', () => {
    expect([rowOf('1202'), rowOf('0112')]).toEqual([-10, 11]);
    expect(centreOf('1516').y).toBeGreaterThan(centreOf('1515').y);
    expect(centreOf('1616').x - centreOf('1515').x).toBeCloseTo(HEX_WIDTH);
  });

  test('they are read as people type them', () => {
    expect([412, ' 412 ', '0412', '', '12345', '4.2', '-412'].map(parseHex)).toEqual([
      '0412',
      '0412',
      '0412',
      null,
      null,
      null,
      null,
    ]);
  });
});

describe('1.3 the grid', () => {
  test('links are mutual, lowest number first, and stop at the rim', () => {
    expect(at('1202').links.map(({ to }) => to.hex)).toEqual(['1102', '1203', '1303']);
    for (const cell of grid.cells)
      for (const { to, cliff, road } of cell.links)
        expect(linkTo(to, cell.hex)).toMatchObject({ cliff, road });
    expect(() => at('0000')).toThrow('not on the map');
  });

  test('only hexes that follow each other in a road’s list are joined by it', () => {
    expect([linkTo(at('2425'), '2325')?.road, linkTo(at('2324'), '2325')?.road]).toEqual([true, false]);
  });
});

describe('the layout', () => {
  test('a point just inside any corner belongs to its hex', () => {
    const strays = grid.cells.filter(({ hex }) =>
      DIRECTIONS.some((corner) => hexAt(cornerOf(hex, corner, HEX_RADIUS - 0.5)) !== hex),
    );
    expect(strays.map(({ hex }) => hex)).toEqual([]);
  });

  test('corners d and d + 1 bound the hexside in direction d', () => {
    for (const direction of DIRECTIONS) {
      const [one, other] = [cornerOf('1515', direction), cornerOf('1515', direction + 1)];
      const [here, there] = [centreOf('1515'), centreOf(stepFrom('1515', direction)!)];
      expect(Math.hypot(one.x + other.x - here.x - there.x, one.y + other.y - here.y - there.y)).toBeCloseTo(
        0,
      );
    }
  });

  test('bounds hold whole hexes', () => {
    expect(boundsOf(['1515', '1616'])).toMatchObject({
      width: expect.closeTo(2 * HEX_WIDTH),
      height: 2 * HEX_RADIUS,
    });
  });
});

const uphill: StepCost = (from, { to }) => (to.elevation > from.elevation ? 3 : 1);

describe('path search', () => {
  test('at 1 a step, the cost is the distance', () => {
    expect([...costsFrom(grid, [at('1515')], () => 1)]).toEqual(
      grid.cells.map(({ hex }) => distance('1515', hex)),
    );
  });

  test('a slope costs more to climb than to descend', () => {
    const { index } = at('1921');
    expect([
      costsTo(grid, [at('1922')], uphill)[index],
      costsFrom(grid, [at('1922')], uphill)[index],
    ]).toEqual([3, 1]);
  });

  test('what is walled off costs Infinity', () => {
    const costs = costsFrom(grid, [at('1911')], (_from, { to }) => (to.terrain === 'canal' ? Infinity : 1));
    expect([costs[at('1018').index], costs[at('1912').index]]).toEqual([Infinity, 1]);
  });
});
