import { rateOf, type Rate } from '../../core/rate.ts';
import { bySide, enemyOf, type Side } from '../../core/sides.ts';
import type { Series, WinTally } from '../../core/simulator.ts';

/** Who plays which side in one game of a series, counting from 0. */
export function pairing<P>(
  { players, swapSides }: Pick<Series, 'swapSides'> & { readonly players: Readonly<Record<Side, P>> },
  game: number,
): { players: Record<Side, P>; swapped: boolean } {
  const swapped = swapSides === true && game % 2 === 1;
  return { players: bySide((side) => players[swapped ? enemyOf(side) : side]), swapped };
}

/** The tally of one game. A null winner is a draw. */
export const winTally = (winner: Side | null, swapped: boolean): WinTally => ({
  games: 1,
  wins: { rust: 0, cobalt: 0, draw: 0, [winner ?? 'draw']: 1 },
  playerWins: bySide((side) => (winner === (swapped ? enemyOf(side) : side) ? 1 : 0)),
});

type Totals = number | { readonly [key: string]: Totals };

function added(one: Totals = 0, other: Totals = 0): Totals {
  if (typeof one === 'number') return typeof other === 'number' ? one + other : other;
  if (typeof other === 'number') return one;
  return Object.fromEntries(
    Object.keys({ ...one, ...other }).map((key) => [key, added(one[key], other[key])]),
  );
}

/** The order in which games are added does not matter. */
export const addTallies = <Tally extends WinTally>(one: Tally, other: Tally): Tally =>
  added(one as unknown as Totals, other as unknown as Totals) as unknown as Tally;

/** A draw counts as half a win. */
export const winRate = ({ wins, games }: WinTally, won: number): Rate => rateOf(won + wins.draw / 2, games);
