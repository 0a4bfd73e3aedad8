import { PHONE } from '../../../../../ui/appearance.ts';
import { useSelection } from '../selection.ts';

/** On a phone the Selection panel is one tab among the others, and has to be brought forward. */
export function bringNowForward(): void {
  if (matchMedia(PHONE).matches) useSelection.setState({ tab: 'now' });
}
