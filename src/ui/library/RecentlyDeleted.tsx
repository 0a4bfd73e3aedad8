import { useState, type ReactNode } from 'react';
import { quoted } from '../../core/text.ts';
import type { DeletedGame } from '../../storage/deleted-games.ts';
import { restorableUntil, RESTORE_DAYS } from '../../storage/persistence.ts';
import { Confirm } from '../kit/Dialog.tsx';
import { dayText } from './saved-at.ts';
import './deleted.css';

interface Props {
  /** Games or drafts. */
  deleted: readonly DeletedGame[];
  restore: (id: string) => unknown;
  purge: (id: string) => unknown;
}

export const deletedName = ({ name }: DeletedGame): string => name?.trim() || 'Untitled';

export const restorableText = ({ inTabOnly, deletedAt }: DeletedGame): string =>
  `It can be restored until ${inTabOnly ? 'you close this tab' : dayText(restorableUntil(deletedAt))}.`;

export function RecentlyDeleted({ deleted, restore, purge }: Props): ReactNode {
  const [purging, setPurging] = useState<readonly DeletedGame[]>([]);
  const [first] = purging;
  if (deleted.length === 0) return null;
  return (
    <details className="folded-list">
      <summary>Recently deleted ({deleted.length})</summary>
      <div className="row">
        <p className="muted small grow">What you delete is kept for {RESTORE_DAYS} days.</p>
        {deleted.length > 1 && (
          <button className="quiet danger" onClick={() => setPurging(deleted)}>
            Delete all for good
          </button>
        )}
      </div>
      <ul className="plain-list stack">
        {deleted.map((item) => (
          <li key={item.id} className="card deleted-game row" aria-label={`${deletedName(item)}, deleted`}>
            <p className="grow">
              <b>
                <bdi>{deletedName(item)}</bdi>
              </b>
              {' · '}
              <span className="muted small">{restorableText(item)}</span>
            </p>
            <button onClick={() => restore(item.id)}>Restore</button>
            <button className="quiet danger" onClick={() => setPurging([item])}>
              Delete for good
            </button>
          </li>
        ))}
      </ul>
      {first && (
        <Confirm
          title={`Delete ${purging.length > 1 ? `all ${purging.length}` : `${quoted(deletedName(first))}`} for good?`}
          confirm="Delete for good"
          onConfirm={() => purging.forEach(({ id }) => purge(id))}
          onClose={() => setPurging([])}
        >
          <p>This frees the room in the browser’s storage, and cannot be undone.</p>
        </Confirm>
      )}
    </details>
  );
}
