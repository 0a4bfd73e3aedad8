import { applyPatches, enablePatches } from 'immer';
import diff from 'microdiff';
import type { Change, ViewPage } from './protocol.ts';

enablePatches();

function changesBetween(before: object, after: object): Change[] {
  const changes = diff(before, after, { cyclesFix: false });
  const sets = changes.flatMap((change): Change[] =>
    change.type === 'REMOVE' ? [] : [{ op: 'replace', path: change.path, value: change.value }],
  );
  // A list loses its items from the end, so that no removal moves the next.
  const removals = changes.filter(({ type }) => type === 'REMOVE').toReversed();
  return [...sets, ...removals.map(({ path }): Change => ({ op: 'remove', path }))];
}

export const packViews = (views: readonly object[]): ViewPage =>
  views.map((view, n) => changesBetween(views[n - 1] ?? {}, view));

/** The Views share whatever did not change, so a whole game's take little memory. */
export function unpackViews(page: ViewPage): object[] {
  let view = {};
  return page.map((changes) => (view = applyPatches(view, changes)));
}
