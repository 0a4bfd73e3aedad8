import type { Traces } from '../../../art/traces.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { SeenEvent } from '../rules/events.ts';
import { buyerOf } from '../rules/roster.ts';

/** However many attacks fell on a hex, it gets one mark: the worst. */
export function tracesOf(events: readonly SeenEvent[]): Traces {
  const battles = new Map<Hex, Traces['battles'][number]['outcome']>();
  for (const event of events) {
    if (event.type === 'Destroyed') battles.set(event.hex, 'kill');
    else if (event.type === 'Attacked' && !battles.has(event.hex)) battles.set(event.hex, 'miss');
    else if (event.type === 'DamageRolled' && event.harmed && battles.get(event.hex) !== 'kill')
      battles.set(event.hex, 'hit');
  }
  return {
    moves: events.flatMap((event) =>
      event.type === 'Moved' && event.path.length > 0
        ? [{ side: buyerOf(event.model), hexes: [event.from, ...event.path] }]
        : [],
    ),
    battles: [...battles].map(([hex, outcome]) => ({ hex, outcome })),
  };
}
