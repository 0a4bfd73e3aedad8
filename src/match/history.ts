import { fail, ok, type Result } from '../core/result.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import { bySide, type Side, type Viewer } from '../core/sides.ts';
import type { Entry, GameRecord } from './record.ts';
import { Timeline } from './timeline.ts';

/** A game at one point of its record. */
export interface Frame<T extends GameTypes = GameTypes> {
  state: T['state'];
  notes: Readonly<Record<Side, T['notes']>>;
}

export type History<T extends GameTypes = GameTypes> = Timeline<Frame<T>, Entry<T>>;

/** Changes `frame` in place. */
export function applyEntry<T extends GameTypes>(rules: Rules<T>, frame: Frame<T>, entry: Entry<T>): void {
  for (const event of entry.events) rules.apply(frame.state, event);
  if (entry.notes) frame.notes = { ...frame.notes, ...entry.notes };
}

export function buildHistory<T extends GameTypes>(rules: Rules<T>, record: GameRecord<T>): History<T> {
  const start = {
    state: rules.initialState(record.scenario, record.seed),
    notes: bySide(() => rules.noNotes),
  };
  applyEntry(rules, start, { order: null, events: record.opening });
  return new Timeline<Frame<T>, Entry<T>>(
    {
      copy: ({ state, notes }) => ({ state: rules.copy(state), notes }),
      advance: (frame, entry) => applyEntry(rules, frame, entry),
    },
    start,
    record.entries,
  );
}

/** How many entries are left once the last step is undone, or why it cannot be. */
export function undoPoint<T extends GameTypes>(
  rules: Rules<T>,
  entries: readonly Entry<T>[],
): Result<number> {
  for (let length = entries.length; ; length--) {
    const entry = entries[length - 1];
    const barrier = entry && rules.undoBarrier(entry.events);
    if (entry && !barrier) {
      if (!entry.joined) return ok(length - 1);
    } else if (length < entries.length) {
      return ok(length);
    } else {
      return fail({
        code: 'no-undo',
        message: barrier ? `Nothing to undo: ${barrier}.` : 'Nothing to undo yet.',
      });
    }
  }
}

/** What a viewer could see once the first `length` entries of a record had happened. */
export function viewAt<T extends GameTypes>(
  rules: Rules<T>,
  record: GameRecord<T>,
  length: number,
  viewer: Viewer,
): T['view'] {
  return rules.viewFor(buildHistory(rules, record).at(length).state, viewer);
}
