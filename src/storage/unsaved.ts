const lists: Map<string, unknown>[] = [];

/** A store's list of what the browser would not take. The page asks before it closes while any list holds something. */
export function unsavedList<T>(): Map<string, T> {
  const list = new Map<string, T>();
  lists.push(list);
  return list;
}

export const hasUnsavedWork = (): boolean => lists.some((list) => list.size > 0);

/** Does what closing the tab would. */
export const dropUnsavedWork = (): void => lists.forEach((list) => list.clear());

globalThis.addEventListener?.('beforeunload', (event) => {
  if (hasUnsavedWork()) event.preventDefault();
});
