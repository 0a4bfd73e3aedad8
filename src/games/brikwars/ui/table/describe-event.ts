import { SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { count, isolated } from '../../../../core/text.ts';
import type { LogLine } from '../../../../ui/table/log-line.ts';
import type { SeenEvent } from '../../rules/events.ts';
import { buyerOf, pieceOf, rosterOf } from '../../rules/roster.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { wordsOf } from './event-words.ts';
import type { Setting } from './phrases.ts';
import type { Words } from './roll-words.ts';

function sideOf(event: SeenEvent): Side | null {
  if ('side' in event) return event.side;
  return 'model' in event ? buyerOf(event.model) : null;
}

/** What a run of events is told as one line by: a side's set-up, or a squad's move. */
function groupOf(setting: Setting, event: SeenEvent | undefined): string | null {
  if (event?.type === 'Deployed' || event?.type === 'Built') return buyerOf(event.model);
  return event?.type === 'Moved' ? pieceOf(setting, event.model).squad : null;
}

function groupWords({ scenario }: Setting, group: string, run: readonly SeenEvent[]): Words {
  const squad = rosterOf(scenario).squads.get(group);
  const hexes = run.flatMap((event) =>
    event.type === 'Moved' ? (event.path.at(-1) ?? event.from) : event.type === 'Deployed' ? event.hex : [],
  );
  return squad
    ? {
        text: `${SIDE_NAMES[squad.side]}: ${hexes.length} of ${isolated(squad.name)} move to ${hexes[0]} and near it.`,
        rule: '6.2',
        hexes,
      }
    : { text: `${SIDE_NAMES[buyerOf(group)]} sets up ${count(hexes.length, 'model')}.`, rule: '5.1', hexes };
}

/** A roll for Damage goes with the side whose line came before it. */
export function describeEvents(events: readonly SeenEvent[], scenario: Scenario): LogLine[] {
  const lines: LogLine[] = [];
  const setting = { scenario };
  let start = 0;
  for (const [n, event] of events.entries()) {
    const group = groupOf(setting, event);
    if (group !== null && group === groupOf(setting, events[n + 1])) continue;
    const run = events.slice(start, n + 1).filter(({ type }) => type !== 'Built');
    const words =
      group !== null && run.length > 1 ? groupWords(setting, group, run) : wordsOf(setting, event);
    start = n + 1;
    const side = sideOf(event) ?? lines.at(-1)?.side ?? null;
    // A blast rolls this for everyone near, and would bury what it did.
    if (event.type === 'KnockBackRolled' && event.inches < 0 && lines.some(({ dice }) => dice.length > 0))
      continue;
    if (words) lines.push({ side, hexes: 'hex' in event ? [event.hex] : [], dice: [], ...words });
  }
  return lines;
}
