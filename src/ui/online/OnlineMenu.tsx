import type { ReactNode } from 'react';
import { enemyOf } from '../../core/sides.ts';
import { openRule } from '../../store/help.ts';
import { Confirm, Dialog } from '../kit/Dialog.tsx';
import { PlayerName } from '../kit/PlayerName.tsx';
import { SettingsFields } from '../kit/SettingsFields.tsx';
import { PATHS } from '../paths.ts';
import { RecordButtons } from './Ending.tsx';
import { NoticeChoice } from './NoticeChoice.tsx';
import { tellIfRefused, useTable } from './table.ts';
import { limitText } from './wording.ts';

/** The menu of an online game. The record holds every secret, so what needs it waits for the end. */
export function OnlineMenu(): ReactNode {
  const { session, snapshot, seat, show } = useTable();
  const { details, status, room } = snapshot;
  const { hints, turnSeconds } = room.options;
  const playing = !status.outcome && seat;
  function rules(): void {
    session.showDialog(null);
    openRule();
  }
  return (
    <Dialog title={details.name} onClose={() => session.showDialog(null)}>
      <div className="row">
        <a className="button" href={PATHS.home}>
          Home
        </a>
        <button onClick={rules}>Rules</button>
        <button onClick={() => session.showDialog('keys')}>Keys</button>
        <a className="button" href={PATHS.onlineReplay(session.match.ticket.game, seat?.side)}>
          Replay
        </a>
        {playing && (
          <button className="danger" onClick={() => session.showDialog('concede')}>
            Resign
          </button>
        )}
      </div>
      {status.outcome ? (
        <RecordButtons />
      ) : (
        <p className="muted small">
          {seat && 'The server stores every order, so you can leave at any time. '}
          {turnSeconds ? `A turn may take ${limitText(turnSeconds)}.` : 'There is no time limit.'} Hints are{' '}
          {hints ? 'allowed' : 'off'}. The game can be exported once it is over.
        </p>
      )}
      <h3>Online</h3>
      <div className="row">
        {playing && !room.seated[enemyOf(seat.side)] && (
          <button onClick={() => show('invitation')}>Invite your friend</button>
        )}
        <button onClick={() => show('links')}>
          {seat ? 'Links for onlookers and your other devices' : 'Link for onlookers'}
        </button>
      </div>
      {playing && <NoticeChoice seat={seat} />}
      <h3>Settings</h3>
      <SettingsFields />
    </Dialog>
  );
}

export function ResignDialog(): ReactNode {
  const { session, snapshot, seat } = useTable();
  if (!seat) return null;
  const friend = enemyOf(seat.side);
  return (
    <Confirm
      title="Resign this game?"
      confirm="Resign"
      onConfirm={() => tellIfRefused(session.match.resign())}
      onClose={() => session.showDialog(null)}
    >
      <p>
        <PlayerName side={friend} name={snapshot.details.players[friend].name} /> wins at once. This cannot be
        undone.
      </p>
    </Confirm>
  );
}
