import { useCallback, type ReactNode } from 'react';
import { paintThumbnail } from '../../../art/thumbnail.ts';
import { count } from '../../../core/text.ts';
import type { Design } from '../../../storage/workshop-entry.ts';
import { deleteWork, loadWork, saveWork, type Listed } from '../../../storage/workshop.ts';
import { copyOf, scenarioFor } from '../../../store/editor/designs.ts';
import { notify } from '../../../store/notices.ts';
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
      const table = { units: [], complexes: [], sites: {}, debris: [], missiles: [] };
      paintThumbnail(canvas, { scenario: scenarioFor(design), ...table }, theme);
    },
    [design, theme],
  );
  return <Painting paint={paint} width={THUMBNAIL} height={THUMBNAIL} />;
}

async function discard(key: string, name: string, refresh: () => void): Promise<void> {
  const held = await loadWork(key);
  // What cannot be read could not be brought back.
  const gone = held && (await deleteWork(key));
  refresh();
  if (!gone)
    return notify({
      tone: 'problem',
      text: 'The browser’s storage is blocked or no longer holds this work, so nothing was deleted.',
    });
  const action = { label: 'Undo', run: () => void saveWork(held).then(refresh) };
  notify({ tone: 'info', text: `Deleted “${name}”.`, action });
}

interface Props<Item> {
  item: Item;
  refresh: () => void;
}

export function WorkCard({ item, refresh }: Props<Extract<Listed, { faults: number }>>): ReactNode {
  const { key, design, faults, savedAt } = item;
  const name = design.name.trim() || 'Untitled';
  async function duplicate(): Promise<void> {
    await addWork(copyOf(design, `${name} (copy)`), (await loadWork(key))?.draft.scan);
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
          <button className="quiet danger" onClick={() => void discard(key, name, refresh)}>
            Delete
          </button>
        </div>
      </div>
    </li>
  );
}

export function DamagedCard({
  item: { key, remains },
  refresh,
}: Props<Extract<Listed, { remains: string }>>): ReactNode {
  const exportRemains = (): void => download('damaged-work.json', remains);
  async function drop(): Promise<void> {
    if (await deleteWork(key))
      notify({
        tone: 'info',
        text: 'Deleted the damaged entry.',
        action: { label: 'Export it', run: exportRemains },
      });
    refresh();
  }
  return (
    <li className="card stack">
      <p>
        This entry is damaged, or was saved by a newer version. Export what is left, and try to import that.
      </p>
      <div className="row">
        <button onClick={exportRemains}>Export</button>
        <button className="quiet danger" onClick={() => void drop()}>
          Delete
        </button>
      </div>
    </li>
  );
}
