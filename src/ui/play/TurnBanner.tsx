import { useEffect, useState, type ReactNode } from 'react';
import type { Side } from '../../core/sides.ts';

const SHOWN_MS = 1700;

/** Marks the change of turn. Give it a new key for each. */
export function TurnBanner({ side, turn, player }: { side: Side; turn: number; player: string }): ReactNode {
  const [shown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  return (
    <div className="turn-banner dark" data-side={side} data-testid="banner" aria-hidden="true">
      Turn {turn}
      <b className="side-text">
        <i className="side-mark" />
        {player}
      </b>
    </div>
  );
}
