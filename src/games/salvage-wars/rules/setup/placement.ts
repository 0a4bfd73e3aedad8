import type { Hex } from '../../../../hex/coords.ts';
import type { OrderOf } from '../orders.ts';
import type { UnitRef } from '../pieces.ts';
import type { KnownState } from '../state.ts';
import { chitHexes } from './chits.ts';
import { bcpcHexes, placeBcpc } from './complexes.ts';
import { deploymentHexes } from './deployment.ts';
import { edgeOf } from './edge.ts';

/** Something to put on the map: where it may go, and the order that puts it there. */
export interface Placement {
  readonly hexes: readonly Hex[];
  orderFor(this: void, hex: Hex): OrderOf<'placeChit' | 'placeBcpc' | 'deploy'>;
}

/** What the active side has to place in this phase. `recruit` is the BOPPER to deploy. */
export function placementOf(state: KnownState, recruit?: UnitRef): Placement | null {
  if (state.phase === 'chits')
    return { hexes: chitHexes(state), orderFor: (hex) => ({ type: 'placeChit', hex }) };
  if (state.phase === 'bcpc') {
    const orderFor = (hex: Hex): OrderOf<'placeBcpc'> => ({ type: 'placeBcpc', hex });
    const open = bcpcHexes(state.scenario, edgeOf(state, state.side));
    return { hexes: open.filter((hex) => !placeBcpc.check(state, orderFor(hex))), orderFor };
  }
  if (state.phase !== 'deploy' || !recruit) return null;
  return {
    hexes: deploymentHexes(state, recruit),
    orderFor: (hex) => ({ type: 'deploy', unit: recruit.id, hex }),
  };
}
