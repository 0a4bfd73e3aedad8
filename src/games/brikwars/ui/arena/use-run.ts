import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '../../../../core/text.ts';
import { notify } from '../../../../store/notices.ts';
import { runSeries } from '../../../../store/run-series.ts';
import { useApp } from '../../../../ui/app-context.ts';
import { arenaSeries, FIGHTS } from '../../ai/simulate/arena.ts';
import type { Tally } from '../../ai/simulate/report.ts';
import type { Run } from './progress.ts';

type Pairing = Omit<Run, 'tally'>;

export interface Runner {
  readonly running: boolean;
  /** The fights of the run in hand, so far. */
  readonly tally: Tally | null;
  start(pairing: Pairing): void;
  cancel(): void;
}

/** Runs the fights in workers, which stop when the screen is left. */
export function useRunner(onDone: (run: Run) => void): Runner {
  const { startWorker } = useApp();
  const [pairing, setPairing] = useState<Pairing | null>(null);
  const [tally, setTally] = useState<Tally | null>(null);
  const hear = useEffectEvent((run: Run) => {
    setTally(run.tally);
    if (run.tally.games < FIGHTS) return;
    setPairing(null);
    onDone(run);
  });
  useEffect(() => {
    if (!pairing) return undefined;
    const running = new AbortController();
    const series = arenaSeries(pairing.entrant, pairing.opponent);
    runSeries(
      startWorker,
      series,
      FIGHTS,
      (total) => hear({ ...pairing, tally: total as Tally }),
      running.signal,
    ).catch((error: unknown) => {
      setPairing(null);
      notify({ tone: 'problem', text: `The fights broke off. ${messageOf(error)}` });
    });
    return () => running.abort();
  }, [startWorker, pairing]);
  return {
    running: pairing !== null,
    tally: pairing && tally,
    start(next) {
      setTally(null);
      setPairing(next);
    },
    cancel: () => setPairing(null),
  };
}
