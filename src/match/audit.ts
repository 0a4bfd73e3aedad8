import type { GameTypes, Rules } from '../core/rules.ts';
import { sameData } from '../core/same-data.ts';
import type { Entry, GameRecord } from './record.ts';

/** The first place where a record departs from what today's rules would do. */
export interface Difference {
  /** An index into the entries; null for the opening. */
  readonly entry: number | null;
  readonly reason: string;
}

function compare(recorded: readonly object[], played: readonly object[]): string | null {
  const told = (event: object | undefined): string => (event ? JSON.stringify(event) : 'no further event');
  for (let n = 0; n < Math.max(recorded.length, played.length); n++) {
    if (!sameData(recorded[n], played[n]))
      return `Its events differ. The file has ${told(recorded[n])}, and the rules give ${told(played[n])}.`;
  }
  return null;
}

function judge<T extends GameTypes>(
  rules: Rules<T>,
  state: T['state'],
  { order, events }: Entry<T>,
): string | null {
  if (!order)
    return compare(
      events,
      events.filter(({ type }) => type === 'Reseeded'),
    );
  const result = rules.act(rules.copy(state), order);
  return result.ok ? compare(events, result.value) : `The rules refuse it: ${result.error.message}`;
}

/** Plays a record's orders again. Null if each gives the events that are recorded. */
export function auditRecord<T extends GameTypes>(
  rules: Rules<T>,
  { scenario, seed, opening, entries }: GameRecord<T>,
): Difference | null {
  const atStart = compare(opening, rules.openingEvents(scenario, seed));
  if (atStart) return { entry: null, reason: atStart };
  const state = rules.initialState(scenario, seed);
  for (const event of opening) rules.apply(state, event);
  for (const [n, entry] of entries.entries()) {
    const reason = judge(rules, state, entry);
    if (reason) return { entry: n, reason };
    for (const event of entry.events) rules.apply(state, event);
  }
  return null;
}
