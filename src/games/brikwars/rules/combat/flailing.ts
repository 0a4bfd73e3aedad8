import { isLimbDead, limbHas } from '../damage.ts';
import { findModel, isNear, isTrooper } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import type { Resolution } from '../resolution.ts';
import { pieceOf } from '../roster.ts';
import { isStump } from './arms.ts';
import { hurt } from './harm.ts';
import { armorOf, modelOf, wholeOf } from './targets.ts';

/** RV.3.3, lines 2 and 5: a hand or foot that has changed sides hits a friendly trooper beside it, or else its own robot. */
export function flail(resolution: Resolution, id: string): void {
  const { state } = resolution;
  for (const { limb, natural, damage } of pieceOf(state, id).arms) {
    const model = findModel(state, id);
    if (!model || !natural || limb === null || !limbHas(model, limb, 'limbEvil', 'limbFlailing')) continue;
    const obedient = model.damage.filter(({ kind }) => kind !== 'limbEvil' && kind !== 'limbFlailing');
    if (isLimbDead({ damage: obedient }, limb) || isStump(state, model, limb)) continue;
    const near = state.models.filter(
      (other) =>
        other.side === model.side &&
        other.id !== id &&
        other.aboard === null &&
        isNear(model, other, 1) &&
        isAirborne(state, other) === isAirborne(state, model),
    );
    const victims = limbHas(model, limb, 'limbEvil')
      ? [...near, model]
      : [near.find((other) => isTrooper(state, other)) ?? model];
    for (const victim of victims) {
      const now = modelOf(state, wholeOf(victim));
      if (!now) continue;
      const armor = armorOf(state, wholeOf(now), model.hex);
      hurt(resolution, wholeOf(now), { damage, armor, cause: 'flailing', by: null });
    }
  }
}
