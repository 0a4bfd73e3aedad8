import { rowOf, type Hex } from '../hex/coords.ts';
import { centreOf, HEX_WIDTH, type Point } from '../hex/layout.ts';
import { apart } from './geometry.ts';

export type Heading = 'left' | 'right' | 'up' | 'down';

export function nearestHex(hexes: readonly Hex[], point: Point): Hex | undefined {
  const away = (hex: Hex): number => apart(centreOf(hex), point);
  return hexes.reduce<Hex | undefined>(
    (best, hex) => (best && away(best) <= away(hex) ? best : hex),
    undefined,
  );
}

/** Up and down zigzag, so as to keep to a column. Gaps are jumped, so every hex of any map can be reached. */
export function stepCursor(hexes: readonly Hex[], from: Hex, heading: Heading): Hex {
  const { x, y } = centreOf(from);
  const row = rowOf(from);
  const sign = heading === 'left' || heading === 'up' ? -1 : 1;
  if (heading === 'left' || heading === 'right') {
    const ahead = hexes.filter((hex) => rowOf(hex) === row && (centreOf(hex).x - x) * sign > 0);
    return nearestHex(ahead, { x, y }) ?? from;
  }
  const rowsOn = (hex: Hex): number => (rowOf(hex) - row) * sign;
  const gap = Math.min(...hexes.map(rowsOn).filter((rows) => rows > 0));
  const lean = ((row % 2 === 0 ? 1 : -1) * HEX_WIDTH) / 4;
  const nextRow = hexes.filter((hex) => rowsOn(hex) === gap);
  return nearestHex(nextRow, { x: x + lean, y }) ?? from;
}
