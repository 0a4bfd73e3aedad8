import { useEffect, useState, type ReactNode } from 'react';
import type { Side } from '../../core/sides.ts';
import { PlayerName } from '../kit/PlayerName.tsx';

const SHOWN_MS = 1700;

/** Marks the change of turn. Give it a new key for each. `first` says that the side only begins a turn which both play. */
export function TurnBanner(props: { side: Side; turn: number; name: string; first: boolean }): ReactNode {
  const [{ side, turn, name }] = useState(props);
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
        <PlayerName side={side} name={name} />
      </b>
      {props.first && 'first'}
    </div>
  );
}
