import type { Side } from '../core/sides.ts';
import type { SalvageEntry, SalvageRecord } from '../games/salvage-wars/files/record.ts';
import type { EventType } from '../games/salvage-wars/rules/events.ts';
import { eventsFor } from '../games/salvage-wars/rules/visibility.ts';

export type Stride = 'order' | 'phase' | 'turn' | 'mark';

export interface Mark {
  readonly at: number;
  readonly kind: 'battle' | 'capture' | 'build';
  readonly side: Side;
}

/** A game as it is watched. A moment is the number of orders given so far. */
export interface Outline {
  /** Without the entries that only change private notes or mark a branch, which must not show even as a count. */
  readonly record: SalvageRecord;
  /** For each moment, how many entries of the whole record lie before the next order. */
  readonly lengths: readonly number[];
  readonly marks: readonly Mark[];
  /** The moment at which each game turn begins. */
  readonly turns: readonly { readonly at: number; readonly turn: number }[];
  /** In rising order. A `turn` is one player's. */
  readonly stops: Readonly<Record<Exclude<Stride, 'order'>, readonly number[]>>;
}

const MARKED: Partial<Record<EventType, Mark['kind']>> = {
  Attacked: 'battle',
  Captured: 'capture',
  Built: 'build',
};

const shows = ({ order, events }: SalvageEntry): boolean =>
  order !== null || eventsFor(events, 'all').length > 0;

export function outlineOf(whole: SalvageRecord): Outline {
  const entries = whole.entries.filter(shows);
  const lengths = [...whole.entries.flatMap((entry, n) => (shows(entry) ? [n] : [])), whole.entries.length];
  const marks: Mark[] = [];
  const turns: { at: number; turn: number }[] = [];
  const stops = { phase: [] as number[], turn: [] as number[], mark: [] as number[] };
  entries.forEach(({ events }, n) => {
    const at = n + 1;
    for (const event of events) {
      const kind = MARKED[event.type];
      if (kind && 'side' in event) marks.push({ at, kind, side: event.side });
      if (kind) stops.mark.push(at);
      if (event.type === 'PhaseBegan' || event.type === 'TurnBegan') stops.phase.push(at);
      if (event.type !== 'TurnBegan') continue;
      stops.turn.push(at);
      if (event.turn !== turns.at(-1)?.turn) turns.push({ at, turn: event.turn });
    }
  });
  return { record: { ...whole, entries }, lengths, marks, turns, stops };
}

/** The nearest stop in that direction, or else that end of the game. */
export function nextStop({ record, stops }: Outline, at: number, stride: Stride, way: 1 | -1): number {
  const last = record.entries.length;
  if (stride === 'order') return Math.max(0, Math.min(last, at + way));
  if (way === 1) return stops[stride].find((stop) => stop > at) ?? last;
  return stops[stride].findLast((stop) => stop < at) ?? 0;
}

const ROUTINE = new Set(['placeChit', 'deploy', 'move']);
const MOST_TOGETHER = 6;

/** Where playback goes next. A few routine orders of one kind pass together, so that an army moves as one. */
export function beatFrom({ record: { entries } }: Outline, at: number): number {
  const type = entries[at]?.order?.type ?? '';
  let end = at + 1;
  while (ROUTINE.has(type) && end < at + MOST_TOGETHER && entries[end]?.order?.type === type) end++;
  return Math.min(end, entries.length);
}
