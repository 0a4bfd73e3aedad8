import { useEffect, useState, type ReactNode } from 'react';
import { listGames, type GameList } from '../../storage/game-list.ts';
import { onGamesChanged } from '../../storage/games.ts';
import { useApp } from '../app-context.ts';
import { IconButton } from '../kit/Icon.tsx';
import { purge, restore, useJustDeleted } from './actions.ts';
import { BackupOffer } from './BackupOffer.tsx';
import { ExampleGames } from './ExampleGames.tsx';
import { DamagedCard, GameCard } from './GameCard.tsx';
import { ImportButton } from './ImportButton.tsx';
import { deletedName, RecentlyDeleted, restorableText } from './RecentlyDeleted.tsx';
import './library.css';

const FIRST_SHOWN = 6;

/** The saved games, kept up to date. Changes that come while it reads make it read once more. */
function useGameList(): GameList | null {
  const { games } = useApp();
  const [list, setList] = useState<GameList | null>(null);
  useEffect(() => {
    let reading = Promise.resolve();
    let waiting = false;
    function refresh(): void {
      if (waiting) return;
      waiting = true;
      reading = reading.then(async () => {
        waiting = false;
        setList(await listGames(games));
      });
    }
    refresh();
    return onGamesChanged(refresh);
  }, [games]);
  return list;
}

function JustDeleted({ deleted }: Pick<GameList, 'deleted'>): ReactNode {
  const id = useJustDeleted();
  const forget = (): void => useJustDeleted.setState(null);
  useEffect(() => () => useJustDeleted.setState(null), []);
  const game = deleted.find((other) => other.id === id);
  if (!game) return null;
  return (
    <div key={game.id} className="card deleted-game row" role="status">
      <p className="grow">
        “<bdi>{deletedName(game)}</bdi>” is deleted. {restorableText(game)}
      </p>
      {/* The button that had the focus has just gone with its game. */}
      <button autoFocus onClick={() => void restore(game.id)}>
        Undo
      </button>
      <IconButton icon="close" label="Dismiss" className="quiet" onClick={forget} />
    </div>
  );
}

function PlayTests({ games }: Pick<GameList, 'games'>): ReactNode {
  if (games.length === 0) return null;
  return (
    <details className="folded-list">
      <summary>Play tests from the editor ({games.length})</summary>
      <ul className="game-cards plain-list">
        {games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
    </details>
  );
}

function SavedGames({ list }: { list: GameList }): ReactNode {
  const { damaged, deleted, blocked } = list;
  const games = list.games.filter(({ playTest }) => !playTest);
  const [all, setAll] = useState(false);
  return (
    <section className="stack" aria-labelledby="your-games">
      <header className="row">
        <h2 id="your-games" className="grow">
          Your games
        </h2>
        <ImportButton />
      </header>
      {blocked && (
        <p className="card storage-warning" role="alert">
          <b>This browser’s storage is blocked.</b> You can play, but a game lasts only as long as this tab,
          unless you export it. A phone may close the tab without asking.
        </p>
      )}
      <JustDeleted deleted={deleted} />
      {games.length + damaged.length === 0 ? (
        <p className="muted">
          None yet. Games are saved here as you play. To go on with an exported one, drop its file on this
          page.
        </p>
      ) : (
        <ul className="game-cards plain-list">
          {games.slice(0, all ? undefined : FIRST_SHOWN).map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
          {damaged.map((game) => (
            <DamagedCard key={game.id} game={game} />
          ))}
        </ul>
      )}
      {games.length > FIRST_SHOWN && (
        <button onClick={() => setAll(!all)}>{all ? 'Show fewer' : `Show all ${games.length} games`}</button>
      )}
      <PlayTests games={list.games.filter(({ playTest }) => playTest)} />
      <RecentlyDeleted deleted={deleted} restore={restore} purge={purge} />
      <BackupOffer />
    </section>
  );
}

export default function GameLibrary(): ReactNode {
  const list = useGameList();
  return (
    list && (
      <>
        <SavedGames list={list} />
        <ExampleGames />
      </>
    )
  );
}
