import { useId, useState, type ReactNode } from 'react';
import { gameIdOf, type Catalog } from '../../core/catalog.ts';
import { enemyOf, SIDE_NAMES, SIDES } from '../../core/sides.ts';
import { capital, turnName } from '../../core/text.ts';
import { linkOf, ticketOf } from '../../online/links.ts';
import type { Summary } from '../../online/protocol.ts';
import { stopNotices } from '../../store/online/push.ts';
import { awaitsYou, type ListedSeat } from '../../store/online/seat-list.ts';
import { forgetSeat, type Seat } from '../../store/online/seats.ts';
import { useApp } from '../app-context.ts';
import { Confirm } from '../kit/Dialog.tsx';
import { PlayerName } from '../kit/PlayerName.tsx';
import { savedAtText } from '../library/saved-at.ts';
import { Thumbnail } from '../library/Thumbnail.tsx';
import { PATHS } from '../paths.ts';
import { LinkField } from './LinkField.tsx';
import { thisServer } from './page.ts';

function standingText({ side, taking }: Seat, { status, seated }: Summary): string {
  const { outcome, toAct } = status;
  if (taking) return 'Open it to finish taking the seat';
  if (outcome) return outcome.winner === null ? 'Drawn' : outcome.winner === side ? 'You won' : 'You lost';
  if (toAct === side) return 'Your turn';
  return seated[enemyOf(side)] ? 'Their turn' : 'Waiting for your friend to join';
}

function Facts({ seat, summary }: { seat: Seat; summary: Summary }): ReactNode {
  const { gameNames, frontDoor } = useApp();
  const { status, details, seated, deadline, movedAt, scenario } = summary;
  const id = gameIdOf(scenario.format);
  return (
    <>
      <p>
        <b className="seat-standing">{standingText(seat, summary)}</b>
      </p>
      {SIDES.map((side) => (
        <p key={side} className="small" data-side={side}>
          <i className="side-mark" />
          <PlayerName side={side} name={details.players[side].name} />
          {side === seat.side ? ', you' : !seated[side] && ', seat open'}
        </p>
      ))}
      <p className="muted small">
        {id !== frontDoor.game.id && `${gameNames[id] ?? id}. `}
        {capital(turnName(status.turn))}.{' '}
        {deadline === null ? savedAtText(movedAt) : `Time is up at ${savedAtText(deadline)}`}
      </p>
    </>
  );
}

/** The server is told too, if it can be, or its notices would lead to a game with no seat. */
async function forget(games: Catalog, seat: Seat): Promise<void> {
  forgetSeat(seat);
  if (!seat.pushTo) return;
  const { openMatch } = await import('../../online/open-match.ts');
  const match = await openMatch(games, { ...seat, server: thisServer() });
  if (match.ok) await stopNotices(match.value, seat).finally(() => match.value.close());
}

/** `explained`: the list has said why there is no summary. */
export function SeatCard({ listed, explained }: { listed: ListedSeat; explained: boolean }): ReactNode {
  const { seat, summary } = listed;
  const { games } = useApp();
  const [forgetting, setForgetting] = useState(false);
  const title = useId();
  const yours = awaitsYou(listed);
  // A backup can bring a seat from another server, which this page may not call.
  const link = linkOf(summary.ok ? { ...seat, server: thisServer() } : seat);
  const elsewhere = !summary.ok && !explained && seat.server !== thisServer() && ticketOf(link).ok;
  return (
    <li className="card game-card seat-card" data-yours={yours} aria-labelledby={title}>
      {summary.ok ? (
        <Thumbnail
          scenario={summary.value.scenario}
          preview={() => summary.value.preview}
          revision={summary.value.movedAt}
        />
      ) : (
        <div className="thumbnail" />
      )}
      <div className="game-facts">
        <h3 id={title}>
          <bdi>{seat.name}</bdi>
        </h3>
        {summary.ok ? (
          <Facts seat={seat} summary={summary.value} />
        ) : (
          <p>
            You play {SIDE_NAMES[seat.side]}.{' '}
            {elsewhere ? `This game is at ${new URL(link).host}.` : !explained && summary.error.message}
          </p>
        )}
      </div>
      <div className="game-actions">
        <a
          className={yours ? 'button primary grow' : 'button grow'}
          aria-describedby={title}
          href={elsewhere ? link : PATHS.online(seat.game, seat.side)}
        >
          {yours ? 'Play your turn' : 'Open'}
        </a>
        <button className="quiet danger" aria-describedby={title} onClick={() => setForgetting(true)}>
          Forget
        </button>
      </div>
      {forgetting && (
        <Confirm
          title="Forget this game?"
          confirm="Forget"
          onConfirm={() => void forget(games, seat)}
          onClose={() => setForgetting(false)}
        >
          <p>
            It leaves this browser’s list, and only your private link or a backup brings it back.
            {summary.ok &&
              !summary.value.status.outcome &&
              ' This does not resign: the game stays unfinished.'}
          </p>
          <LinkField label="Private link" link={link} />
        </Confirm>
      )}
    </li>
  );
}
