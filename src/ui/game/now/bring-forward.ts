import { useSelection } from '../../../store/game/selection.ts';
import { PHONE } from '../../appearance.ts';

/** On a phone the Selection panel is one tab among the others, and has to be brought forward. */
export function bringNowForward(): void {
  if (matchMedia(PHONE).matches) useSelection.setState({ tab: 'now' });
}
