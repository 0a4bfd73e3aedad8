import type { Path } from '../core/data.ts';
import type { Problem } from '../core/formats.ts';
import { sum } from '../core/sum.ts';
import { aOf, distance, rowOf, type Hex } from '../hex/coords.ts';
import { gridOf, hexesOfRow, type Grid } from '../hex/grid.ts';
import type { HexMap } from '../hex/map.ts';
import { costsFrom } from '../hex/search.ts';
import {
  checkName,
  checkTitle,
  faultsBy,
  isReservedKey,
  problemsBy,
  repeats,
  someOf,
  type Findings,
} from './findings.ts';
import { LIMITS } from './limits.ts';

/** Whether all these hexes are on the map; a fault if not. */
export function checkOnMap(
  report: Findings,
  grid: Grid,
  path: Path,
  hexes: readonly Hex[],
  what: string,
): boolean {
  const off = hexes.filter((hex) => !grid.byHex.has(hex));
  if (off.length > 0) report.fault(path, `${what} cannot be in ${someOf(off)}, off the map.`, off);
  return off.length === 0;
}

function checkRows(report: Findings, rows: HexMap['rows']): void {
  if (rows.length === 0) return report.fault(['rows'], 'A map needs at least one row of hexes.');
  if (!report.fits(['rows'], rows.length, LIMITS.mapSize, 'rows')) return;
  const sound = report.survives(() =>
    rows.forEach((row, n) => {
      const [first, last] = row;
      if (!row.every((hex) => /^\d{4}$/.test(hex)) || rowOf(first) !== rowOf(last) || aOf(first) > aOf(last))
        report.fault(
          ['rows', n],
          `No row runs east from ${first} to ${last}: each step east adds 0101.`,
          row,
        );
      else report.fits(['rows', n], aOf(last) - aOf(first) + 1, LIMITS.mapSize, 'hexes in this row');
    }),
  );
  if (!sound) return;
  const twice = repeats(rows.flatMap(hexesOfRow));
  if (twice.length > 0) report.fault(['rows'], `Rows overlap at ${someOf(twice)}.`, twice);
  const numbers = rows.map(([first]) => rowOf(first));
  report.fits(
    ['rows'],
    Math.max(...numbers) - Math.min(...numbers) + 1,
    LIMITS.mapSize,
    'rows from north to south',
  );
  const stray = numbers.findIndex((row, n) => row < (numbers[n - 1] ?? row));
  if (stray >= 0) report.error(['rows', stray], 'Rows must be listed from north to south.', rows[stray]);
}

function checkSizes(report: Findings, map: HexMap): void {
  report.fits(['cliffs'], map.cliffs.length, LIMITS.hexsides, 'cliffs');
  report.fits(
    ['roads'],
    sum(map.roads, (road) => road.length || 1),
    LIMITS.hexsides,
    'road hexes',
  );
  report.fits(['places'], Object.keys(map.places).length, LIMITS.places, 'places');
  for (const level of Object.keys(map.elevation)) {
    if (!/^\d$/.test(level))
      report.fault(['elevation', level], `An elevation is a whole number from 0 to ${LIMITS.elevation}.`);
  }
}

/** Lists of hexes, by terrain, elevation or place. Gives the hexes that two of them claim. */
function checkLayer(report: Findings, map: HexMap, layer: 'terrain' | 'elevation' | 'places'): Hex[] {
  const lists = Object.entries<readonly Hex[]>(map[layer]);
  for (const [key, hexes] of lists) {
    const what = `${layer === 'places' ? 'Place' : layer === 'terrain' ? 'Terrain' : 'Elevation'} “${key}”`;
    checkOnMap(report, gridOf(map), [layer, key], hexes, what);
  }
  return repeats(lists.flatMap(([, hexes]) => [...new Set(hexes)]));
}

function checkLayers(report: Findings, map: HexMap): void {
  for (const layer of ['terrain', 'elevation'] as const) {
    const twice = checkLayer(report, map, layer);
    if (twice.length > 0)
      report.error([layer], `More than one ${layer} is given for ${someOf(twice)}.`, twice);
  }
  const twice = checkLayer(report, map, 'places');
  if (twice.length > 0) report.warn(['places'], `More than one place holds ${someOf(twice)}.`, twice);
  for (const [name, hexes] of Object.entries(map.places)) {
    checkName(report, ['places', name], name);
    if (isReservedKey(name)) report.error(['places', name], `A place cannot be called “${name}”.`, hexes);
  }
}

function checkCliffs(report: Findings, map: HexMap): void {
  const grid = gridOf(map);
  map.cliffs.forEach((cliff, n) => {
    const [one, other] = cliff;
    if (!checkOnMap(report, grid, ['cliffs', n], cliff, 'A cliff')) return;
    if (distance(one, other) !== 1)
      report.error(
        ['cliffs', n],
        `A cliff lies between neighbours, and ${one} does not touch ${other}.`,
        cliff,
      );
    else if (grid.byHex.get(one)?.elevation === grid.byHex.get(other)?.elevation)
      report.warn(
        ['cliffs', n],
        `The cliff between ${one} and ${other} has level ground on both sides.`,
        cliff,
      );
  });
}

function checkRoads(report: Findings, map: HexMap): void {
  const grid = gridOf(map);
  map.roads.forEach((road, n) => {
    if (!checkOnMap(report, grid, ['roads', n], road, 'A road')) return;
    if (road.length < 2) report.warn(['roads', n], 'A road of fewer than two hexes leads nowhere.', road);
    road.slice(1).forEach((to, step) => {
      const from = road[step] ?? to;
      const link = grid.byHex.get(from)?.links.find((next) => next.to.hex === to);
      const path = ['roads', n, step + 1];
      if (!link) report.error(path, `A road jumps from ${from} to ${to}, which do not touch.`, [from, to]);
      else if (link.cliff) report.warn(path, `A cliff cuts the road between ${from} and ${to}.`, [from, to]);
    });
  });
}

function checkOnePiece(report: Findings, grid: Grid): void {
  const costs = costsFrom(grid, grid.cells.slice(0, 1), () => 1);
  const apart = grid.cells.filter((cell) => costs[cell.index] === Infinity).map((cell) => cell.hex);
  if (apart.length > 0)
    report.warn(['rows'], `The map is in pieces: nothing leads to ${someOf(apart)}.`, apart);
}

/** Says whether the map is whole enough for its hexes to be looked up. */
export function checkMap(report: Findings, map: HexMap): boolean {
  checkTitle(report, map);
  const hasGrid = report.survives(() => {
    checkRows(report, map.rows);
    checkSizes(report, map);
  });
  if (!hasGrid) return false;
  checkLayers(report, map);
  checkCliffs(report, map);
  checkRoads(report, map);
  checkOnePiece(report, gridOf(map));
  return true;
}

export const mapProblems = (map: HexMap): Problem[] => problemsBy(checkMap, map);

/** Only the errors that keep a map from being drawn. */
export const mapFaults = (map: HexMap): Problem[] => faultsBy(checkMap, map);

/** The same for a scenario's map, with paths from the scenario. */
export const scenarioMapFaults = ({ map }: { readonly map: HexMap }): Problem[] =>
  mapFaults(map).map((fault) => ({ ...fault, path: ['map', ...fault.path] }));
