import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { loadKnown } from '../../../core/catalog.ts';
import type { AnyScenario } from '../../../core/rules.ts';
import { SIDE_NAMES, SIDES } from '../../../core/sides.ts';
import type { Series, WinTally } from '../../../core/simulator.ts';
import { count, messageOf } from '../../../core/text.ts';
import { runSeries } from '../../../store/run-series.ts';
import { useApp } from '../../app-context.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { useLoaded } from '../../kit/use-loaded.ts';
import { Select } from '../fields/inputs.tsx';
import { FieldNote, Labelled } from '../fields/layout.tsx';
import { plainOptions } from '../fields/options.ts';
import { BalanceReport } from './BalanceReport.tsx';
import './balance.css';

const GAME_COUNTS = [10, 40, 100, 400, 1000].map((games) => [games, String(games)] as const);

/** The same games each time, so that a change in the figures comes from a change in the scenario. */
const SEED = 1;

interface Props {
  readonly scenario: AnyScenario;
  readonly onClose: () => void;
}

export function BalanceDialog({ scenario, onClose }: Props): ReactNode {
  const { games: catalog, startWorker } = useApp();
  const simulator = useLoaded(
    useCallback(
      async () => (await loadKnown(catalog, scenario.format)).simulator(),
      [catalog, scenario.format],
    ),
  );
  const [players, setPlayers] = useState<Series['players']>({ rust: 'normal', cobalt: 'normal' });
  const [games, setGames] = useState(40);
  const [trial, setTrial] = useState<{ series: Series; games: number } | null>(null);
  const [stopped, setStopped] = useState<string | null>(null);
  const [tally, setTally] = useState<WinTally | null>(null);
  useEffect(() => {
    if (!trial || stopped) return undefined;
    const running = new AbortController();
    runSeries(startWorker, trial.series, trial.games, setTally, running.signal).catch((error: unknown) =>
      setStopped(`The check broke off. ${messageOf(error)}`),
    );
    return () => running.abort();
  }, [startWorker, trial, stopped]);
  const played = tally?.games ?? 0;
  const running = trial !== null && !stopped && played < trial.games;

  function start(): void {
    setTally(null);
    setStopped(null);
    setTrial({ series: { scenario, players, seed: SEED }, games });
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
      <FieldNote>
        The computer plays both sides, many times over. People may find plans that it does not.
      </FieldNote>
      <fieldset className="field-grid three" disabled={running}>
        {SIDES.map((side) => (
          <Labelled key={side} label={`${SIDE_NAMES[side]} player`}>
            <Select
              value={players[side]}
              options={plainOptions(simulator?.players ?? ['normal'])}
              onChange={(player) => setPlayers({ ...players, [side]: player })}
            />
          </Labelled>
        ))}
        <Labelled label="Games">
          <Select value={games} options={GAME_COUNTS} onChange={setGames} />
        </Labelled>
      </fieldset>
      {trial && (
        <div className="item-list">
          <progress aria-label="Games played" value={played} max={trial.games} />
          <p role="status" aria-busy={running}>
            {stopped} Played {played} of {count(trial.games, 'game')}.
          </p>
        </div>
      )}
      {tally && simulator && <BalanceReport simulator={simulator} tally={tally} />}
    </Dialog>
  );
}
