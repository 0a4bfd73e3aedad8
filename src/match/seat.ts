import { fail, ok } from '../core/result.ts';
import type { GameTypes } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';
import type { SeatPort, UpdateMessage } from './protocol.ts';
import type { Referee } from './referee.ts';

const ONLOOKER = { code: 'onlooker', message: 'An onlooker cannot give orders.' };
const UNFINISHED = {
  code: 'unfinished',
  message: 'The record holds both sides’ secrets, so it is given out only when the game is over.',
};

/**
 * The Referee's end of a distant client's connection. A null side is an onlooker. The first update is posted at once;
 * a client that comes back with the revision `since` gets only what it has missed.
 */
export function openSeat<T extends GameTypes>(
  referee: Referee<T>,
  side: Side | null,
  post: (message: UpdateMessage<T>) => void,
  since?: number,
): SeatPort<T> {
  const viewer = side ?? 'public';
  let told = since;

  function tell(): void {
    if (told === referee.revisionOf(viewer)) return;
    const {
      view: { scenario, ...view },
      ...update
    } = referee.seenBy(viewer, told);
    post({ ...update, view, ...(told === undefined && { scenario }) });
    told = update.revision;
  }

  tell();
  return {
    send: async ({ decision, command }) => (side ? referee.send(side, decision, command) : fail(ONLOOKER)),
    async viewAt(logLength) {
      const found = referee.viewAt(viewer, logLength);
      if (!found.ok) return found;
      const { scenario: _, ...view } = found.value;
      return ok(view);
    },
    record: async () => (referee.status.outcome ? ok(referee.record) : fail(UNFINISHED)),
    close: referee.subscribe(tell),
  };
}
