import { best, ranked } from '../../../../core/best.ts';
import { known } from '../../../../core/known.ts';
import { legalOrders } from '../../rules/legal-orders.ts';
import type { Order } from '../../rules/orders.ts';
import { checkForce } from '../../rules/setup/force.ts';
import type { View } from '../../rules/view.ts';
import type { Luck } from '../luck.ts';
import { purchaseOf } from './forces.ts';
import { RECIPES } from './recipes.ts';

/** One of the recipes, with its order of buying stirred so that no two games are alike. */
export function choosePurchase(view: View, luck: Luck): Order {
  const { scenario, side } = view;
  const recipe = known(best(RECIPES, luck), 'recipe');
  let place = 0;
  const order = purchaseOf(scenario, side, {
    ...recipe,
    types: ranked(recipe.types, () => luck() * 3 - place++),
  });
  // A custom scenario may ask for a force that no recipe gives, or for one that cannot be bought at all.
  return checkForce(scenario, side, order) ? known(legalOrders(view)[0], 'order') : order;
}
