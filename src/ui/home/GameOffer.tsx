import { useId, type ReactNode } from 'react';
import { messageOf } from '../../core/text.ts';
import { notify } from '../../store/notices.ts';
import { PATHS } from '../paths.ts';

interface GameOfferProps {
  readonly id: string;
  readonly name: string;
  /** What the game is, in a sentence or two. */
  readonly children: ReactNode;
  /** Which side the player takes against the computer, and at what level. */
  readonly soloNote: string;
  /** Fetches what starts a game on turn 1, against a person or a level of the computer. */
  readonly load: () => Promise<{ quickStart(opponent: string): Promise<void> }>;
  /** The game's own links, which come before and after those that every game has. */
  readonly first?: ReactNode;
  readonly last?: ReactNode;
}

/**
 * Offers a game other than the front door's. None of that game loads until something here is pressed.
 * Every label holds the game's name and none of the front door's labels, so a name finds one control on the page.
 */
export function GameOffer({ id, name, children, soloNote, load, first, last }: GameOfferProps): ReactNode {
  const title = useId();
  function quickStart(opponent: string): void {
    load()
      .then((loaded) => loaded.quickStart(opponent))
      .catch((error: unknown) =>
        notify({ tone: 'problem', text: `${name} could not be started. ${messageOf(error)}` }),
      );
  }
  return (
    <section className="card game-offer" aria-labelledby={title}>
      <div>
        <h2 id={title}>{name}</h2>
        <p className="muted">{children}</p>
      </div>
      <nav aria-label={name}>
        {first}
        <a className="button" href={PATHS.lessonList(id)}>
          Learn {name}
        </a>
        <button
          aria-label={`Fight the computer at ${name}`}
          data-tip={soloNote}
          onClick={() => quickStart('easy')}
        >
          Fight the computer
        </button>
        <button
          aria-label={`Two at one screen: ${name}`}
          data-tip="Two people, on turn 1 at once"
          onClick={() => quickStart('human')}
        >
          Two at one screen
        </button>
        <a
          className="button"
          aria-label={`Choose a battle of ${name}`}
          data-tip="Any scenario and opponent"
          href={PATHS.newGameOf(id)}
        >
          Choose a battle
        </a>
        <a
          className="button"
          aria-label={`Fight a friend at ${name}`}
          data-tip="Online, with one link"
          href={PATHS.friendAt(id)}
        >
          Fight a friend
        </a>
        {last}
      </nav>
    </section>
  );
}
