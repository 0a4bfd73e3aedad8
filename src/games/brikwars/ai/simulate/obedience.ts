import type { ProgramPhase } from '../../rules/design/program.ts';
import type { GameEvent } from '../../rules/events.ts';

/** How often one line of one Brain was obeyed. */
export interface LineCount {
  readonly obeyed: number;
  /** Of those, the times that nothing came of it: no step, no turn and no attack. */
  readonly idle: number;
}

export type LineCounts = Readonly<Record<string, LineCount>>;

/** Brains and lines count from 0. A phase stands for the times that no line held in it. */
export const lineKey = (model: string, brain: number, line: number | ProgramPhase): string =>
  `${model} ${brain} ${line}`;

/** What a Brain does follows its `Obeyed` event at once, so after one of these it did nothing. */
const SOMETHING_ELSE: readonly GameEvent['type'][] = ['Obeyed', 'PhaseBegan', 'GameEnded'];

/** Adds the lines that were obeyed in one order's events. */
export function countLines(counts: Record<string, LineCount>, events: readonly GameEvent[]): void {
  for (const [n, event] of events.entries()) {
    if (event.type !== 'Obeyed') continue;
    const key = lineKey(event.model, event.brain, event.line ?? event.phase);
    const { obeyed = 0, idle = 0 } = counts[key] ?? {};
    const next = events[n + 1];
    counts[key] = { obeyed: obeyed + 1, idle: idle + Number(!next || SOMETHING_ELSE.includes(next.type)) };
  }
}
