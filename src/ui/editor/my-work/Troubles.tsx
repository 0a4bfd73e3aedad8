import type { ReactNode } from 'react';
import type { DraftList } from '../../../storage/drafts.ts';
import { DamagedDraftCard } from './DraftCard.tsx';

export function BlockedWarning({ list }: { list: DraftList | null }): ReactNode {
  if (!list?.blocked) return null;
  return (
    <p className="editor-warning" role="alert">
      This browser’s storage is blocked. What you make lasts only while this tab is open, so export it.
    </p>
  );
}

export function DamagedDrafts({ list }: { list: DraftList | null }): ReactNode {
  if (!list?.damaged.length) return null;
  return (
    <section className="stack work-shelf" aria-label="Damaged">
      <h2>Damaged</h2>
      <ul className="plain-list work-cards">
        {list.damaged.map((draft) => (
          <DamagedDraftCard key={draft.key} draft={draft} />
        ))}
      </ul>
    </section>
  );
}
