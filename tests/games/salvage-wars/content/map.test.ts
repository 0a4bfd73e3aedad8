import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/hex/coords.ts';
import { cellAt, gridOf, linkTo, type Cell } from '../../../../src/hex/grid.ts';
import { HELLTANK_MAP } from '../../../../src/hex/helltank-map.ts';
import evidence from '../../../../src/hex/helltank.evidence.json' with { type: 'json' };
import { costsFrom, type StepCost } from '../../../../src/hex/search.ts';

const grid = gridOf(HELLTANK_MAP);
const at = (hex: string) => cellAt(HELLTANK_MAP, hex);
const isCrest = (cell: Cell) => cell.links.some(({ to }) => to.elevation < cell.elevation);
const linksAlong = (path: string[]) => path.slice(1).map((hex, n) => linkTo(at(path[n]), hex));

type Constraint = (typeof evidence.constraints)[number];

const fits = ({ hex, allowed }: { hex?: string; allowed?: string[] }) =>
  allowed ? allowed.includes(at(hex!).terrain) : isCrest(at(hex!));
const isWalkable = ({ paths }: Constraint) =>
  paths!.some((path) => linksAlong(path).every((link) => link && !link.cliff));
const anyFits = ({ anyOf }: Constraint) => anyOf!.some(fits);

/** Helltank's own movement costs are no part of this game, so its moves only have to be unbroken. */
const HOLDS: Record<string, (constraint: Constraint) => boolean> = {
  terrain: (c) => fits(c) && (!c.name || at(c.hex!).place === c.name),
  highway: ({ path }) => linksAlong(path!).every((link) => link?.road),
  lof_clear: (c) =>
    distance(c.from!, c.to!) === c.range &&
    c.hexes!.map(at).every((cell) => !['woods', 'town'].includes(cell.terrain) && !isCrest(cell)),
  lof_blocked: (c) => distance(c.from!, c.to!) === c.range && anyFits(c),
  any_of: anyFits,
  move: isWalkable,
  passable: isWalkable,
  exists: ({ hexes }) => hexes!.every((hex) => grid.byHex.has(hex)),
};

const reached = (from: string, cost: StepCost) => {
  const costs = costsFrom(grid, [at(from)], cost);
  return (hex: string) => costs[at(hex).index] < Infinity;
};

describe('1.2 the map', () => {
  test('has 473 hexes in 22 rows, and its roads and cliffs join neighbours', () => {
    expect([grid.byHex.size, grid.southRow - grid.northRow + 1]).toEqual([473, 22]);
    expect(
      [...HELLTANK_MAP.roads, ...HELLTANK_MAP.cliffs].flatMap((chain) => linksAlong([...chain])),
    ).not.toContain(undefined);
  });

  test.each(evidence.constraints)('meets $id, $kind, from $source', (constraint) => {
    expect(HOLDS[constraint.kind](constraint)).toBe(true);
  });

  test('has a canal from the south edge that parts the named places and the north from the south-west', () => {
    const northEast = reached('3222', (_from, { to }) => (to.terrain === 'canal' ? Infinity : 1));
    const places = ['Campus', 'Manor', 'Soya Hut', 'Mall'].flatMap((place) => HELLTANK_MAP.places[place]);
    expect(HELLTANK_MAP.places.Campus).toHaveLength(4);
    expect([...places, '1202', '2233'].filter((hex) => !northEast(hex))).toEqual([]);
    expect([northEast('0112'), at('1526').terrain, at('1526').row]).toEqual([false, 'canal', grid.southRow]);
  });

  test('can be crossed from west to east by its bridges, and from the Campus to the south edge', () => {
    const dry: StepCost = (_from, { to, cliff }) =>
      cliff || (to.terrain === 'canal' && !to.onRoad) ? Infinity : 1;
    expect([reached('0608', dry)('2926'), reached('2721', dry)('2031')]).toEqual([true, true]);
  });
});
