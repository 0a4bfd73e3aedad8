import type { ReactNode } from 'react';
import { enemyOf, SIDE_NAMES } from '../../core/sides.ts';
import type { Seat } from '../../store/online/seats.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { LinkField } from './LinkField.tsx';
import { LoopbackNote } from './LoopbackNote.tsx';
import { NoticeChoice } from './NoticeChoice.tsx';
import { linkWith, useTable } from './table.ts';
import { isOnLan } from './wording.ts';
import '../library/deleted.css';

function Reach(): ReactNode {
  const table = useTable();
  if (table.info.loopback) return <LoopbackNote />;
  return (
    isOnLan(linkWith(table, null)) && (
      <p className="muted small">This address works only on the same network as the server.</p>
    )
  );
}

/** It holds no other link, so that the wrong one cannot be sent. */
export function InvitationDialog({ seat }: { seat: Seat }): ReactNode {
  const table = useTable();
  const { session, snapshot, show } = table;
  const close = (): void => show(null);
  const actions = <button onClick={close}>{snapshot.own ? 'Start playing' : 'Go to the board'}</button>;
  return (
    <Dialog title="Invite your friend" onClose={close} actions={actions}>
      {seat.invitation ? (
        <>
          <p>
            Send this link to one friend. The first to take the seat plays {SIDE_NAMES[enemyOf(seat.side)]}.
            You need not wait here: the game stays on your home screen.
          </p>
          <LinkField
            main
            label="Invitation"
            link={linkWith(table, seat.invitation)}
            share={`Play ${session.game.name} with me.`}
          />
          <Reach />
        </>
      ) : (
        <p>The invitation is only in the browser that made this game. Open the game there to send it.</p>
      )}
      <NoticeChoice seat={seat} />
    </Dialog>
  );
}

export function LinksDialog(): ReactNode {
  const table = useTable();
  const { session, seat, show } = table;
  return (
    <Dialog title="Links to this game" onClose={() => show(null)}>
      <h3>For onlookers</h3>
      <p>Anyone with this link can watch. They see no secrets until the game is over, and no chat.</p>
      <LinkField
        label="Onlookers’ link"
        link={linkWith(table, null)}
        share={`Watch our game of ${session.game.name}.`}
      />
      {seat && (
        <>
          <h3>For you alone</h3>
          <p>
            This brings your seat to another device. <b>Do not send it to your friend:</b> whoever has it sees
            your secrets and gives your orders.
          </p>
          <details className="folded-list">
            <summary>Show my private link</summary>
            <LinkField label="Private link" link={linkWith(table, seat.token)} />
          </details>
        </>
      )}
      <Reach />
    </Dialog>
  );
}
