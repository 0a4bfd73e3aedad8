import { count } from '../../../core/text.ts';
import { distance, type Hex } from '../../../hex/coords.ts';
import { cellAt, gridOf } from '../../../hex/grid.ts';
import type { HexMap } from '../../../hex/map.ts';
import type { Arrival } from './pieces.ts';
import { EDGES, type Edge, type Region } from './scenario.ts';

/** The place from which "northeast of the canal" is reckoned. */
export const NORTHEAST_LANDMARK = 'Campus';

export const OPPOSITE: Readonly<Record<Edge, Edge>> = {
  north: 'south',
  south: 'north',
  west: 'east',
  east: 'west',
};

interface Regions {
  readonly edges: Readonly<Record<Edge, ReadonlySet<Hex>>>;
  readonly northeast: ReadonlySet<Hex>;
}

export const placeHexes = ({ places }: HexMap, name: string): readonly Hex[] =>
  (Object.hasOwn(places, name) && places[name]) || [];

function findRegions(map: HexMap): Regions {
  const { cells, byHex, northRow, southRow } = gridOf(map);
  const row = (number: number): Set<Hex> =>
    new Set(cells.filter((cell) => cell.row === number).map(({ hex }) => hex));
  const bank = new Set(placeHexes(map, NORTHEAST_LANDMARK).flatMap((hex) => byHex.get(hex) ?? []));
  for (const { links } of bank) for (const { to } of links) if (to.terrain !== 'canal') bank.add(to);
  return {
    edges: {
      north: row(northRow),
      south: row(southRow),
      west: new Set(map.rows.map(([first]) => first)),
      east: new Set(map.rows.map(([, last]) => last)),
    },
    northeast: new Set([...bank].map(({ hex }) => hex)),
  };
}

const found = new WeakMap<HexMap, Regions>();

function regionsOf(map: HexMap): Regions {
  let regions = found.get(map);
  if (!regions) found.set(map, (regions = findRegions(map)));
  return regions;
}

export const edgeHexes = (map: HexMap, edge: Edge): Hex[] => [...regionsOf(map).edges[edge]];

/** The edges that a hex lies on: two for a corner. */
export const edgesAt = (map: HexMap, hex: Hex): Edge[] =>
  EDGES.filter((edge) => regionsOf(map).edges[edge].has(hex));

export function isInRegion(map: HexMap, region: Region, hex: Hex): boolean {
  if (region === 'anywhere') return true;
  const northeast = regionsOf(map).northeast.has(hex);
  return region === 'northeast' ? northeast : !northeast && cellAt(map, hex).terrain !== 'canal';
}

/** Where a unit may be deployed or may enter, whatever its class. */
export function arrivalHexes(map: HexMap, { edge, region, near }: Arrival): Hex[] {
  const hexes = edge ? edgeHexes(map, edge) : gridOf(map).cells.map(({ hex }) => hex);
  return hexes.filter(
    (hex) =>
      isInRegion(map, region, hex) &&
      (!near || near.hexes.some((other) => distance(hex, other) <= near.radius)),
  );
}

const REGION_WORDS: Readonly<Record<Region, string>> = {
  anywhere: '',
  northeast: 'northeast of the canal',
  southwest: 'west of the canal',
};

/** Such as "on the south edge, west of the canal". */
export function arrivalText(map: HexMap, { edge, region, near }: Arrival): string {
  const [centre = ''] = near?.hexes ?? [];
  const landmark = near && near.hexes.length > 1 ? `the ${cellAt(map, centre).place}` : centre;
  const parts = [
    edge && `on the ${edge} edge`,
    REGION_WORDS[region],
    near && `within ${count(near.radius, 'hex', 'hexes')} of ${landmark}`,
  ];
  return parts.filter(Boolean).join(', ') || 'anywhere';
}
