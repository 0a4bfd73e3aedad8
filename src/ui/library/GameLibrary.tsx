import { useEffect, useState, type ReactNode } from 'react';
import { onGamesChanged } from '../../storage/changes.ts';
import { listGames, type Shelf } from '../../storage/shelf.ts';
import { IconButton } from '../kit/Icon.tsx';
import { forget, undoDelete, useDeleted } from './actions.ts';
import { ExampleGames } from './ExampleGames.tsx';
import { DamagedCard, GameCard } from './GameCard.tsx';
import { ImportButton } from './ImportButton.tsx';
import './library.css';

const FIRST_SHOWN = 6;

/** The saved games, kept up to date. Changes that come while it reads make it read once more. */
function useShelf(): Shelf | null {
  const [shelf, setShelf] = useState<Shelf | null>(null);
  useEffect(() => {
    let reading = Promise.resolve();
    let waiting = false;
    function refresh(): void {
      if (waiting) return;
      waiting = true;
      reading = reading.then(async () => {
        waiting = false;
        setShelf(await listGames());
      });
    }
    refresh();
    return onGamesChanged(refresh);
  }, []);
  return shelf;
}

function DeletedGames(): ReactNode {
  const deleted = useDeleted((store) => store.deleted);
  // The button that had the focus has just gone with its game.
  const [earlier] = useState(deleted);
  return deleted.map((game) => (
    <div key={game.id} className="card deleted-game row" role="status">
      <p className="grow">“{game.name}” is deleted.</p>
      <button autoFocus={!earlier.includes(game)} onClick={() => void undoDelete(game)}>
        Undo
      </button>
      <IconButton icon="close" label="Dismiss" className="quiet" onClick={() => forget(game.id)} />
    </div>
  ));
}

function SavedGames({ shelf: { games, damaged, blocked } }: { shelf: Shelf }): ReactNode {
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
          unless you export it.
        </p>
      )}
      <DeletedGames />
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
    </section>
  );
}

export default function GameLibrary(): ReactNode {
  const shelf = useShelf();
  return (
    shelf && (
      <>
        <SavedGames shelf={shelf} />
        <ExampleGames />
      </>
    )
  );
}
