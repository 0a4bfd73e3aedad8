import { distance, type Hex } from './coords.ts';
import { centreOf, hexAt } from './layout.ts';

/** The hexes of a straight line, both ends included. */
export function lineBetween(from: Hex, to: Hex): Hex[] {
  const steps = distance(from, to);
  if (steps === 0) return [from];
  const [start, end] = [centreOf(from), centreOf(to)];
  // The nudge settles a line that runs exactly along a hexside.
  const at = (share: number): Hex | null =>
    hexAt({ x: start.x + (end.x - start.x) * share + 0.01, y: start.y + (end.y - start.y) * share + 0.02 });
  return Array.from({ length: steps + 1 }, (_, n) => at(n / steps)).filter((hex) => hex !== null);
}
