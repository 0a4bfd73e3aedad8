import { useId, useState, type ReactNode } from 'react';
import { SIDE_NAMES, SIDES } from '../../core/sides.ts';
import { turnName } from '../../core/text.ts';
import { LIMITS } from '../../files/limits.ts';
import { previewOf, type DamagedGame, type ListedGame } from '../../storage/game-list.ts';
import { useApp } from '../app-context.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { PlayerName } from '../kit/PlayerName.tsx';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';
import { duplicate, exportDamaged, exportSaved, recover, remove, rename } from './actions.ts';
import { savedAtText } from './saved-at.ts';
import { Thumbnail } from './Thumbnail.tsx';

function progressText({ progress: { turn, side, outcome } }: ListedGame): string {
  const when = turnName(turn);
  if (!outcome) return `${when}, ${SIDE_NAMES[side]} to play`;
  return `${outcome.winner ? `${SIDE_NAMES[outcome.winner]} won` : 'drawn'} ${turn > 0 ? 'on' : 'in'} ${when}`;
}

function RenameDialog({ game, onClose }: { game: ListedGame; onClose: () => void }): ReactNode {
  const [name, setName] = useState(game.name);
  const { games } = useApp();
  const form = useId();
  const actions = (
    <>
      <button onClick={onClose}>Cancel</button>
      <button className="primary" form={form}>
        Rename
      </button>
    </>
  );
  return (
    <Dialog title="Rename this game" onClose={onClose} actions={actions}>
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
          void rename(games, game.id, name.trim());
        }}
      >
        <label className="field">
          <span>Name</span>
          <input
            data-autofocus
            required
            pattern=".*\S.*"
            title="A name needs more than spaces."
            maxLength={LIMITS.name}
            value={name}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
      </form>
    </Dialog>
  );
}

export function GameCard({ game }: { game: ListedGame }): ReactNode {
  const { id, name, players, scenario, progress, savedAt, unsaved } = game;
  const { games, frontDoor } = useApp();
  const [renaming, setRenaming] = useState(false);
  const title = useId();
  const about = { 'aria-describedby': title };
  return (
    <li className="card game-card" aria-labelledby={title}>
      <Thumbnail scenario={scenario} preview={() => previewOf(games, game)} revision={savedAt} />
      <div className="game-facts">
        <h3 id={title}>
          <bdi>{name}</bdi>
        </h3>
        <p>
          {game.game !== frontDoor.game && `${game.game.name}, `}
          <bdi>{scenario.name}</bdi>: <b>{progressText(game)}</b>
        </p>
        {SIDES.map((side) => (
          <p key={side} className="small" data-side={side}>
            <i className="side-mark" />
            <PlayerName side={side} name={players[side].name} />
            {players[side].control !== 'human' && `, ${players[side].control} computer`}
          </p>
        ))}
        {unsaved ? (
          <p className="bad small">Not saved: export it before you close this tab.</p>
        ) : (
          <p className="muted small">{savedAtText(savedAt)}</p>
        )}
      </div>
      <div className="game-actions">
        {progress.outcome ? (
          <button {...about} onClick={() => navigate(PATHS.report(id))}>
            Report
          </button>
        ) : (
          <button {...about} className="primary" onClick={() => navigate(PATHS.game(id))}>
            Continue
          </button>
        )}
        <button {...about} onClick={() => navigate(PATHS.replay(id))}>
          Replay
        </button>
        <div className="game-tools">
          <button {...about} className="quiet" onClick={() => setRenaming(true)}>
            Rename
          </button>
          <button {...about} className="quiet" onClick={() => void duplicate(games, id)}>
            Duplicate
          </button>
          <button {...about} className="quiet" onClick={() => void exportSaved(games, id)}>
            Export
          </button>
          <button {...about} className="quiet danger" onClick={() => void remove(id)}>
            Delete
          </button>
        </div>
      </div>
      {renaming && <RenameDialog game={game} onClose={() => setRenaming(false)} />}
    </li>
  );
}

export function DamagedCard({ game: { id, name, failure } }: { game: DamagedGame }): ReactNode {
  const { games } = useApp();
  const called = name ?? 'A game with no name';
  const title = useId();
  const about = { 'aria-describedby': title };
  return (
    <li className="card damaged-card stack" aria-labelledby={title}>
      <h3 id={title}>{called}</h3>
      <p className="grow">{failure.message}</p>
      <div className="row">
        {failure.code === 'damaged' && (
          <button {...about} onClick={() => void recover(games, id)}>
            Recover what is left
          </button>
        )}
        <button {...about} onClick={() => void exportDamaged(id, name ?? '')}>
          Export
        </button>
        <button {...about} className="danger" onClick={() => void remove(id)}>
          Delete
        </button>
      </div>
    </li>
  );
}
