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

/** Has the board play the log from one of its items to the end. A result waits, as it would cover the board. */
export async function playSince(session: Session, from: number): Promise<void> {
  const { outcome } = session.snapshot.status;
  if (outcome) session.showDialog(null);
  await session.playLog(from);
  if (outcome) session.showDialog('result');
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
  await playSince(session, log.length - missed.length);
}
