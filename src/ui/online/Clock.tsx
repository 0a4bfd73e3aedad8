import { useEffect, useState, type ReactNode } from 'react';
import { enemyOf, SIDE_NAMES } from '../../core/sides.ts';
import { Confirm } from '../kit/Dialog.tsx';
import { Icon } from '../kit/Icon.tsx';
import { PlayerName } from '../kit/PlayerName.tsx';
import { tellIfRefused, useTable } from './table.ts';
import { countdownText } from './wording.ts';

const URGENT_MS = 30_000;

/** The time left for this turn, and then the claim. */
export function Clock({ deadline }: { deadline: number }): ReactNode {
  const { snapshot, seat, show } = useTable();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const { own, status, room } = snapshot;
  if (!status.toAct) return null;
  // `now` can be a second older than the turn.
  const left = Math.min(deadline - now, (room.options.turnSeconds ?? 0) * 1000);
  if (left <= 0 && seat && !own)
    return (
      <button className="primary claim" onClick={() => show('claim')}>
        Out of time: claim the game
      </button>
    );
  const overdue = own ? 'Out of time: play before the game is claimed' : 'Out of time';
  return (
    <p className={own && left < URGENT_MS ? 'clock bad' : 'clock'} role="timer">
      <Icon name="clock" />
      {left > 0 ? `${own ? 'You' : SIDE_NAMES[status.toAct]}: ${countdownText(left)}` : overdue}
    </p>
  );
}

export function ClaimDialog(): ReactNode {
  const { session, snapshot, seat, show } = useTable();
  if (!seat) return null;
  const late = enemyOf(seat.side);
  return (
    <Confirm
      title="Claim the game?"
      confirm="Claim the win"
      cancel="Keep waiting"
      onConfirm={() => tellIfRefused(session.match.claim())}
      onClose={() => show(null)}
    >
      <p>
        <PlayerName side={late} name={snapshot.details.players[late].name} /> has run out of time. You may win
        at once, or wait and play on.
      </p>
    </Confirm>
  );
}
