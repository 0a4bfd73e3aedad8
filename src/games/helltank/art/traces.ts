import type { Traces } from '../../../art/traces.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { SeenEvent } from '../rules/events.ts';

const GRAVITY = ['miss', 'hit', 'kill'] as const;

/** One mark to a hex, for its gravest result. A unit draws many shots, whose marks would bury its counter. */
function battlesOf(events: readonly SeenEvent[]): Traces['battles'] {
  const gravest = new Map<Hex, number>();
  for (const event of events) {
    if (event.type !== 'ShotResolved') continue;
    const killed = events.some((other) => other.type === 'Destroyed' && other.loss.id === event.target.id);
    const gravity = GRAVITY.indexOf(!event.hit ? 'miss' : killed ? 'kill' : 'hit');
    gravest.set(event.hex, Math.max(gravity, gravest.get(event.hex) ?? 0));
  }
  return [...gravest].map(([hex, gravity]) => ({ hex, outcome: GRAVITY[gravity] ?? 'miss' }));
}

export const tracesOf = (events: readonly SeenEvent[]): Traces => ({
  moves: events.flatMap((event) =>
    event.type === 'Moved' ? [{ side: event.unit.side, hexes: [event.from, ...event.path] }] : [],
  ),
  battles: battlesOf(events),
});
