import { best, ranked } from '../../../../core/best.ts';
import type { Luck } from '../../../../core/luck.ts';
import { enemyOf } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import type { Hex } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { isWoodsOrTown } from '../../../../hex/sight.ts';
import { isAreaWeapon } from '../../rules/combat/odds.ts';
import { flies, specOf, unitsOf } from '../../rules/lookup.ts';
import type { Order } from '../../rules/orders.ts';
import { TICKS_PER_MP, typeOf, type Reserve } from '../../rules/pieces.ts';
import { edgeHexes, placeHexes } from '../../rules/regions.ts';
import { deploymentHexes, minefieldsLeft, undeployed } from '../../rules/setup/deployment.ts';
import type { View } from '../../rules/view.ts';
import { chartOf, type Chart } from '../chart.ts';

/** A far hex, or one with no way to it, counts as this many MPs away. */
const FAR = 30;

/** How the enemy is expected to come, in MPs for a tracked unit. */
interface Approach {
  /** What it would lose by going through a cell on its way. */
  detour(cell: Cell): number;
  /** How far a cell is from what the enemy is after. */
  toGoal(cell: Cell): number;
  fromEntry(cell: Cell): number;
}

function enemyGoal({ scenario, side }: View): readonly Hex[] {
  const { map, victory, sides } = scenario;
  if (victory.kind === 'hold') return placeHexes(map, victory.place);
  if (victory.kind === 'breakthrough') return edgeHexes(map, victory.edge);
  const { objectives, escape } = sides[enemyOf(side)];
  const places = [...Object.keys(objectives), sides[side].depot?.place ?? ''];
  return [...places.flatMap((name) => placeHexes(map, name)), ...(escape ? edgeHexes(map, escape.edge) : [])];
}

function approachOf(view: View, chart: Chart): Approach {
  const { map, sides } = view.scenario;
  const field = (hexes: readonly Hex[]): ((cell: Cell) => number) => {
    const ticks = chart.ticksTo('T', hexes);
    return ({ index }) => Math.min(FAR, (ticks[index] ?? Infinity) / TICKS_PER_MP);
  };
  const edges = sides[enemyOf(view.side)].groups.flatMap((group) => group.edges);
  const fromEntry = field([...new Set(edges)].flatMap((edge) => edgeHexes(map, edge)));
  const toGoal = field(enemyGoal(view));
  const shortest = Math.min(...chart.cells.map((cell) => fromEntry(cell) + toGoal(cell)));
  return { fromEntry, toGoal, detour: (cell) => fromEntry(cell) + toGoal(cell) - shortest };
}

/** How well a cell suits a unit, before crowding. */
function siteRating(view: View, chart: Chart, approach: Approach, reserve: Reserve): (cell: Cell) => number {
  const { victory, sides, map } = view.scenario;
  const type = typeOf(reserve);
  const { escape } = sides[view.side];
  if (type === 'helltank' && escape) {
    const ticks = chart.ticksToEdge(specOf(view, type).mobility, escape.edge);
    return ({ index }) => -Math.min(FAR, (ticks[index] ?? Infinity) / TICKS_PER_MP) * 3;
  }
  const standsBack = flies(view, type) || reserve.weapons.every(({ kind }) => kind && isAreaWeapon(kind));
  const held = victory.kind === 'hold' ? placeHexes(map, victory.place) : [];
  return (cell) => {
    const cover = isWoodsOrTown(cell) ? 5 : cell.terrain === 'canal' ? -5 : 0;
    const depth = Math.min(approach.fromEntry(cell), standsBack ? 10 : 5);
    if (standsBack) return cover + depth * 0.6 - approach.toGoal(cell) * 0.3 - approach.detour(cell) * 0.1;
    const watch = Math.min(...cell.links.map(({ to }) => approach.detour(to)), approach.detour(cell));
    return (
      cover + depth * 0.5 - watch * 0.8 - approach.toGoal(cell) * 0.15 + (held.includes(cell.hex) ? 4 : 0)
    );
  };
}

/** Places what is left to place, on the enemy's way and under cover, and ends the deployment. */
export function deploymentOrders(view: View, luck: Luck): Order[] {
  const chart = chartOf(view.scenario);
  const approach = approachOf(view, chart);
  const taken = unitsOf(view, view.side).map(({ hex }) => chart.cell(hex));
  const orders: Order[] = [];
  for (const reserve of undeployed(view)) {
    const rate = siteRating(view, chart, approach, reserve);
    // One shell hits everything in a hex.
    const crowding = (cell: Cell): number => sum(taken, (other) => [6, 0.4][chart.range(cell, other)] ?? 0);
    const cells = deploymentHexes(view, reserve).map((hex) => chart.cell(hex));
    const site = best(cells, (cell) => rate(cell) - crowding(cell) + luck() * 1.5);
    if (!site) continue;
    taken.push(site);
    orders.push({ type: 'deploy', unit: reserve.id, hex: site.hex });
  }
  // A mine attacks friends in its hex too.
  const free = chart.cells.filter(
    (cell) => !taken.includes(cell) && !view.mines.some(({ hex }) => hex === cell.hex),
  );
  const lure = (cell: Cell): number =>
    (cell.onRoad ? 2 : 0) +
    (isWoodsOrTown(cell) ? 0.5 : 0) -
    approach.detour(cell) * 0.4 -
    Math.min(FAR, ...taken.map((other) => chart.range(cell, other))) * 0.6 -
    approach.toGoal(cell) * 0.3;
  const left = minefieldsLeft(view);
  const mines = left > 0 ? ranked(free, (cell) => lure(cell) + luck() * 1.5).slice(0, left) : [];
  return [...orders, ...mines.map(({ hex }): Order => ({ type: 'layMine', hex })), { type: 'endDeployment' }];
}
