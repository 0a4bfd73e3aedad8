import type { Hex } from '../../../../hex/coords.ts';
import { cellAt, type Cell } from '../../../../hex/grid.ts';
import { findPiece, isOnMap, specOf } from '../lookup.ts';
import { TICKS_PER_MP, type Reserve, type Unit } from '../pieces.ts';
import { arrivalHexes } from '../regions.ts';
import type { MobilityClass } from '../ruleset.ts';
import type { KnownState } from '../state.ts';
import { stepTicks, terrainTicks, ticksLeft } from './cost.ts';

/** A hex in which a unit may stop, and the cheapest way there. */
export interface Destination {
  readonly hex: Hex;
  readonly path: readonly Hex[];
  /** What this leg costs, in MPs and in ticks. */
  readonly mp: number;
  readonly ticks: number;
}

interface Trail {
  readonly cell: Cell;
  readonly ticks: number;
  readonly risk: number;
  readonly path: readonly Hex[];
}

/** How unwelcome a hex is on the way. It only decides between paths that cost the same. */
type Risk = (hex: Hex) => number;

function startsOf(state: KnownState, piece: Unit | Reserve, mobility: MobilityClass, riskAt: Risk): Trail[] {
  const { scenario } = state;
  if (isOnMap(piece)) return [{ cell: cellAt(scenario.map, piece.hex), ticks: 0, risk: 0, path: [] }];
  return arrivalHexes(scenario.map, piece.arrival).map((hex) => {
    const cell = cellAt(scenario.map, hex);
    return { cell, ticks: terrainTicks(scenario, mobility, cell), risk: riskAt(hex), path: [hex] };
  });
}

/** Where a unit may stop, its own hex aside. `evading` asks where it could if it evaded. Mines and fire are ignored. */
export function reachOf(
  state: KnownState,
  piece: Unit | Reserve,
  evading: boolean = piece.evading,
  riskAt: Risk = () => 0,
): Destination[] {
  if (piece.type === null) return [];
  const { mobility } = specOf(state, piece.type);
  const left = ticksLeft(state, piece, evading);
  const queue = startsOf(state, piece, mobility, riskAt).filter(({ ticks }) => ticks <= left);
  const best = new Map(queue.map((trail) => [trail.cell, trail]));
  for (const trail of queue) {
    if (best.get(trail.cell) !== trail) continue;
    for (const link of trail.cell.links) {
      const ticks = trail.ticks + stepTicks(state.scenario, mobility, trail.cell, link);
      const rival = best.get(link.to);
      if (ticks > left || (rival && ticks > rival.ticks)) continue;
      const risk = trail.risk + riskAt(link.to.hex);
      if (rival && ticks === rival.ticks && risk >= rival.risk) continue;
      const next = { cell: link.to, ticks, risk, path: [...trail.path, link.to.hex] };
      best.set(link.to, next);
      queue.push(next);
    }
  }
  return [...best.values()]
    .filter(({ path }) => path.length > 0)
    .map(({ cell, path, ticks }) => ({ hex: cell.hex, path, mp: ticks / TICKS_PER_MP, ticks }));
}

/** With what is left of its SMA, or of its EMA if it is evading; its own hex aside. */
export function reachable(state: KnownState, unitId: string): Destination[] {
  const piece = findPiece(state, unitId);
  return piece ? reachOf(state, piece).sort((one, other) => (one.hex < other.hex ? -1 : 1)) : [];
}
