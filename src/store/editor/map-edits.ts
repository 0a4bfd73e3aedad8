import { distance, type Hex } from '../../hex/coords.ts';
import { gridOf, type Cell } from '../../hex/grid.ts';
import { lineBetween } from '../../hex/line.ts';
import type { HexMap, Terrain } from '../../hex/map.ts';

// Every edit here returns the very same map when it changes nothing, so that it leaves no empty undo step.

type Lists = Readonly<Record<string, readonly Hex[]>>;

const withoutEmpty = (lists: Lists): Lists =>
  Object.fromEntries(Object.entries(lists).filter(([, hexes]) => hexes.length > 0));

const keepIn = (lists: Lists, keep: (hex: Hex) => boolean): Lists =>
  Object.fromEntries(Object.entries(lists).map(([key, hexes]) => [key, hexes.filter(keep)]));

/** Moves hexes into one list, or with a null key out of all. */
function listUnder(lists: Lists, key: string | null, hexes: readonly Hex[]): Lists {
  const moved = new Set(hexes);
  const rest = keepIn(lists, (hex) => !moved.has(hex));
  if (key === null) return rest;
  return { ...rest, [key]: [...((Object.hasOwn(rest, key) && rest[key]) || []), ...moved].sort() };
}

function needing(map: HexMap, hexes: readonly Hex[], differs: (cell: Cell) => boolean): Hex[] {
  const { byHex } = gridOf(map);
  return hexes.filter((hex) => {
    const cell = byHex.get(hex);
    return cell !== undefined && differs(cell);
  });
}

export function paintTerrain(map: HexMap, hexes: readonly Hex[], terrain: Terrain): HexMap {
  const changed = needing(map, hexes, (cell) => cell.terrain !== terrain);
  if (changed.length === 0) return map;
  const lists = listUnder(map.terrain, terrain === 'clear' ? null : terrain, changed);
  return { ...map, terrain: lists as HexMap['terrain'] };
}

export function paintElevation(map: HexMap, hexes: readonly Hex[], level: number): HexMap {
  const changed = needing(map, hexes, (cell) => cell.elevation !== level);
  if (changed.length === 0) return map;
  const lists = listUnder(map.elevation, level === 0 ? null : String(level), changed);
  return { ...map, elevation: withoutEmpty(lists) };
}

/** A null name takes the hexes out of their places. */
export function paintPlace(map: HexMap, hexes: readonly Hex[], name: string | null): HexMap {
  const changed = needing(map, hexes, (cell) => cell.place !== name);
  return changed.length === 0 ? map : { ...map, places: withoutEmpty(listUnder(map.places, name, changed)) };
}

/** The place keeps its turn in the list. If another has the new name, the two become one. */
export function renamePlace(map: HexMap, from: string, to: string): HexMap {
  if (from === to || !Object.hasOwn(map.places, from)) return map;
  if (Object.hasOwn(map.places, to)) return paintPlace(map, map.places[from] ?? [], to);
  const places = Object.entries(map.places).map(
    ([name, hexes]) => [name === from ? to : name, hexes] as const,
  );
  return { ...map, places: Object.fromEntries(places) };
}

const joins = (chain: readonly Hex[], n: number, one: Hex, other: Hex): boolean =>
  (chain[n] === one && chain[n + 1] === other) || (chain[n] === other && chain[n + 1] === one);

export const hasCliff = (map: HexMap, one: Hex, other: Hex): boolean =>
  map.cliffs.some((cliff) => joins(cliff, 0, one, other));

function areNeighbours(map: HexMap, one: Hex, other: Hex): boolean {
  const { byHex } = gridOf(map);
  return byHex.has(one) && byHex.has(other) && distance(one, other) === 1;
}

export function setCliff(map: HexMap, one: Hex, other: Hex, cliff: boolean): HexMap {
  if (!areNeighbours(map, one, other) || hasCliff(map, one, other) === cliff) return map;
  const others = map.cliffs.filter((each) => !joins(each, 0, one, other));
  return { ...map, cliffs: cliff ? [...others, [one, other]] : others };
}

/** Lengthens a road that ends at `from` where it can, so that files hold a few long roads and not many stubs. */
function withLink(roads: HexMap['roads'], from: Hex, to: Hex): HexMap['roads'] {
  if (roads.some((road) => road.some((_, n) => joins(road, n, from, to)))) return roads;
  const open = roads.findLastIndex((road) => [road[0], road.at(-1)].includes(from) && !road.includes(to));
  const road = roads[open];
  if (!road) return [...roads, [from, to]];
  return roads.with(open, road.at(-1) === from ? [...road, to] : [to, ...road]);
}

/** Lays a road through these hexes, going straight between those that do not touch. */
export function drawRoad(map: HexMap, through: readonly Hex[]): HexMap {
  const hexes = through.flatMap((hex, n) => lineBetween(through[n - 1] ?? hex, hex));
  const roads = hexes.reduce((drawn, hex, n) => {
    const from = hexes[n - 1] ?? hex;
    return areNeighbours(map, from, hex) ? withLink(drawn, from, hex) : drawn;
  }, map.roads);
  return roads === map.roads ? map : { ...map, roads };
}

/** Cuts the roads at every link that `cut` names. */
export function cutRoads(map: HexMap, cut: (one: Hex, other: Hex) => boolean): HexMap {
  const stretches = map.roads.flatMap((road) => {
    const parts: Hex[][] = [[]];
    road.forEach((hex, n) => {
      const last = road[n - 1];
      if (last !== undefined && cut(last, hex)) parts.push([]);
      parts.at(-1)?.push(hex);
    });
    return parts;
  });
  if (stretches.length === map.roads.length) return map;
  return { ...map, roads: stretches.filter((road) => road.length > 1) };
}

/** Takes everything off the hexes that `keep` refuses. */
export function keepFeatures(map: HexMap, keep: (hex: Hex) => boolean): HexMap {
  return {
    ...cutRoads(map, (one, other) => !keep(one) || !keep(other)),
    terrain: keepIn(map.terrain, keep) as HexMap['terrain'],
    elevation: withoutEmpty(keepIn(map.elevation, keep)),
    cliffs: map.cliffs.filter((cliff) => cliff.every(keep)),
    places: withoutEmpty(keepIn(map.places, keep)),
  };
}

export const BRUSHES = ['hex', 'wide', 'fill'] as const;
export type BrushSize = (typeof BRUSHES)[number];

/** One hex, a hex with its neighbours, or all the like ground that joins it. */
export function brushHexes(map: HexMap, hex: Hex, brush: BrushSize): Hex[] {
  const start = gridOf(map).byHex.get(hex);
  if (!start) return [];
  if (brush !== 'fill') return [hex, ...(brush === 'wide' ? start.links.map(({ to }) => to.hex) : [])];
  const area = new Set([start]);
  for (const { links } of area) {
    for (const { to } of links)
      if (to.terrain === start.terrain && to.elevation === start.elevation) area.add(to);
  }
  return [...area].map((cell) => cell.hex);
}
