import { useEffect, useState, type ReactNode } from 'react';
import { SIDE_NAMES, SIDES } from '../../../core/sides.ts';
import { count } from '../../../core/text.ts';
import { PLAYER_NAMES } from '../../../games/salvage-wars/ai/player-names.ts';
import type { Players } from '../../../games/salvage-wars/ai/simulate/play-game.ts';
import { EMPTY_TALLY, mergeTallies } from '../../../games/salvage-wars/ai/simulate/tally.ts';
import { useEditor } from '../../../store/editor/editor.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { Select } from '../fields/inputs.tsx';
import { Field, Hint } from '../fields/layout.tsx';
import { plainOptions } from '../fields/options.ts';
import { BalanceReport } from './BalanceReport.tsx';
import { runGames, type Trial } from './run-games.ts';
import './balance.css';

const GAME_COUNTS = [10, 40, 100, 400, 1000].map((games) => [games, String(games)] as const);

/** The same games each time, so that a change in the figures comes from a change in the scenario. */
const SEED = 1;

export function BalanceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [players, setPlayers] = useState<Players>({ rust: 'normal', cobalt: 'normal' });
  const [games, setGames] = useState(40);
  const [trial, setTrial] = useState<Trial | null>(null);
  const [stopped, setStopped] = useState<string | null>(null);
  const [tally, setTally] = useState(EMPTY_TALLY);
  useEffect(() => {
    if (!trial || stopped) return undefined;
    return runGames(trial, {
      onGame: (game) => setTally((sum) => mergeTallies(sum, game)),
      onFault: (message) => setStopped(`The check broke off. ${message}`),
    });
  }, [trial, stopped]);
  const running = trial !== null && !stopped && tally.games < trial.games;

  function start(): void {
    setTally(EMPTY_TALLY);
    setStopped(null);
    setTrial({ scenario: useEditor.getState().scenario, players, games, seed: SEED });
  }
  const action = (
    <button
      className={running ? undefined : 'primary'}
      data-autofocus
      onClick={running ? () => setStopped('Cancelled.') : start}
    >
      {running ? 'Cancel' : 'Play the games'}
    </button>
  );
  return (
    <Dialog title="Check balance" onClose={onClose} actions={action}>
      <Hint>The computer plays both sides, many times over. People may find plans that it does not.</Hint>
      <fieldset className="field-grid three" disabled={running}>
        {SIDES.map((side) => (
          <Field key={side} label={`${SIDE_NAMES[side]} player`}>
            <Select
              value={players[side]}
              options={plainOptions(PLAYER_NAMES)}
              onChange={(player) => setPlayers({ ...players, [side]: player })}
            />
          </Field>
        ))}
        <Field label="Games">
          <Select value={games} options={GAME_COUNTS} onChange={setGames} />
        </Field>
      </fieldset>
      {trial && (
        <div className="item-list">
          <progress aria-label="Games played" value={tally.games} max={trial.games} />
          <p role="status" aria-busy={running}>
            {stopped} Played {tally.games} of {count(trial.games, 'game')}.
          </p>
        </div>
      )}
      {tally.games > 0 && <BalanceReport tally={tally} />}
    </Dialog>
  );
}
