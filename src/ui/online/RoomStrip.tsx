import { useMemo, useRef, useState, type ReactNode } from 'react';
import { enemyOf, SIDE_NAMES, SIDES, type Side } from '../../core/sides.ts';
import { findSeat, isStored, type Seat } from '../../store/online/seats.ts';
import { PATHS } from '../paths.ts';
import { Chat, unreadOf } from './Chat.tsx';
import { Clock } from './Clock.tsx';
import { RematchButton } from './Ending.tsx';
import { useTable } from './table.ts';
import { Trouble } from './Trouble.tsx';

function Presence({ side }: { side: Side }): ReactNode {
  const { room, details, link } = useTable().snapshot;
  // Without a connection, nothing is known of anyone else's.
  if (link === 'offline') return null;
  const here = room.connected[side];
  return (
    <p className="presence" data-here={here} role="status">
      {room.seated[side] ? (
        <>
          <bdi>{details.players[side].name}</bdi> is {here ? 'here' : 'away'}
        </>
      ) : (
        `${SIDE_NAMES[side]}’s seat is open`
      )}
    </p>
  );
}

function Warnings(): ReactNode {
  const { session, snapshot, show } = useTable();
  const { link, sending, ended } = snapshot;
  const stored = useMemo(() => !session.seat || isStored(session.seat), [session]);
  if (ended) return <Trouble failure={ended} className="unsaved" />;
  if (link === 'offline')
    return (
      <p className="unsaved" role="alert">
        <b>The connection is lost. Reconnecting…</b>{' '}
        {sending > 0 && 'Your order is not stored yet. Keep this tab open, and it will be sent.'}
      </p>
    );
  if (stored) return null;
  return (
    <div className="unsaved row" role="alert">
      <p className="grow">
        <b>This browser cannot keep your seat.</b> Save your private link before you leave this tab.
      </p>
      <button onClick={() => show('links')}>Links</button>
    </div>
  );
}

function ForPlayer({ seat }: { seat: Seat }): ReactNode {
  const table = useTable();
  const { room, sending, link, status } = table.snapshot;
  const [chatting, setChatting] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const unread = chatting ? [] : unreadOf(table);
  function closeChat(): void {
    setChatting(false);
    opener.current?.focus();
  }
  return (
    <>
      <p className="muted stored" data-testid="stored">
        {sending > 0 ? (link === 'ok' ? 'Sending…' : 'Not stored yet') : 'Orders stored'}
      </p>
      <p className="last-said grow" aria-live="polite">
        {unread.length > 0 && (
          <>
            “<bdi>{unread.at(-1)?.text}</bdi>”
          </>
        )}
      </p>
      {status.outcome && room.rematch && <RematchButton />}
      {!status.outcome && !room.seated[enemyOf(seat.side)] && (
        <button className="primary" onClick={() => table.show('invitation')}>
          Invite
        </button>
      )}
      <button
        ref={opener}
        className={unread.length > 0 ? 'primary' : undefined}
        aria-expanded={chatting}
        onClick={() => setChatting(!chatting)}
      >
        Chat{unread.length > 0 && ` (${unread.length})`}
      </button>
      <Chat seat={seat} open={chatting} onClose={closeChat} />
    </>
  );
}

function ForOnlooker(): ReactNode {
  const { game } = useTable().session.match.ticket;
  const held = findSeat(game);
  return (
    <>
      <p className="muted grow watching">You are watching</p>
      {held && (
        <a className="button" href={PATHS.online(game, held.side)}>
          Go to your seat
        </a>
      )}
    </>
  );
}

/** Under the map: who is connected, the time left, whether every order is stored, and the chat. */
export function RoomStrip(): ReactNode {
  const { snapshot, seat } = useTable();
  const { deadline } = snapshot.room;
  return (
    <>
      <Warnings />
      <section className="room-strip row compact" aria-label="Online">
        {SIDES.map((side) => side !== seat?.side && <Presence key={side} side={side} />)}
        {deadline !== null && <Clock key={snapshot.status.toAct} deadline={deadline} />}
        {seat ? <ForPlayer seat={seat} /> : <ForOnlooker />}
      </section>
    </>
  );
}
