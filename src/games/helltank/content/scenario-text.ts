import { SIDE_NAMES } from '../../../core/sides.ts';
import { count, listOf } from '../../../core/text.ts';
import type { SideSetup, Victory } from '../rules/scenario.ts';
import { dollars } from '../rules/wording.ts';

/** "$15 million on the map and $30 million on turn 5"; empty for a side that buys nothing. */
export const forceText = ({ groups, depot }: SideSetup): string =>
  listOf([
    ...groups.map(({ budget, turn }) => `${dollars(budget)} ${turn > 0 ? `on turn ${turn}` : 'on the map'}`),
    ...(depot ? [count(depot.helltanks, 'damaged Helltank')] : []),
  ]);

export function victoryText(victory: Victory): string {
  if (victory.kind === 'points') return 'VPs decide the game';
  const aim =
    victory.kind === 'hold' ? `hold “${victory.place}”` : `take a Helltank off the ${victory.edge} edge`;
  return `${SIDE_NAMES[victory.side]} must ${aim}`;
}
