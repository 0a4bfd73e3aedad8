import { best } from '../../../../core/best.ts';
import { limbHas, type DamageKind } from '../damage.ts';
import { diceOf } from '../dice.ts';
import { LIMB_KER_POW, type LimbResult } from '../ker-pow.ts';
import { battleRules, getModel } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import { emit, roll, type Resolution } from '../resolution.ts';
import { pieceOf } from '../roster.ts';
import { nextTurnOf, type Model } from '../state.ts';
import { afflict, fittedTo, rollKerPow } from './vehicle-ker-pow.ts';

type Effect = (resolution: Resolution, model: Model, limb: number, by: string | null) => void;

const lasting =
  (kind: DamageKind): Effect =>
  (resolution, model, limb) => {
    if (!limbHas(model, limb, kind)) afflict(resolution, model, { kind, limb });
  };

const forSomeTurns =
  (kind: DamageKind): Effect =>
  (resolution, model, limb) => {
    const { state } = resolution;
    const turns = roll(resolution, diceOf(battleRules(state).limbTurns));
    emit(resolution, { type: 'Tested', model: model.id, test: 'turns', roll: turns, passed: true });
    afflict(resolution, model, {
      kind,
      limb,
      until: Math.max(0, nextTurnOf(state, model.side) + turns.total - 1),
    });
  };

export function loseLimb(resolution: Resolution, model: Model, limb: number): void {
  afflict(resolution, model, { kind: 'limbLost', limb });
  for (const { weapon } of fittedTo(resolution, model, limb))
    emit(resolution, { type: 'WeaponLost', model: model.id, weapon, cause: 'fellOff' });
}

export const LIMB_EFFECTS: Readonly<Record<LimbResult, Effect>> = {
  upgrade: lasting('limbUpgraded'),
  evil: lasting('limbEvil'),
  tingle: forSomeTurns('limbTingling'),
  surge: forSomeTurns('limbParalyzed'),
  flail: (resolution, model, limb) =>
    afflict(resolution, model, {
      kind: 'limbFlailing',
      limb,
      until: nextTurnOf(resolution.state, model.side),
    }),
  locked: lasting('limbLocked'),
  dropsWeapon(resolution, model, limb, by) {
    const { design } = pieceOf(resolution.state, model.id);
    const { weapon } = best(fittedTo(resolution, model, limb), ({ cost }) => -cost) ?? {};
    // A hand is a tool, and its owner would sooner lose that than a weapon.
    if (design.kind === 'robot' && design.limbs?.[limb]?.hand && !limbHas(model, limb, 'handLost'))
      lasting('handLost')(resolution, model, limb, by);
    else if (weapon !== undefined)
      emit(resolution, { type: 'WeaponLost', model: model.id, weapon, cause: 'fellOff' });
  },
  limp: lasting('limbLimp'),
  fallsOff: loseLimb,
  bursts(resolution, model, limb, by) {
    const { state } = resolution;
    const inAir = isAirborne(state, model);
    loseLimb(resolution, model, limb);
    resolution.blasts.push({ hex: model.hex, damage: diceOf(battleRules(state).limbBlast), inAir, by });
  },
};

/** RV.3.3 */
export function limbKerPow(
  resolution: Resolution,
  { id }: Model,
  limb: number,
  margin: number,
  by: string | null,
): void {
  const result = rollKerPow(resolution, LIMB_KER_POW, { model: id, limb, margin });
  LIMB_EFFECTS[result](resolution, getModel(resolution.state, id), limb, by);
}
