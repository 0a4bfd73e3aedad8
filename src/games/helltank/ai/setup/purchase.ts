import { best, ranked } from '../../../../core/best.ts';
import type { Luck } from '../../../../core/luck.ts';
import { known } from '../../../../core/known.ts';
import { legalOrders } from '../../rules/legal-orders.ts';
import type { Order } from '../../rules/orders.ts';
import { checkForce } from '../../rules/setup/force.ts';
import type { View } from '../../rules/view.ts';
import { purchaseOf } from './forces.ts';
import { recipesFor, STAPLES } from './recipes.ts';

/** One of the recipes, with a type added and the order stirred so that few games are alike. `taste` is as in `Style`. */
export function choosePurchase(view: View, luck: Luck, taste: number): Order {
  const { scenario, side } = view;
  const recipes = recipesFor(scenario, side);
  const recipe = best(recipes, (each) => luck() - recipes.indexOf(each) * taste);
  const types = [...(recipe?.types ?? []), known(best(STAPLES, luck), 'staple')];
  const stirred = ranked([...types.entries()], ([place]) => (place === 0 ? Infinity : luck() * 4 - place));
  const order = recipe && purchaseOf(scenario, side, { ...recipe, types: stirred.map(([, type]) => type) });
  // A custom scenario may ask for a force that no recipe gives, or for one that cannot be bought at all.
  return order && !checkForce(scenario, side, order) ? order : known(legalOrders(view)[0], 'order');
}
