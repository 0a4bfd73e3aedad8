import type { Side } from '../../../../core/sides.ts';
import type { Hex } from '../../../../hex/coords.ts';
import type { StandingFigure } from '../../../../ui/screen.ts';
import { modelsOf } from '../../rules/lookup.ts';
import { zoneOf } from '../../rules/setup/zones.ts';
import type { View } from '../../rules/state.ts';
import { canEverAct, pointsLeft } from '../../rules/victory.ts';

export function standingOf(view: View, side: Side): StandingFigure[] {
  if (view.turn === 0) return [];
  const models = modelsOf(view, side).filter((model) => canEverAct(view, model)).length;
  return [
    {
      value: String(pointsLeft(view, side)),
      unit: 'pts',
      meaning: 'points left: the side with more wins after the last turn',
    },
    { value: String(models), unit: models === 1 ? 'model' : 'models', meaning: 'models that can still act' },
  ];
}

/** Where a side's models are, or where it is to set them up. */
export const forcesOf = (view: View, side: Side): Hex[] =>
  (view.phase === 'deploy' ? zoneOf(view, side) : modelsOf(view, side)).map(({ hex }) => hex);
