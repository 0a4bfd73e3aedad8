import { fail, ok, type Result } from '../core/result.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import { bySide, enemyOf, type Side, type Viewer } from '../core/sides.ts';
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

/** Whether an entry holds only the notes that the other side changed while `toAct` had the decision. Undo passes over it. */
export const isAside = ({ order, notes }: Entry, toAct: Side | null): boolean =>
  order === null && toAct !== null && notes?.[enemyOf(toAct)] !== undefined;

/** Where the last step of `toAct` begins among the entries, or why it cannot be undone. */
export function undoPoint<T extends GameTypes>(
  rules: Rules<T>,
  entries: readonly Entry<T>[],
  toAct: Side | null = null,
): Result<number> {
  let point: number | undefined;
  for (let index = entries.length - 1; ; index--) {
    const entry = entries[index];
    if (entry && isAside(entry, toAct)) continue;
    const barrier = entry && rules.undoBarrier(entry.events);
    if (entry && !barrier) {
      if (!entry.joined) return ok(index);
      point = index;
    } else if (point !== undefined) {
      return ok(point);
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
