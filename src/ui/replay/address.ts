import type { Viewer } from '../../core/sides.ts';
import type { Replay } from '../../store/replay.ts';

export const VIEWERS: Readonly<Record<Viewer, string>> = {
  public: 'Onlooker',
  rust: 'Rust',
  cobalt: 'Cobalt',
  all: 'See everything',
};

/** Safari refuses a page that rewrites its address much more often. */
const WRITE_MS = 350;

function addressOf(hash: string): { path: string; query: URLSearchParams } {
  const [path = '', query] = hash.split('?');
  return { path, query: new URLSearchParams(query) };
}

/** `at` is a number of orders, or `end`; `as` is a viewer; `play` starts playing; `report` opens the report. */
function obey(replay: Replay, query: URLSearchParams, openReport: () => void): void {
  const at = query.get('at');
  const firstTurn = replay.record.scenario.position ? 0 : (replay.outline.turns[0]?.at ?? 0);
  if (at === null) replay.seek(query.has('play') ? firstTurn : 0);
  else replay.seek(at === 'end' ? replay.length : Number(at));
  if (query.has('play')) replay.togglePlay();
  const viewer = query.get('as')?.toLowerCase() ?? '';
  replay.watchAs(Object.hasOwn(VIEWERS, viewer) ? (viewer as Viewer) : replay.defaultViewer);
  if (query.has('report')) openReport();
}

/** Keeps a replay and the page's address in step, both ways. The function returned ends that. */
export function followAddress(replay: Replay, openReport: () => void): () => void {
  const { path, query } = addressOf(location.hash);
  let timer = 0;
  // From the event, as a write may have come between the change and its news.
  function read({ newURL }: HashChangeEvent): void {
    const now = addressOf(new URL(newURL).hash);
    if (now.path === path) obey(replay, now.query, openReport);
  }
  function write(): void {
    timer = 0;
    const { at, view } = replay.store.getState();
    const viewer = view.viewer === replay.defaultViewer ? '' : `&as=${view.viewer}`;
    if (addressOf(location.hash).path === path) history.replaceState(null, '', `${path}?at=${at}${viewer}`);
  }
  const unsubscribe = replay.store.subscribe(() => {
    timer ||= window.setTimeout(write, WRITE_MS);
  });
  obey(replay, query, openReport);
  addEventListener('hashchange', read);
  return () => {
    unsubscribe();
    clearTimeout(timer);
    removeEventListener('hashchange', read);
  };
}
