import { best } from '../../../core/best.ts';
import type { ComputerPlayers } from '../../../core/game.ts';
import { distance } from '../../../hex/coords.ts';
import type { BrikWarsTypes } from '../rules/contract.ts';
import { enemiesOf, modelsOf } from '../rules/lookup.ts';
import { reachable } from '../rules/movement/reach.ts';
import type { Order } from '../rules/orders.ts';
import { attacksOf, forecast } from '../rules/preview.ts';
import { isSetup, type View } from '../rules/state.ts';
import { setupOrders } from '../rules/unattended.ts';

/** Whoever has no enemy to attack walks toward the nearest, and then each takes its best shot. */
function nextOrders(view: View): Order[] {
  if (isSetup(view.phase)) return setupOrders(view);
  const enemies = enemiesOf(view, view.side);
  for (const { id, hex } of modelsOf(view, view.side)) {
    const attacks = attacksOf(view, id).filter(({ target }) => enemies.some((enemy) => enemy.id === target));
    const attack = best(attacks, (order) => {
      const odds = forecast(view, order);
      return odds.ok ? odds.value.harm : -Infinity;
    });
    if (view.phase === 'combat' && attack) return [attack];
    const nearest = best(enemies, (enemy) => -distance(hex, enemy.hex));
    if (view.phase !== 'move' || attack || !nearest) continue;
    const walks = reachable(view, id).filter(({ jump, boards }) => !jump && !boards);
    const walk = best(walks, (each) => -distance(each.hex, nearest.hex));
    if (walk) return [{ type: 'move', model: id, path: walk.path }];
  }
  return view.outcome ? [] : [{ type: 'endPhase' }];
}

export const COMPUTER: ComputerPlayers<BrikWarsTypes> = {
  nextOrders,
  hint: (view) => ({ orders: nextOrders(view), reason: 'Close in, and take the best shot.', hexes: [] }),
};
