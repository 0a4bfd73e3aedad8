import { fail, ok, type Result } from '../core/result.ts';
import { bySide, type Side } from '../core/sides.ts';
import { applyEvent } from '../games/salvage-wars/rules/apply.ts';
import { blankState } from '../games/salvage-wars/rules/new-game.ts';
import { NO_NOTES, type Notes } from '../games/salvage-wars/rules/notes.ts';
import { copyState, type GameState } from '../games/salvage-wars/rules/state.ts';
import { undoBarrier } from '../games/salvage-wars/rules/visibility.ts';
import type { Entry, GameRecord } from './record.ts';
import { Timeline } from './timeline.ts';

export interface Frame {
  state: GameState;
  notes: Readonly<Record<Side, Notes>>;
}

export type History = Timeline<Frame, Entry>;

/** Changes `moment` in place, so it suits an immer draft too. */
export function advance(moment: Frame, entry: Entry): void {
  for (const event of entry.events) applyEvent(moment.state, event);
  if (entry.notes) moment.notes = { ...moment.notes, ...entry.notes };
}

const copy = ({ state, notes }: Frame): Frame => ({ state: copyState(state), notes });

export function historyOf(record: GameRecord): History {
  const start = { state: blankState(record.scenario, record.seed), notes: bySide(() => NO_NOTES) };
  advance(start, { order: null, events: record.opening });
  return new Timeline({ copy, advance }, start, record.entries);
}

/** How many entries are left once the last step is undone, or why it cannot be. */
export function undoPoint(entries: readonly Entry[]): Result<number> {
  for (let length = entries.length; ; length--) {
    const entry = entries[length - 1];
    const final = entry && undoBarrier(entry.events);
    if (entry && !final) {
      if (!entry.joined) return ok(length - 1);
    } else if (length < entries.length) {
      return ok(length);
    } else {
      return fail({
        code: 'no-undo',
        message: final ? `Nothing to undo: ${final}.` : 'Nothing to undo yet.',
      });
    }
  }
}

/** A new game that shares the first `length` entries and has its own dice from there. */
export function branch(record: GameRecord, length: number, seed: number): GameRecord {
  return {
    ...record,
    entries: [...record.entries.slice(0, length), { order: null, events: [{ type: 'Reseeded', seed }] }],
  };
}
