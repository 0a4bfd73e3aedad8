import type { Replay } from '../../store/replay.ts';
import { PATHS } from '../paths.ts';
import { parseRoute, type Address } from '../routes.ts';

/** Safari refuses a page that rewrites its address much more often. */
const WRITE_MS = 350;

/** `at` is a number of orders, or `end`; `as` is a viewer; `play` starts playing; `report` opens the report. */
function applyQuery(replay: Replay, query: URLSearchParams, openReport: () => void): void {
  const { viewers, firstViewer } = replay.source;
  const at = query.get('at');
  const firstTurn = replay.store.getState().outline.turns[0]?.at ?? 0;
  if (at === null) replay.seek(query.has('play') ? firstTurn : 0);
  else replay.seek(at === 'end' ? replay.length : Number(at));
  if (query.has('play')) replay.togglePlay();
  replay.watchAs(viewers.find((viewer) => viewer === query.get('as')?.toLowerCase()) ?? firstViewer);
  if (query.has('report')) openReport();
}

const pageOf = ({ screen, path }: Address): string => [screen, ...path].join('/');

/** Keeps a replay and the page's address in step, both ways. The function returned ends that. */
export function followAddress(replay: Replay, openReport: () => void): () => void {
  const opened = parseRoute(location.hash);
  let timer = 0;
  // It reads the event and not `location`, which `write` may have overwritten before the event fired.
  function read({ newURL }: HashChangeEvent): void {
    const now = parseRoute(new URL(newURL).hash);
    if (pageOf(now) === pageOf(opened)) applyQuery(replay, now.query, openReport);
  }
  function write(): void {
    timer = 0;
    if (pageOf(parseRoute(location.hash)) !== pageOf(opened)) return;
    const { at, view } = replay.store.getState();
    const viewer = view.viewer === replay.source.firstViewer ? undefined : view.viewer;
    history.replaceState(null, '', PATHS.moment([opened.screen, ...opened.path], at, viewer));
  }
  const unsubscribe = replay.store.subscribe(() => {
    timer ||= window.setTimeout(write, WRITE_MS);
  });
  applyQuery(replay, opened.query, openReport);
  addEventListener('hashchange', read);
  return () => {
    unsubscribe();
    clearTimeout(timer);
    removeEventListener('hashchange', read);
  };
}
