import { useCallback, useState, type FormEvent, type ReactNode } from 'react';
import { gameIdOf } from '../../core/catalog.ts';
import { enemyOf, SIDE_NAMES } from '../../core/sides.ts';
import { OUTDATED } from '../../online/failures.ts';
import { accept, SEAT_TAKEN, type Invitation } from '../../store/online/invitations.ts';
import type { Seat } from '../../store/online/seats.ts';
import { useOffer, type Offer } from '../home/scenario-choice.tsx';
import { WithGlossary } from '../kit/Abbr.tsx';
import { useHelpWith } from '../kit/GameInView.tsx';
import { Loading, Page } from '../kit/Page.tsx';
import { PlayerName } from '../kit/PlayerName.tsx';
import { Thumbnail } from '../library/Thumbnail.tsx';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';
import { NameField, playerName } from './NameField.tsx';
import { NoSeatPage } from './NoSeatPage.tsx';
import { CannotOpen } from './Trouble.tsx';
import { useRequest } from './use-request.ts';
import { limitText } from './wording.ts';
import '../library/library.css';

function Terms({ invitation: { summary }, offer }: { invitation: Invitation; offer: Offer }): ReactNode {
  const { scenario, preview, options } = summary;
  useHelpWith(offer.screen.game, scenario);
  return (
    <section className="card invitation-terms" aria-label="The game">
      <Thumbnail scenario={scenario} preview={useCallback(() => preview, [preview])} revision={preview} />
      <div className="stack">
        <h2>
          <bdi>{scenario.name}</bdi>
        </h2>
        <p className="briefing" dir="auto">
          <WithGlossary quiet>{scenario.briefing}</WithGlossary>
        </p>
        <p className="muted small">
          <WithGlossary quiet>{offer.parts.facts(scenario)}</WithGlossary>
        </p>
        <p>
          {options.turnSeconds
            ? `Each turn has a limit of ${limitText(options.turnSeconds)}, from when both seats are taken. After it, the other player may claim the game.`
            : 'There is no time limit: play live, or a turn a day.'}{' '}
          Hints are {options.hints ? 'allowed' : 'off'}.
        </p>
      </div>
    </section>
  );
}

function OwnInvitation({ own, onInsist }: { own: Seat; onInsist: () => void }): ReactNode {
  return (
    <div className="card stack caution">
      <h2>This is your own invitation</h2>
      <p>
        You play {SIDE_NAMES[own.side]} already. Send this link to your friend, who will take the other seat.
      </p>
      <div className="row">
        <a className="button primary" href={PATHS.online(own.game, own.side)}>
          Go to your game
        </a>
        <button className="quiet" onClick={onInsist}>
          My friend plays in this browser too
        </button>
      </div>
    </div>
  );
}

/** What a friend is offered. Only its button takes the seat, so a link preview or a look claims nothing. */
export function InvitationPage({ invitation, own }: { invitation: Invitation; own?: Seat }): ReactNode {
  const { ticket, side, summary } = invitation;
  const gameId = gameIdOf(summary.scenario.format);
  const offer = useOffer(gameId);
  const [insisted, setInsisted] = useState(false);
  const { busy, failure, run } = useRequest();
  if (!offer) return <Loading />;
  if (offer.screen.game.id !== gameId) return <CannotOpen failure={OUTDATED} />;
  if (failure?.code === OUTDATED.code) return <CannotOpen failure={failure} />;
  if (failure === SEAT_TAKEN) return <NoSeatPage game={ticket.game} why="taken" />;
  const host = enemyOf(side);
  const inviter = <PlayerName side={host} name={summary.details.players[host].name} />;

  function submit(event: FormEvent): void {
    event.preventDefault();
    run(
      () => accept(invitation, playerName()),
      () => navigate(PATHS.online(ticket.game, side), { replace: true }),
    );
  }

  return (
    <Page title={offer.screen.game.name}>
      {own && !insisted ? (
        <OwnInvitation own={own} onInsist={() => setInsisted(true)} />
      ) : (
        <form className="card stack side-card invitation" data-side={side} onSubmit={submit}>
          <h2>
            {summary.seated[host] ? <>{inviter} invites you</> : 'You are invited'} to play{' '}
            <span className="side-text">{SIDE_NAMES[side]}</span>
          </h2>
          <div className="row">
            <NameField side={side} />
            <button className="primary" aria-busy={busy}>
              {busy ? 'Taking the seat…' : 'Take the seat'}
            </button>
          </div>
          {failure && (
            <p className="bad" role="alert">
              {failure.message}
            </p>
          )}
          <p className="muted small">
            You need no account. The seat goes to the first who takes it, so if you sent this invitation,
            leave it for your friend: your own private link is in the game’s menu.
          </p>
        </form>
      )}
      <Terms invitation={invitation} offer={offer} />
      <p>
        New to the game? <a href={PATHS.lessonList(gameId)}>Learn to play</a> in a few short lessons. Once you
        have the seat, this game waits on the home screen.
      </p>
    </Page>
  );
}
