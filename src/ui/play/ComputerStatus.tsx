import { useEffect, type ReactNode } from 'react';
import { useScope } from '../../games/salvage-wars/ui/play/scope.ts';
import type { Level } from '../../match/record.ts';
import { playComputer, restComputer, useComputer } from '../../store/computer/turns.ts';
import { setControl } from '../../store/game/orders.ts';
import { board } from '../map/the-board.ts';
import { staged } from './use-staging.ts';

/** Long enough to follow a game that two computers play with no animation. */
const LEAST_PAUSE_MS = 120;

const shown = (): Promise<void> =>
  Promise.all([staged(), new Promise((resolve) => setTimeout(resolve, LEAST_PAUSE_MS))]).then(
    () => undefined,
  );

export function skipComputer(): void {
  useComputer.setState({ hurried: true });
  board.skip();
}

/** Runs the computer for as long as it is on screen. */
export function ComputerStatus({ level }: { level: Level }): ReactNode {
  const { side } = useScope().view;
  const { stopped, thinking, hurried } = useComputer();
  useEffect(() => restComputer, []);
  useEffect(() => {
    if (stopped) return undefined;
    const running = new AbortController();
    playComputer(running.signal, shown);
    return () => running.abort();
  }, [stopped]);
  const doing = stopped ? 'is stopped' : thinking ? 'is thinking…' : 'is playing…';
  return (
    <div className="computer-status row compact" data-side={side} role="group" aria-label="Computer">
      {!stopped && <i className="spinner" />}
      <span>
        The computer ({level}) {doing}
      </span>
      {stopped ? (
        <button onClick={() => void setControl(side, 'human')}>Take over</button>
      ) : (
        <button aria-pressed={hurried} onClick={skipComputer}>
          Skip
        </button>
      )}
      <button onClick={() => useComputer.setState({ stopped: !stopped, hurried: false })}>
        {stopped ? 'Resume' : 'Stop'}
      </button>
    </div>
  );
}
