import { useCallback, type ReactNode } from 'react';
import { groundOf } from '../../../art/ground.ts';
import { paintThumbnail } from '../../../art/thumbnail.ts';
import { count } from '../../../core/text.ts';
import { deleteDraft, restoreDraft } from '../../../storage/deleted-drafts.ts';
import { loadDraft, type DamagedDraft, type ListedDraft } from '../../../storage/workshop.ts';
import { copyOf, scenarioFor, type Design } from '../../../store/editor/designs.ts';
import { notify } from '../../../store/notices.ts';
import { useApp } from '../../app-context.ts';
import { useTheme } from '../../appearance.ts';
import { download } from '../../kit/download.ts';
import { savedAtText } from '../../library/saved-at.ts';
import { Painting } from '../../map/Painting.tsx';
import { PATHS } from '../../paths.ts';
import { exportDesign } from '../actions.ts';
import { addWork } from '../import.ts';

const THUMBNAIL = 84;

function Thumbnail({ design }: { design: Design }): ReactNode {
  const theme = useTheme();
  const paint = useCallback(
    (canvas: HTMLCanvasElement) => {
      canvas.width = canvas.height = THUMBNAIL * devicePixelRatio;
      paintThumbnail(canvas, { ground: groundOf(scenarioFor(design).map, theme), pieces: [] });
    },
    [design, theme],
  );
  return <Painting paint={paint} width={THUMBNAIL} height={THUMBNAIL} />;
}

async function discard(key: string, name: string): Promise<void> {
  if (!(await deleteDraft(key)))
    return notify({ tone: 'problem', text: 'The browser’s storage is blocked, so nothing was deleted.' });
  const action = { label: 'Undo', run: () => void restoreDraft(key) };
  notify({ tone: 'info', text: `Deleted “${name}”. It is under Recently deleted, below.`, action });
}

interface Props<Item> {
  item: Item;
  refresh: () => void;
}

export function WorkCard({ item, refresh }: Props<ListedDraft<Design>>): ReactNode {
  const { key, content: design, errors: faults, savedAt } = item;
  const { games } = useApp();
  const name = design.name.trim() || 'Untitled';
  async function duplicate(): Promise<void> {
    await addWork(copyOf(design, `${name} (copy)`), (await loadDraft(games, key))?.draft.scan);
    refresh();
  }
  return (
    <li className="card work-card" aria-label={name}>
      {design.format !== 'salvage-wars/ruleset' && <Thumbnail design={design} />}
      <div className="item-list grow">
        <h3>{name}</h3>
        <p className="small">
          {faults > 0 ? (
            <b className="bad">Draft with {count(faults, 'error')}</b>
          ) : (
            <span className="good">Ready to play</span>
          )}
          {' · '}
          {savedAt === null ? (
            <b className="bad">Not saved: export it to keep it</b>
          ) : (
            <span className="muted">{savedAtText(savedAt)}</span>
          )}
        </p>
        <div className="row">
          <a className="button" href={PATHS.editor(key)} aria-label={`Edit ${name}`}>
            Edit
          </a>
          <button className="quiet" onClick={() => void duplicate()}>
            Duplicate
          </button>
          <button className="quiet" onClick={() => exportDesign(design, faults)}>
            Export
          </button>
          <button className="quiet danger" onClick={() => void discard(key, name)}>
            Delete
          </button>
        </div>
      </div>
    </li>
  );
}

export function DamagedCard({ item: { key, remains } }: { item: DamagedDraft }): ReactNode {
  const exportRemains = (): void => download('damaged-work.json', remains);
  return (
    <li className="card stack">
      <p>
        This entry is damaged, or was saved by a newer version. Export what is left, and try to import that.
      </p>
      <div className="row">
        <button onClick={exportRemains}>Export</button>
        <button className="quiet danger" onClick={() => void discard(key, 'the damaged entry')}>
          Delete
        </button>
      </div>
    </li>
  );
}
