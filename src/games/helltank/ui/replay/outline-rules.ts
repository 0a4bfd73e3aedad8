import { enemyOf } from '../../../../core/sides.ts';
import type { Highlight, OutlineRules } from '../../../../match/outline.ts';
import type { HelltankTypes } from '../../rules/contract.ts';
import type { EventType, SeenEvent } from '../../rules/events.ts';

export const HIGHLIGHT_KINDS = ['kill', 'objective', 'ambush'] as const;

function highlightOf(event: SeenEvent): (Highlight & { kind: (typeof HIGHLIGHT_KINDS)[number] }) | null {
  switch (event.type) {
    case 'Destroyed':
      return { kind: 'kill', side: enemyOf(event.loss.side) };
    case 'ObjectiveTaken':
    case 'CanalCrossed':
      return { kind: 'objective', side: event.side };
    case 'Exited':
      return event.recon || event.unit.type === 'helltank'
        ? { kind: 'objective', side: event.unit.side }
        : null;
    case 'Fired':
      return event.mode === 'fire' ? null : { kind: 'ambush', side: event.unit.side };
    case 'MineFired':
      return { kind: 'ambush', side: event.side };
    default:
      return null;
  }
}

const QUIET: ReadonlySet<EventType> = new Set([
  'Deployed',
  'MineLaid',
  'MineLifted',
  'ExecutionBegan',
  'ExecutionEnded',
  'PlayPassed',
  'Evaded',
  'Entered',
  'Moved',
  'Paused',
  'Resumed',
]);

export const HELLTANK_OUTLINE: OutlineRules<HelltankTypes> = {
  playerTurns: false,
  highlights(events) {
    const found = events.flatMap((event) => highlightOf(event) ?? []);
    // A volley, and whatever it destroys, is one mark.
    const mark = found.find(({ kind }) => kind === 'kill') ?? found[0];
    return mark ? [mark] : [];
  },
  routine: (events) => (events.every(({ type }) => QUIET.has(type)) ? 'quiet' : null),
};
