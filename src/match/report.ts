import type { GameTypes } from '../core/rules.ts';
import { bySide, type Side, type Viewer } from '../core/sides.ts';
import { turnStarts } from './outline.ts';
import type { ReplaySource } from './replay-source.ts';

/** How the sides stood when a game turn ended, by the key of each measure. */
export interface TurnFigures<Key extends string = string> extends Readonly<
  Record<Side, Readonly<Record<Key, number>>>
> {
  readonly turn: number;
  readonly at: number;
}

/**
 * The first figures are for the start of play, and the last for the latest moment. There are none during set-up.
 * One order ends a turn and begins the next. If a turn's opening changes the figures, `rewind` gives the View in between.
 */
export function figuresByTurn<T extends GameTypes, Key extends string>(
  source: ReplaySource<T>,
  viewer: Viewer,
  measure: (view: T['view'], side: Side) => Record<Key, number>,
  rewind: (at: number) => T['view'] = (at) => source.viewAt(at, viewer),
): TurnFigures<Key>[] {
  const figures = (turn: number, at: number, view: T['view']): TurnFigures<Key> => ({
    turn,
    at,
    ...bySide((side) => measure(view, side)),
  });
  const starts = turnStarts(source.statuses);
  const [latest, end] = [starts.at(-1), source.statuses.length - 1];
  if (!latest) return [];
  return [
    ...starts.map(({ turn, at }) => figures(turn - 1, at, at > 0 ? rewind(at) : source.viewAt(0, viewer))),
    figures(latest.turn, end, source.viewAt(end, viewer)),
  ];
}

/** What some rolls gave, beside what they give on average. */
export interface RollTotals {
  rolls: number;
  actual: number;
  expected: number;
}

export const noRolls = (): RollTotals => ({ rolls: 0, actual: 0, expected: 0 });

export function addRoll(totals: RollTotals, actual: number, expected: number): void {
  totals.rolls++;
  totals.actual += actual;
  totals.expected += expected;
}
