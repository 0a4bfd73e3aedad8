import type { Order } from '../../rules/orders.ts';
import type { View } from '../../rules/view.ts';
import { deployReserve } from './deployment.ts';
import { purchaseBy, RECIPES } from './forces.ts';
import { chooseBcpcHex, chooseChitHex, chooseEdge, USUAL_SITING } from './sites.ts';

/** Good choices that complete the active side's present set-up step. Ending the deployment is left to the caller. */
export function setupOrders(view: View, siting = USUAL_SITING): Order[] {
  switch (view.phase) {
    case 'chits': {
      const hex = chooseChitHex(view);
      return hex ? [{ type: 'placeChit', hex }] : [];
    }
    case 'edge':
      return [{ type: 'chooseEdge', edge: chooseEdge(view) }];
    case 'purchase':
      return [purchaseBy(view, RECIPES.balanced)];
    case 'bcpc': {
      const hex = chooseBcpcHex(view, siting);
      return hex ? [{ type: 'placeBcpc', hex }] : [];
    }
    case 'deploy':
      return deployReserve(view);
    default:
      return [];
  }
}
