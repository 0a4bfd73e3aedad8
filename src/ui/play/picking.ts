import type { GameTypes } from '../../core/rules.ts';
import type { Session } from '../../store/session.ts';
import { PHONE } from '../appearance.ts';

export function setSelection<T extends GameTypes, Selection extends object>(
  session: Session<T, Selection>,
  changes: Partial<NoInfer<Selection>>,
): void {
  session.changeSelection((selection) => void Object.assign(selection, changes));
}

/** On a phone the Selection panel is one tab among the others, and has to be brought forward. */
export function bringNowForward<T extends GameTypes, Selection extends { readonly tab: string }>(
  session: Session<T, Selection>,
): void {
  if (matchMedia(PHONE).matches)
    session.changeSelection((selection) => void Object.assign(selection, { tab: 'now' }));
}

export const toggled = <Id>(ids: readonly Id[], id: Id): Id[] =>
  ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];

/** The first that is ready after the present one, going round. */
export function following<T extends { readonly id: string }>(
  all: readonly T[],
  present: string | null | undefined,
  ready: (item: T) => boolean = () => true,
): T | undefined {
  const after = all.findIndex(({ id }) => id === present) + 1;
  return [...all.slice(after), ...all.slice(0, after)].find(ready);
}
