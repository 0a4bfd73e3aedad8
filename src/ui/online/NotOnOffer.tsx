import type { ReactNode } from 'react';
import type { Failure } from '../../core/result.ts';
import { NO_SERVER } from '../../online/failures.ts';
import { PATHS } from '../paths.ts';
import { Trouble } from './Trouble.tsx';

/** Why there is no online play, and the way to play a friend without it. */
export function NotOnOffer({ failure, gameId }: { failure: Failure; gameId: string }): ReactNode {
  return (
    <>
      <section className="stack">
        <h2>Online play is not on offer{failure.code === NO_SERVER.code ? ' here' : ' just now'}</h2>
        <Trouble failure={failure} className="card" />
        {failure.code === NO_SERVER.code && (
          <p>
            Anyone can run one: <code>npm start</code> in the game’s folder serves this page with online play.
          </p>
        )}
      </section>
      <section className="stack">
        <h2>Play by file instead</h2>
        <ol>
          <li>Start a new game for two people, with the screen hidden between turns.</li>
          <li>
            When it is your friend’s go, press <b>Send the turn</b>, and send them the file.
          </li>
          <li>
            Your friend presses <b>Import a file</b> on the home screen, plays, and sends the next one back.
          </li>
        </ol>
        <p className="muted">
          The file holds both sides’ secrets, so this suits friends who trust each other.
        </p>
        <p>
          <a className="button primary" href={PATHS.newGameOf(gameId)}>
            New game
          </a>
        </p>
      </section>
    </>
  );
}
