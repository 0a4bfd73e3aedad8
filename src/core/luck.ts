import { best } from './best.ts';
import { randomAt } from './dice.ts';

/** Gives numbers from 0 up to 1. */
export type Luck = () => number;

/** A computer player has no memory, so it takes a fresh stream of draws for each moment of the game. */
export function luckOf(seed: number, moment: readonly number[]): Luck {
  const stream = moment.reduce((mixed, part) => Math.floor(randomAt(mixed, part) * 2 ** 31), seed);
  let draws = 0;
  return () => randomAt(stream, draws++);
}

/** One order by chance. It draws a kind of order first, or the many moves would crowd out all else. */
export function drawOrder<Order extends { readonly type: string }>(
  orders: readonly Order[],
  luck: Luck,
  isBarred: (type: Order['type']) => boolean,
): Order[] {
  const kind = best(new Set(orders.map(({ type }) => type)), (type) => (isBarred(type) ? -1 : luck()));
  const choices = orders.filter(({ type }) => type === kind);
  const at = Math.floor(luck() * choices.length);
  return choices.slice(at, at + 1);
}
