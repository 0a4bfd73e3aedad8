import diff from 'microdiff';
import type { Change, ViewPage } from './protocol.ts';

const changesBetween = (before: object, after: object): Change[] =>
  diff(before, after, { cyclesFix: false }).map((change) =>
    change.type === 'REMOVE' ? { path: change.path } : { path: change.path, value: change.value },
  );

export const packViews = (views: readonly object[]): ViewPage =>
  views.map((view, n) => changesBetween(views[n - 1] ?? {}, view));

/** immer can do this, but its patches would then be in the bundle of every first game. */
function changed(whole: unknown, { path: [key, ...path], value }: Change): unknown {
  if (key === undefined) return value;
  const part = changed((whole as Record<string | number, unknown>)[key], { path, value });
  // A list is compared item by item, so it only ever loses its end.
  if (Array.isArray(whole))
    return part === undefined ? whole.slice(0, Number(key)) : Object.assign([...whole], { [key]: part });
  const { [key]: _, ...rest } = whole as Record<string | number, unknown>;
  return part === undefined ? rest : { ...(whole as object), [key]: part };
}

/** The Views share whatever did not change, so a whole game's take little memory. */
export function unpackViews(page: ViewPage): object[] {
  let view: unknown = {};
  return page.map((changes) => (view = changes.reduce(changed, view)) as object);
}
