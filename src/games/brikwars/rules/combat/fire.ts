import { ranked } from '../../../../core/best.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { sightLine } from '../../../../hex/sight.ts';
import type { Dice } from '../dice.ts';
import { findModel } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import type { Resolution } from '../resolution.ts';
import type { KnownState, Model } from '../state.ts';
import { attackOf, whyNoShot, type Attack } from './aim.ts';
import { weaponsOf, whyIdle, type Weapon } from './arms.ts';
import { announce, land, strike } from './strike.ts';
import { isStanding, isTargetAloft, modelOf, wholeOf, type Target } from './targets.ts';

export const shotOf = (
  state: KnownState,
  model: Model,
  weapon: Weapon,
  target: Target,
  skill: Dice,
): Attack => attackOf(state, model, weapon, target, skill, weapon.thrown ? 'throw' : 'shot');

/** The nearest friend on the ground that a shot between two models on the ground would pass through. */
export function friendInLine(state: KnownState, model: Model, target: Target): Model | undefined {
  if (isAirborne(state, model) || isTargetAloft(state, target)) return undefined;
  const away = ({ hex }: { hex: Hex }): number => distance(model.hex, hex);
  const between = state.models.filter(
    (other) =>
      other.side === model.side &&
      other.id !== model.id &&
      away(other) + distance(other.hex, target.hex) <= away(target) + 1 &&
      other.aboard === null &&
      modelOf(state, wholeOf(other)) &&
      !isAirborne(state, other),
  );
  if (between.length === 0) return undefined;
  const { through } = sightLine(state.scenario.map, model.hex, target.hex);
  return ranked(between, (other) => -away(other)).find(({ hex }) => through.includes(hex));
}

/**
 * Fires weapons in turn, while the target stands and each still bears; the rest can fire again.
 * A Brain is `heedless`: a shot of its that misses strikes the first friend in the line.
 */
export function volley(
  resolution: Resolution,
  id: string,
  aimed: Target,
  weapons: readonly Weapon[],
  skill: Dice,
  heedless = false,
): void {
  const { state } = resolution;
  for (const weapon of weapons) {
    const model = findModel(state, id);
    if (!model || whyIdle(state, model) || !isStanding(state, aimed)) return;
    const target = { ...aimed, hex: modelOf(state, aimed)?.hex ?? aimed.hex };
    if (!weaponsOf(state, model).includes(weapon) || whyNoShot(state, model, weapon, target, skill)) continue;
    const { hit } = strike(resolution, shotOf(state, model, weapon, target, skill));
    const friend = heedless && !hit && !weapon.thrown && friendInLine(state, model, target);
    if (!friend) continue;
    const stray: Attack = {
      ...shotOf(state, model, weapon, wholeOf(friend), skill),
      kind: 'stray',
      modifiers: [],
    };
    announce(resolution, stray, { rolls: {}, short: 0 });
    land(resolution, stray);
  }
}
