import type { Traces } from '../../../art/traces.ts';
import type { SeenEvent } from '../rules/events.ts';

export const tracesOf = (events: readonly SeenEvent[]): Traces => ({
  moves: events.flatMap((event) =>
    event.type === 'Moved' ? [{ side: event.unit.side, hexes: [event.from, ...event.path] }] : [],
  ),
  battles: events.flatMap((event) => {
    if (event.type !== 'ShotResolved') return [];
    const killed = events.some((other) => other.type === 'Destroyed' && other.loss.id === event.target.id);
    return [
      { hex: event.hex, from: event.firer.hex, outcome: !event.hit ? 'miss' : killed ? 'kill' : 'hit' },
    ];
  }),
});
