import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Side } from '../../core/sides.ts';
import { Computer } from '../../store/computer.ts';
import { setControl } from './details.ts';
import { useSession, useSnapshot } from './session-context.ts';
import { skipAnimations } from './use-animation.ts';

/** What the computer is doing, with the buttons that hurry and stop it. */
export function ComputerStatus({ computer, side }: { computer: Computer; side: Side }): ReactNode {
  const session = useSession();
  const { control } = useSnapshot().details.players[side];
  const { stopped, thinking, hurried } = useStore(computer.store);
  const doing = stopped ? 'is stopped' : thinking ? 'is thinking…' : 'is playing…';
  return (
    <div className="computer-status row compact" data-side={side} role="group" aria-label="Computer">
      {!stopped && <i className="spinner" />}
      <span>
        The computer ({control}) {doing}
      </span>
      {stopped ? (
        <button onClick={() => setControl(session, side, 'human')}>Take over</button>
      ) : (
        <button aria-pressed={hurried} onClick={() => skipAnimations(session)}>
          Skip
        </button>
      )}
      <button onClick={() => (stopped ? computer.resume() : computer.stop())}>
        {stopped ? 'Resume' : 'Stop'}
      </button>
    </div>
  );
}
