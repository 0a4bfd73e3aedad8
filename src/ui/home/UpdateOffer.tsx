import { useEffect, useState, type ReactNode } from 'react';
import { applyUpdate, lookForUpdate, useUpdates } from '../../store/updates.ts';

/** Shown on the home screen alone, so that an update never interrupts a game. */
export function UpdateOffer(): ReactNode {
  const ready = useUpdates((store) => store.ready);
  const [blocked, setBlocked] = useState(false);
  useEffect(lookForUpdate, []);
  if (!ready) return null;
  return (
    <div className="card row">
      <p role="status">
        {blocked
          ? 'Salvage Wars is open in another tab or window. Close that first, so that its game is not disturbed.'
          : 'A new version of Salvage Wars is ready. Your saved games are kept.'}
      </p>
      <button className="primary" onClick={() => void applyUpdate().then((done) => setBlocked(!done))}>
        Update now
      </button>
    </div>
  );
}
