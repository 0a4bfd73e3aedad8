import type { GameTypes, Status } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';
import type { Log } from './match.ts';

export type Stride = 'order' | 'phase' | 'turn' | 'mark';

/** Something worth stopping at, such as a battle. */
export interface Highlight {
  readonly kind: string;
  readonly side: Side;
}

/** How a game's orders are grouped and marked in a replay. `events` are those of one order. */
export interface OutlineRules<T extends GameTypes = GameTypes> {
  highlights(events: readonly T['seen'][]): Highlight[];
  /** Orders in a row with the same routine play together, so that an army moves as one. Null plays alone. */
  routine(events: readonly T['seen'][]): string | null;
  /** The sides take turns within a game turn. Where they only alternate, the turn stops are the game turns. */
  readonly playerTurns: boolean;
}

/** The landmarks of a replay. Each `at` is a moment: the number of orders given so far. */
export interface ReplayOutline {
  readonly length: number;
  readonly marks: readonly (Highlight & { readonly at: number })[];
  /** Where each game turn begins. */
  readonly turns: readonly { readonly at: number; readonly turn: number }[];
  /** In rising order. */
  readonly stops: Readonly<Record<Exclude<Stride, 'order'>, readonly number[]>>;
  /** For each moment, the routine of the order that led to it. */
  readonly routines: readonly (string | null)[];
}

/** The first moment of each game turn, with the turn's number. */
export const turnStarts = (statuses: readonly Status[]): ReplayOutline['turns'] =>
  statuses.flatMap(({ turn }, at) => (turn > (statuses[at - 1]?.turn ?? 0) ? [{ at, turn }] : []));

export function buildOutline<T extends GameTypes>(
  rules: OutlineRules<T>,
  statuses: readonly Status[],
  log: Log<T>,
): ReplayOutline {
  const changesOf = (key: (status: Status) => string): number[] =>
    statuses.map(key).flatMap((now, at, keys) => (at > 0 && now !== keys[at - 1] ? [at] : []));
  const turnKey = ({ turn, side }: Status): string =>
    turn > 0 && rules.playerTurns ? `${turn} ${side}` : `${turn}`;
  const marks = log.flatMap((events, at) =>
    at === 0 ? [] : rules.highlights(events).map((highlight) => ({ ...highlight, at })),
  );
  return {
    length: statuses.length - 1,
    marks,
    turns: turnStarts(statuses),
    stops: {
      phase: changesOf((status) => `${turnKey(status)} ${status.phase}`),
      turn: changesOf(turnKey),
      mark: marks.map(({ at }) => at),
    },
    routines: log.map((events) => rules.routine(events)),
  };
}

/** The nearest stop in that direction, or else that end of the game. */
export function nextStop({ length, stops }: ReplayOutline, at: number, stride: Stride, way: 1 | -1): number {
  if (stride === 'order') return Math.max(0, Math.min(length, at + way));
  if (way === 1) return stops[stride].find((stop) => stop > at) ?? length;
  return stops[stride].findLast((stop) => stop < at) ?? 0;
}

const MOST_TOGETHER = 6;

/** The moment that playback goes to next. */
export function nextBeat({ length, routines }: ReplayOutline, at: number): number {
  const routine = routines[at + 1];
  let end = at + 1;
  while (routine && end < at + MOST_TOGETHER && routines[end + 1] === routine) end++;
  return Math.min(end, length);
}
