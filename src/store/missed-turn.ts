import type { SavedGame } from '../storage/games.ts';
import type { Session } from './session.ts';

/** Resolves once the person who must decide has the screen. */
function seated({ store }: Session): Promise<void> {
  return new Promise((resolve) => {
    if (!store.getState().snapshot.handOver) return resolve();
    const unsubscribe = store.subscribe(({ snapshot }) => {
      if (snapshot.handOver) return;
      unsubscribe();
      resolve();
    });
  });
}

/** Has the board play the orders that came in a file. Call it once the board is on screen. */
export async function playMissedTurn(
  session: Session,
  { game, record, missedFrom }: SavedGame,
): Promise<void> {
  if (missedFrom === null) return;
  const opened = session.snapshot.latest;
  await seated(session);
  const { view, status, log, latest } = session.snapshot;
  // Another tab has played on meanwhile.
  if (latest !== opened) return;
  // A finished game's View hides nothing, but its log is still an onlooker's.
  const viewer = status.outcome ? 'public' : view.viewer;
  const missed = record.entries
    .slice(missedFrom)
    .filter(({ events }) => game.rules.eventsFor(events, viewer).length > 0);
  // The result would cover the board.
  if (status.outcome) session.showDialog(null);
  await session.playLog(log.length - missed.length);
  if (status.outcome) session.showDialog('result');
}
