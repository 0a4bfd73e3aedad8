import { ownCopy } from '../../../../../store/editor/content.ts';
import { positionOf } from '../../../rules/prepared/position-of.ts';
import type { Scenario } from '../../../rules/scenario.ts';
import type { View } from '../../../rules/view.ts';

/** A scenario that starts at this moment. A finished game gives its last position, and set-up gives none. */
export function scenarioAt(view: View): { scenario: Scenario; note: string | null } {
  const { scenario, turn, first, north } = view;
  const over = view.phase === 'over';
  const position = positionOf(over && turn > 0 ? { ...view, phase: 'attack' } : view);
  if (!position)
    return {
      scenario: ownCopy({ ...scenario, first, north }, `${scenario.name} (copy)`),
      note: 'Set-up was not finished, so this scenario starts from the beginning.',
    };
  return {
    scenario: ownCopy({ ...scenario, first, north, position }, `${scenario.name}, turn ${turn}`),
    note: over ? 'This game was over. Change its damage or last turn if play is to go on.' : null,
  };
}
