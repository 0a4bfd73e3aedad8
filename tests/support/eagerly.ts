import { randomAt } from '../../src/core/dice.ts';
import { complexesOf, getUnit } from '../../src/games/salvage-wars/rules/lookup.ts';
import { distance, type Order, type View } from '../../src/index.ts';

/** An SB heads for scrap, or home with it. The others head for whatever is not theirs. */
function goalsOf(view: View, id: string) {
  const { type, chit, tow, rp, spent, side } = getUnit(view, id);
  if (chit || tow || rp > 0 || spent) return complexesOf(view, side).map(({ hex }) => hex);
  if (type === 'SB') return [...Object.keys(view.sites), ...view.debris.map(({ hex }) => hex)];
  return [...view.complexes, ...view.units].filter((piece) => piece.side !== side).map(({ hex }) => hex);
}

const nearest = (hex: string, goals: string[]) => Math.min(99, ...goals.map((goal) => distance(hex, goal)));

const URGES: Partial<Record<Order['type'], number>> = {
  pickUp: 90,
  tow: 90,
  unloadRp: 90,
  launch: 90,
  payJob: 60,
  openJob: 50,
  scrap: 1,
};

function urgeOf(view: View, order: Order, goals: Map<string, string[]>) {
  if (order.type === 'endPhase') return 0.5;
  if (order.type === 'loadRp') return view.turn % 3 === 0 ? 90 : -1;
  if (order.type === 'attack') return 10 + order.attackers.length;
  if (order.type === 'unloadChit' || order.type === 'dropWreck')
    return goals.get(order.unit)!.includes(getUnit(view, order.unit).hex) ? 90 : -1;
  if (order.type !== 'move') return URGES[order.type] ?? -1;
  const ahead = goals.get(order.unit)!;
  return nearest(getUnit(view, order.unit).hex, ahead) - nearest(order.path.at(-1)!, ahead) - 0.6;
}

/** A chooser for `randomGame` that closes in, fights and salvages, and gives one order in ten at random. */
export function eagerly(orders: Order[], view: View, chance: number): Order {
  const wild = orders[Math.floor(chance * orders.length)];
  const salt = Math.floor(chance * 2 ** 32);
  if (view.turn === 0 || randomAt(salt, -1) < 0.1) return wild;
  const goals = new Map(view.units.map(({ id }) => [id, goalsOf(view, id)]));
  const urges = orders.map((order, n) => urgeOf(view, order, goals) + randomAt(salt, n) / 2);
  return orders[urges.indexOf(Math.max(...urges))];
}
