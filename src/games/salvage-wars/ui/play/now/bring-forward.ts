import { PHONE } from '../../../../../ui/appearance.ts';
import { showTab, type SalvageSession } from '../selection.ts';

/** On a phone the Selection panel is one tab among the others, and has to be brought forward. */
export function bringNowForward(session: SalvageSession): void {
  if (matchMedia(PHONE).matches) showTab(session, 'now');
}
