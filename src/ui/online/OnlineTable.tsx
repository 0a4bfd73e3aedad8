import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { enemyOf } from '../../core/sides.ts';
import { isolated } from '../../core/text.ts';
import type { OnlineSnapshot } from '../../online/online-match.ts';
import type { ServerInfo } from '../../online/protocol.ts';
import type { OnlineSession } from '../../store/online/online-session.ts';
import { clearNotices } from '../../store/online/push.ts';
import { OpenGame } from '../play/OpenGame.tsx';
import type { GameScreen, PlayExtras } from '../screen.ts';
import { unreadOf } from './Chat.tsx';
import { VerdictContext } from '../table/Verdict.tsx';
import { ClaimDialog } from './Clock.tsx';
import { EndingActions, EndingNote } from './Ending.tsx';
import { InvitationDialog, LinksDialog } from './LinkDialogs.tsx';
import { OnlineMenu, ResignDialog } from './OnlineMenu.tsx';
import { useTitle, watchSight } from './page.ts';
import { RoomStrip } from './RoomStrip.tsx';
import { TableContext, useSeat, type OnlineDialog, type Table } from './table.ts';
import { forfeitText, withForfeit } from './wording.ts';

const EXTRAS: PlayExtras = {
  footer: <RoomStrip />,
  dialogs: { menu: <OnlineMenu />, concede: <ResignDialog /> },
  ending: { note: <EndingNote />, actions: <EndingActions /> },
};

function titleOf(table: Table): string {
  const { own, status, details } = table.snapshot;
  const news = [
    own && 'Your turn',
    status.outcome && 'Game over',
    unreadOf(table).length > 0 && 'New message',
  ];
  return [...news, isolated(details.name)].filter(Boolean).join(' · ');
}

function useSight(session: OnlineSession): void {
  useEffect(
    () =>
      watchSight((inSight) => {
        void session.setLooking(inSight);
        if (!inSight) return;
        session.match.wake();
        void clearNotices(session.match.ticket.game);
      }),
    [session],
  );
}

/** An order that the server has not answered is in this tab alone. */
function useLeaveWarning(waiting: boolean): void {
  useEffect(() => {
    if (!waiting) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [waiting]);
}

interface Props {
  readonly screen: GameScreen;
  readonly session: OnlineSession;
  readonly info: ServerInfo;
}

/** A game's own play screen, with all that a distant friend adds to it. */
export function OnlineTable({ screen, session, info }: Props): ReactNode {
  // The session holds what its match gave it.
  const snapshot = useStore(session.store, (state) => state.snapshot) as OnlineSnapshot;
  const seat = useSeat(session);
  const { room, status, sending } = snapshot;
  const alone = seat !== null && !room.seated[enemyOf(seat.side)] && !status.outcome;
  const [dialog, setDialog] = useState<OnlineDialog | null>(alone && seat.invitation ? 'invitation' : null);
  const table = useMemo(
    (): Table => ({
      session,
      snapshot,
      info,
      seat,
      show(next) {
        if (next) session.showDialog(null);
        setDialog(next);
      },
    }),
    [session, snapshot, info, seat],
  );
  const { forfeited } = room;
  const play = useMemo(() => {
    if (!forfeited) return <OpenGame screen={screen} session={session} {...EXTRAS} />;
    const describe: GameScreen['describe'] = (...what) => withForfeit(screen.describe(...what), forfeited);
    return <OpenGame screen={{ ...screen, describe }} session={session} {...EXTRAS} />;
  }, [screen, session, forfeited]);
  useTitle(titleOf(table));
  useSight(session);
  useLeaveWarning(sending > 0);
  return (
    <TableContext value={table}>
      <VerdictContext value={forfeited ? forfeitText(forfeited) : undefined}>{play}</VerdictContext>
      {dialog === 'invitation' && alone && <InvitationDialog seat={seat} />}
      {dialog === 'links' && <LinksDialog />}
      {dialog === 'claim' && !status.outcome && <ClaimDialog />}
    </TableContext>
  );
}
