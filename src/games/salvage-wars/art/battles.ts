import type { Outcome, Traces } from '../../../art/traces.ts';
import type { EventOf, SeenEvent } from '../rules/events.ts';

/** An attack, and what came of it. */
export interface Battle {
  readonly attack: EventOf<'Attacked'>;
  readonly outcome: Outcome;
  /** The outcome, short enough to read beside the die. */
  readonly words: string;
}

/** It is read from the events that follow the roll, so no rule is applied here. */
function outcomeOf({ target }: EventOf<'Attacked'>, sequel: readonly SeenEvent[]): [Outcome, string] {
  for (const event of sequel) {
    if (event.type === 'Captured') return ['kill', 'Captured'];
    if (event.type === 'Damaged') return ['hit', `${event.damage} damage`];
  }
  const lost = sequel.find((event) => event.type === 'Destroyed');
  if (lost) return lost.unit.id === target.id ? ['kill', 'Destroyed'] : ['loss', 'Attacker lost'];
  const fled = sequel.find((event) => event.type === 'Retreated');
  if (fled) return fled.unit.id === target.id ? ['retreat', 'Driven back'] : ['miss', 'Repulsed'];
  return ['miss', 'No effect'];
}

const ENDS_BATTLE: readonly SeenEvent['type'][] = ['Attacked', 'TurnBegan', 'PhaseBegan'];

export const battlesOf = (events: readonly SeenEvent[]): Battle[] =>
  events.flatMap((attack, n) => {
    if (attack.type !== 'Attacked') return [];
    const end = events.findIndex(({ type }, later) => later > n && ENDS_BATTLE.includes(type));
    const [outcome, words] = outcomeOf(attack, events.slice(n + 1, end < 0 ? undefined : end));
    return [{ attack, outcome, words }];
  });

export const tracesOf = (events: readonly SeenEvent[]): Traces => ({
  moves: events.flatMap((event) => {
    if (event.type === 'Retreated') return [{ side: event.unit.side, hexes: [event.from, event.to] }];
    return event.type === 'Moved' ? [{ side: event.unit.side, hexes: [event.from, ...event.path] }] : [];
  }),
  battles: battlesOf(events).map(({ attack: { target }, outcome }) => ({
    hex: target.hex,
    outcome,
  })),
});
