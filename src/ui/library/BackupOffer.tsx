import { useEffect, useState, type ReactNode } from 'react';
import { isPersistent } from '../../storage/persistence.ts';
import { persistedStore } from '../../store/settings.ts';
import { useApp } from '../app-context.ts';
import { dayText } from './saved-at.ts';

const useLastBackup = persistedStore<{ madeAt: number | null }>('salvage-wars/last-backup', { madeAt: null });

/** One quiet line that says how safe the player's things are in this browser, beside the way to make them safe. */
export function BackupOffer(): ReactNode {
  const { games } = useApp();
  const { madeAt } = useLastBackup();
  const [persistent, setPersistent] = useState(true);
  const [busy, setBusy] = useState(false);
  useEffect(() => void isPersistent().then(setPersistent), []);
  async function backUp(): Promise<void> {
    if (busy) return;
    setBusy(true);
    try {
      await (await import('./backup.ts')).downloadBackup(games);
      useLastBackup.setState({ madeAt: Date.now() });
    } finally {
      setBusy(false);
    }
  }
  return (
    <div className="row backup-offer">
      <p className="muted small grow">
        {persistent
          ? 'Your games and editor work are in this browser alone. '
          : 'This browser may clear your games and editor work: Safari does after seven days without a visit. '}
        A backup keeps everything in one file, which <b>Import a file</b> restores.
        {madeAt !== null && ` Your last is from ${dayText(madeAt)}.`}
      </p>
      <button aria-busy={busy} onClick={() => void backUp()}>
        Back up everything
      </button>
    </div>
  );
}
