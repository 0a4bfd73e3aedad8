import { useCallback, type ReactNode } from 'react';
import { groundOf } from '../../../art/ground.ts';
import { paintThumbnail } from '../../../art/thumbnail.ts';
import { gameIdOf } from '../../../core/catalog.ts';
import { count, quoted } from '../../../core/text.ts';
import type { HexMap } from '../../../hex/map.ts';
import { deleteDraft, restoreDraft } from '../../../storage/deleted-drafts.ts';
import type { DraftContent } from '../../../storage/draft-entry.ts';
import { loadDraft, type DamagedDraft, type ListedDraft } from '../../../storage/drafts.ts';
import { kindOf, ownCopy } from '../../../store/editor/content.ts';
import { notify } from '../../../store/notices.ts';
import { useApp } from '../../app-context.ts';
import { useTheme } from '../../appearance.ts';
import { download } from '../../kit/download.ts';
import { savedAtText } from '../../library/saved-at.ts';
import { Painting } from '../../map/Painting.tsx';
import { PATHS } from '../../paths.ts';
import { exportDraft } from '../export-draft.ts';
import { addDraft } from '../new-draft.ts';

const THUMBNAIL = 84;

const mapIn = (content: DraftContent): HexMap | undefined =>
  kindOf(content) === 'map' ? (content as HexMap) : (content as { map?: HexMap }).map;

function MapThumbnail({ map }: { map: HexMap }): ReactNode {
  const theme = useTheme();
  const paint = useCallback(
    (canvas: HTMLCanvasElement) => {
      canvas.width = canvas.height = THUMBNAIL * devicePixelRatio;
      paintThumbnail(canvas, { ground: groundOf(map, theme), pieces: [] });
    },
    [map, theme],
  );
  return <Painting paint={paint} width={THUMBNAIL} height={THUMBNAIL} />;
}

async function discard(key: string, name: string): Promise<void> {
  if (!(await deleteDraft(key)))
    return notify({ tone: 'problem', text: 'The browser’s storage is blocked, so nothing was deleted.' });
  const action = { label: 'Undo', run: () => void restoreDraft(key) };
  notify({ tone: 'info', text: `Deleted ${quoted(name)}. It is under Recently deleted, below.`, action });
}

interface Props {
  readonly draft: ListedDraft;
  readonly refresh: () => void;
  readonly picture?: ReactNode;
  /** In place of the game's name and whether it is ready. */
  readonly summary?: ReactNode;
}

export function DraftCard({ draft, refresh, picture, summary }: Props): ReactNode {
  const { key, content, errors, savedAt } = draft;
  const app = useApp();
  const { games, gameNames } = app;
  const name = content.name.trim() || 'Untitled';
  const map = mapIn(content);
  // A map serves every game.
  const gameName = kindOf(content) !== 'map' && gameNames[gameIdOf(content.format)];
  async function duplicate(): Promise<void> {
    await addDraft(app, ownCopy(content, `${name} (copy)`), (await loadDraft(games, key))?.draft.scan);
    refresh();
  }
  return (
    <li className="card work-card" aria-label={name}>
      {map ? <MapThumbnail map={map} /> : picture}
      <div className="item-list grow">
        <h3>{name}</h3>
        <p className="small">
          {summary ?? (
            <>
              {gameName && `${gameName} · `}
              {errors > 0 ? (
                <b className="bad">Draft with {count(errors, 'error')}</b>
              ) : (
                <span className="good">Ready to play</span>
              )}
            </>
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
          <button className="quiet" onClick={() => void exportDraft(games, content, errors)}>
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

export function DamagedDraftCard({ draft: { key, remains } }: { draft: DamagedDraft }): ReactNode {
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
