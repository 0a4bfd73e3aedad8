import type { Order } from '../rules/orders.ts';
import type { View } from '../rules/view.ts';
import { outlookOf } from './judge/outlook.ts';
import { nextAttacks } from './plan/attacks.ts';
import { chooseCampaign } from './plan/campaign.ts';
import { planFactory } from './plan/factory.ts';
import { planMoves } from './plan/moves.ts';
import { chooseScrap } from './plan/scrap.ts';
import { drawPurchase } from './setup/draw-force.ts';
import { setupOrders } from './setup/setup-orders.ts';
import type { Style } from './style.ts';

/** The active side's next run of orders in a style. */
export function ordersInStyle(view: View, style: Style, seed: number): Order[] {
  switch (view.phase) {
    case 'purchase':
      return [drawPurchase(view, style.habits, seed)];
    case 'deploy':
      return [...setupOrders(view), { type: 'endPhase' }];
    case 'control':
      return [{ type: 'scrap', unit: chooseScrap(outlookOf(view, style)).id }];
    case 'attack':
      return nextAttacks(outlookOf(view, style));
    case 'factory':
    case 'move': {
      const outlook = outlookOf(view, style);
      if (view.phase === 'factory') planFactory(outlook);
      else planMoves(outlook, chooseCampaign(outlook), seed);
      return outlook.planned.orders;
    }
    default:
      return setupOrders(view, style);
  }
}
