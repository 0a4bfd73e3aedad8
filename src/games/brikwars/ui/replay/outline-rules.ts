import { enemyOf } from '../../../../core/sides.ts';
import type { Highlight, OutlineRules } from '../../../../match/outline.ts';
import type { BrikWarsTypes } from '../../rules/contract.ts';
import type { EventType, SeenEvent } from '../../rules/events.ts';
import { buyerOf } from '../../rules/roster.ts';

export const HIGHLIGHT_KINDS = ['kill', 'Ker-Pow'] as const;

/** A volley, and all that comes of it, is one mark. It has the colour of the side that gains by it. */
function highlights(events: readonly SeenEvent[]): Highlight[] {
  const kill = events.find((event) => event.type === 'Destroyed');
  const victim = kill ?? events.find((event) => event.type === 'KerPow');
  return victim ? [{ kind: HIGHLIGHT_KINDS[kill ? 0 : 1], side: enemyOf(buyerOf(victim.model)) }] : [];
}

const QUIET: ReadonlySet<EventType> = new Set(['Deployed', 'Built', 'Moved', 'StoodUp', 'Boarded', 'GotOut']);

export const BRIKWARS_OUTLINE: OutlineRules<BrikWarsTypes> = {
  playerTurns: true,
  highlights,
  routine: (events) => (events.every(({ type }) => QUIET.has(type)) ? 'quiet' : null),
};
