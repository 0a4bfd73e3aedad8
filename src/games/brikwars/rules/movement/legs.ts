import { sum } from '../../../../core/sum.ts';
import { isLimbDead, limbHas } from '../damage.ts';
import type { RobotDesign } from '../design/design.ts';
import { robotStats } from '../design/robot-stats.ts';
import { battleRules } from '../lookup.ts';
import { pieceOf } from '../roster.ts';
import type { KnownState, Model } from '../state.ts';

export interface Legs {
  readonly stance: 'walks' | 'hops' | 'drags' | 'none';
  readonly inches: number;
  /** Every leg works, so it can jump. */
  readonly whole: boolean;
}

const NO_LEGS: Legs = { stance: 'none', inches: 0, whole: true };

/** Weaker legs also have less Cargo Capacity, so the whole sum is done again. */
function speedOn(state: KnownState, design: RobotDesign, legs: readonly { n: number }[]): number {
  const limbs = design.limbs?.map((limb, place) => ({ ...limb, foot: legs.some(({ n }) => n === place) }));
  return robotStats({ ...design, propulsion: [], limbs }, state.scenario.ruleset).move;
}

/** RV.2.2: how a robot gets about on the limbs that it has left. */
export function legsOf(state: KnownState, model: Model): Legs {
  const { stats, design } = pieceOf(state, model.id);
  if (stats.kind !== 'robot' || design.kind !== 'robot') return NO_LEGS;
  const system = stats.systems.find(({ kind }) => kind === 'legs');
  if (!system) return NO_LEGS;
  if (model.damage.length === 0) return { stance: 'walks', inches: system.move, whole: true };
  const { limpLeg, tinglingLeg } = battleRules(state);
  const limbs = stats.limbs.map(({ leg, power }, n) => ({ leg, power, n }));
  const free = limbs.filter(({ n }) => !isLimbDead(model, n) && !limbHas(model, n, 'limbLocked'));
  const [built, legs] = [limbs.filter(({ leg }) => leg), free.filter(({ leg }) => leg)];
  const tingling = sum(legs, ({ n }) => (limbHas(model, n, 'limbTingling') ? tinglingLeg : 0));
  if (legs.length === built.length)
    return { stance: 'walks', inches: Math.max(0, system.move - tingling), whole: true };

  const slowed = (stance: Legs['stance'], inches: number): Legs => ({
    stance,
    inches: Math.max(0, Math.floor(inches) - tingling),
    whole: false,
  });
  const power = sum(legs, (leg) => leg.power);
  if (legs.length > 0 && power >= stats.mass) {
    if (legs.length === 1) return slowed('hops', system.move / 4);
    const limp = built.filter(({ n }) => isLimbDead(model, n) && !limbHas(model, n, 'limbLost')).length;
    const speed = power < system.power ? speedOn(state, design, legs) : system.move;
    return slowed('walks', speed - limp * limpLeg);
  }
  const pulling = free.filter(
    ({ leg, n }) => leg || (design.limbs?.[n]?.hand && !limbHas(model, n, 'handLost')),
  );
  if (pulling.length === 0) return slowed('none', 0);
  return slowed('drags', system.move / (pulling.length > 1 ? 2 : 4));
}
