import { useState, type ReactNode } from 'react';
import { SIDES } from '../../core/sides.ts';
import { turnName } from '../../core/text.ts';
import { fitName, LIMITS } from '../../files/limits.ts';
import type { GameDetails } from '../../match/record.ts';
import type { Replay } from '../../store/replay.ts';
import { Confirm } from '../kit/Dialog.tsx';
import { ControlChoice } from '../play/PlayerFields.tsx';
import { freshSeed, startGame } from '../play/start-game.ts';
import { useScreen } from '../screen.ts';

/** From a game between two computers, the watcher takes the side that is to move. */
function playersFor(replay: Replay): GameDetails['players'] {
  const { players } = replay.record;
  const { side } = replay.store.getState().view;
  if (SIDES.some((either) => players[either].control === 'human')) return players;
  return { ...players, [side]: { ...players[side], control: 'human' } };
}

export function BranchDialog({ replay, onClose }: { replay: Replay; onClose: () => void }): ReactNode {
  const { turn, outcome } = replay.store.getState().view;
  const { game } = useScreen();
  const suggested = fitName(`${replay.record.name}, from ${turnName(turn)}`);
  const [name, setName] = useState(suggested);
  const [players, setPlayers] = useState(() => playersFor(replay));
  if (outcome) {
    return (
      <Confirm
        title="The game is over here"
        confirm="Go back a turn"
        onConfirm={() => replay.step('turn', -1)}
        onClose={onClose}
      >
        <p>Go back to any earlier moment to play on from it.</p>
      </Confirm>
    );
  }
  const start = (): void =>
    void startGame(game, { ...replay.branch(freshSeed()), name: name.trim() || suggested, players });
  return (
    <Confirm title="Play from here" confirm="Start" onConfirm={start} onClose={onClose}>
      <p>A new game starts at this moment, with fresh dice. The original stays as it is.</p>
      {!replay.finished && (
        <p className="muted">
          Both sides keep their programs, so the new game can give away the secrets of the unfinished one.
        </p>
      )}
      <label className="field">
        <span>Name</span>
        <input value={name} maxLength={LIMITS.name} onChange={(event) => setName(event.target.value)} />
      </label>
      {SIDES.map((side) => (
        <ControlChoice
          key={side}
          side={side}
          value={players[side].control}
          onChange={(control) => setPlayers({ ...players, [side]: { ...players[side], control } })}
        />
      ))}
    </Confirm>
  );
}
