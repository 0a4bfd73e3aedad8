import { useState, type ReactNode } from 'react';
import { capital } from '../../../core/text.ts';
import type { ListedDraft } from '../../../storage/drafts.ts';
import { useApp } from '../../app-context.ts';
import { Icon } from '../../kit/Icon.tsx';
import { startDraft } from '../new-draft.ts';
import type { Shelf } from '../parts.ts';
import { DraftCard } from './DraftCard.tsx';
import { NewFrom, NewMap } from './NewDraft.tsx';

const MAP_NOTE =
  'Own Helltank? Most of our map is a guess. Lay your scan under the grid and trace the real one, or draw a new land.';

interface Props {
  readonly kind: string;
  /** Left out for maps, and for a kind that only another game has. */
  readonly shelf: Shelf | undefined;
  readonly drafts: readonly ListedDraft[];
  readonly refresh: () => void;
}

/** Every game's drafts of one kind. */
export function ShelfSection({ kind, shelf, drafts, refresh }: Props): ReactNode {
  const app = useApp();
  const [starting, setStarting] = useState(false);
  const title = `${capital(kind).replace(/y$/, 'ie')}s`;
  const note = kind === 'map' ? MAP_NOTE : shelf?.note;
  const start = shelf?.start;
  const close = (): void => setStarting(false);
  return (
    <section className="stack work-shelf" aria-label={title}>
      <div className="item-row">
        <h2 className="grow">{title}</h2>
        {note && (
          <button
            className="primary"
            onClick={() => (start && 'format' in start ? void startDraft(app, start) : setStarting(true))}
          >
            <Icon name="plus" /> New {kind}
          </button>
        )}
      </div>
      {note && <p className="muted">{note}</p>}
      <ul className="plain-list work-cards">
        {drafts.map((draft) => (
          <DraftCard key={draft.key} draft={draft} refresh={refresh} />
        ))}
      </ul>
      {starting && kind === 'map' && <NewMap onClose={close} />}
      {starting && start && !('format' in start) && (
        <NewFrom kind={kind} starts={start} own={drafts.map(({ content }) => content)} onClose={close} />
      )}
    </section>
  );
}
