import { useState, type ReactNode } from 'react';
import { ok, type Result } from '../../core/result.ts';
import { enemyOf } from '../../core/sides.ts';
import { ticketOf } from '../../online/links.ts';
import { receiveGame } from '../../storage/receive-game.ts';
import { hasUnsavedWork } from '../../storage/unsaved.ts';
import { keepRematch, type Seat } from '../../store/online/seats.ts';
import { useApp } from '../app-context.ts';
import { PlayerName } from '../kit/PlayerName.tsx';
import { PATHS } from '../paths.ts';
import { exportSession } from '../play/export-game.ts';
import { navigate } from '../routes.ts';
import { useTable } from './table.ts';
import { useRequest } from './use-request.ts';

/** The ways to keep a finished game, which the server removes in time. */
export function RecordButtons(): ReactNode {
  const { games } = useApp();
  const { session } = useTable();
  const [news, setNews] = useState('');
  const { failure, run } = useRequest();
  async function keep(): Promise<Result<unknown>> {
    const record = await session.match.record();
    return record.ok ? receiveGame(games, session.game, record.value) : record;
  }
  const kept = (): void =>
    setNews(hasUnsavedWork() ? 'The browser cannot store it. Export it instead.' : 'It is among your games.');
  return (
    <div className="row">
      <button onClick={() => run(keep, kept)}>Keep among my games</button>
      <button onClick={() => exportSession(session)}>Export</button>
      <p className="small" role="status">
        {failure?.message ?? news}
      </p>
    </div>
  );
}

export function EndingNote(): ReactNode {
  const { snapshot, seat } = useTable();
  const { forfeited, rematch } = snapshot.room;
  const { players } = snapshot.details;
  return (
    <>
      {forfeited && <p className="muted small">The game’s record counts this as conceding.</p>}
      <RecordButtons />
      {seat && rematch && rematch.by !== seat.side && (
        <p className="card caution" role="status">
          <PlayerName side={rematch.by} name={players[rematch.by].name} /> has begun a rematch, with sides
          swapped.
        </p>
      )}
    </>
  );
}

export function RematchButton(): ReactNode {
  const { session, snapshot, seat } = useTable();
  const { busy, failure, run } = useRequest();
  const { rematch, seated } = snapshot.room;
  if (!seat || !seated[enemyOf(seat.side)]) return null;
  async function begin(last: Seat): Promise<Result<Seat>> {
    const link = await session.match.rematch();
    const ticket = link.ok ? ticketOf(link.value) : link;
    return ticket.ok ? ok(keepRematch(last, ticket.value.game)) : ticket;
  }
  const go = ({ game, side }: Seat): void => navigate(PATHS.online(game, side));
  return (
    <>
      {failure && (
        <p className="bad small" role="alert">
          {failure.message}
        </p>
      )}
      <button
        className={rematch ? 'primary' : undefined}
        aria-busy={busy}
        onClick={() => run(() => begin(seat), go)}
      >
        {rematch ? 'Go to the rematch' : 'Rematch'}
      </button>
    </>
  );
}

export function EndingActions(): ReactNode {
  const { session, snapshot, seat } = useTable();
  const replay = PATHS.onlineReplay(session.match.ticket.game, seat?.side);
  return (
    <>
      <a className="button" href={`${replay}?at=end&report`}>
        Report
      </a>
      <RematchButton />
      <button
        className={snapshot.room.rematch ? undefined : 'primary'}
        data-autofocus
        onClick={() => navigate(replay)}
      >
        Replay
      </button>
    </>
  );
}
