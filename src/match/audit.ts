import { sameData } from '../core/same-data.ts';
import { act } from '../games/salvage-wars/rules/act.ts';
import { applyEvent } from '../games/salvage-wars/rules/apply.ts';
import type { GameEvent } from '../games/salvage-wars/rules/events.ts';
import { beginGame, blankState } from '../games/salvage-wars/rules/new-game.ts';
import type { GameState } from '../games/salvage-wars/rules/state.ts';
import type { Entry, GameRecord } from './record.ts';

/** The first place where a record departs from what today's rules would do. */
export interface Difference {
  /** An index into the entries; null for the opening. */
  readonly entry: number | null;
  readonly reason: string;
}

function compare(recorded: readonly GameEvent[], played: readonly GameEvent[]): string | null {
  const told = (event: GameEvent | undefined): string => (event ? JSON.stringify(event) : 'no further event');
  for (let n = 0; n < Math.max(recorded.length, played.length); n++) {
    if (!sameData(recorded[n], played[n]))
      return `Its events differ. The file has ${told(recorded[n])}, and the rules give ${told(played[n])}.`;
  }
  return null;
}

function judge(state: GameState, { order, events }: Entry): string | null {
  if (!order)
    return compare(
      events,
      events.filter(({ type }) => type === 'Reseeded'),
    );
  const result = act(state, order);
  return result.ok ? compare(events, result.value.events) : `The rules refuse it: ${result.error.message}`;
}

/** Plays a record's orders again. Null if each gives the events that are recorded. */
export function firstDifference({ scenario, seed, opening, entries }: GameRecord): Difference | null {
  const atStart = compare(opening, beginGame(scenario, seed).events);
  if (atStart) return { entry: null, reason: atStart };
  const state = blankState(scenario, seed);
  for (const event of opening) applyEvent(state, event);
  for (const [n, entry] of entries.entries()) {
    const reason = judge(state, entry);
    if (reason) return { entry: n, reason };
    for (const event of entry.events) applyEvent(state, event);
  }
  return null;
}
