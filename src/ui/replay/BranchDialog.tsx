import { useState, type ReactNode } from 'react';
import { SIDES, type Side } from '../../core/sides.ts';
import { turnName } from '../../core/text.ts';
import { fitName, LIMITS } from '../../files/limits.ts';
import { freshSeed } from '../../match/play-seed.ts';
import type { GameDetails } from '../../match/record.ts';
import type { WholeGame } from '../../match/replay-source.ts';
import { Confirm } from '../kit/Dialog.tsx';
import { ControlChoice } from '../play/PlayerFields.tsx';
import { startGame } from '../play/start-game.ts';
import type { Viewing } from './viewing.ts';

/** From a game between two computers, the watcher takes the side that is to move. */
function playersFor({ players }: GameDetails, side: Side): GameDetails['players'] {
  if (SIDES.some((either) => players[either].control === 'human')) return players;
  return { ...players, [side]: { ...players[side], control: 'human' } };
}

interface Props {
  viewing: Viewing;
  whole: WholeGame;
  onClose: () => void;
}

export function BranchDialog({ viewing: { replay, screen, parts }, whole, onClose }: Props): ReactNode {
  const { at, view } = replay.store.getState();
  const { turn, side: toMove, outcome } = screen.game.rules.status(view);
  const suggested = fitName(`${whole.record.name}, from ${turnName(turn)}`);
  const [name, setName] = useState(suggested);
  const [players, setPlayers] = useState(() => playersFor(whole.record, toMove));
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
    void startGame(screen.game, {
      ...whole.branch(at, freshSeed()),
      name: name.trim() || suggested,
      players,
    });
  return (
    <Confirm title="Play from here" confirm="Start" onConfirm={start} onClose={onClose}>
      <p>A new game starts at this moment, with fresh dice. The original stays as it is.</p>
      {!replay.finished && parts.secrets && (
        <p className="muted">
          Both sides keep their {parts.secrets}, so the new game can give away the secrets of the unfinished
          one.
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
