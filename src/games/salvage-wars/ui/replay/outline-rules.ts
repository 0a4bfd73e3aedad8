import type { OutlineRules } from '../../../../match/outline.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import type { EventType } from '../../rules/events.ts';

export const HIGHLIGHT_KINDS: Partial<Record<EventType, string>> = {
  Attacked: 'battle',
  Captured: 'capture',
  Built: 'build',
};

const ROUTINE: readonly EventType[] = ['ChitPlaced', 'Deployed', 'Moved'];

export const SALVAGE_OUTLINE: OutlineRules<SalvageTypes> = {
  playerTurns: true,
  highlights: (events) =>
    events.flatMap((event) => {
      const kind = HIGHLIGHT_KINDS[event.type];
      return kind && 'side' in event ? [{ kind, side: event.side }] : [];
    }),
  routine: ([first]) => (first && ROUTINE.includes(first.type) ? first.type : null),
};
