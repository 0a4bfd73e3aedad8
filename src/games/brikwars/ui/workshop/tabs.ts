import { flushSync } from 'react-dom';
import type { OpenDraft } from '../../../../store/editor/open-draft.ts';
import type { ValuePath } from '../../../../store/editor/paths.ts';
import { focusValue } from '../../../../ui/editor/show-problem.ts';

/**
 * A draft's `tab` is the path of the design in hand and then a panel, as in `machines.0.design.build`.
 * The address and each undo step hold it, so both come back to the right design of an army.
 */
export const tabFor = (at: ValuePath, panel: string): string => [...at, panel].join('.');

export function placeOf(tab: string): { at: ValuePath; panel: string } {
  const keys = tab.split('.');
  return { at: keys.slice(0, -1), panel: keys.at(-1) ?? '' };
}

/** Turns to the panel that holds a value, and goes to its control or to the nearest that there is. */
export function showValue(draft: OpenDraft, path: ValuePath): void {
  const at = path.slice(0, path.indexOf('design') + 1);
  flushSync(() => draft.showTab(tabFor(at, path.includes('program') ? 'brain' : 'build')));
  let keys = path.length;
  while (keys > 0 && !focusValue(path.slice(0, keys))) keys--;
}
