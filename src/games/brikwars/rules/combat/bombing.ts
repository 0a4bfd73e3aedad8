import { known } from '../../../../core/known.ts';
import { allowed, isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { crewSkill } from '../crew.ts';
import { flat, mostOf, type Dice } from '../dice.ts';
import { structureAt } from '../field.ts';
import { modelAt, nameOf, ownModel } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import type { OrderOf } from '../orders.ts';
import { emit, type OrderRule, type Resolution } from '../resolution.ts';
import type { KnownState, Model } from '../state.ts';
import { attackOf, skillTest, type Attack } from './aim.ts';
import { weaponsOf, whyNoAttack, type Weapon } from './arms.ts';
import { explode } from './explosions.ts';
import { announce, trySkill } from './strike.ts';

/** Its target is whatever is on the ground there. Over bare ground it names the bomber itself, and has no chance of harm. */
export function bombingOf(state: KnownState, model: Model, weapon: Weapon, hex: Hex, skill: Dice): Attack {
  const below = modelAt(state, hex);
  const id = structureAt(state, hex)?.id ?? (below && !isAirborne(state, below) ? below.id : undefined);
  if (id !== undefined) return attackOf(state, model, weapon, { target: id, hex }, skill, 'bomb');
  const bare = {
    kind: 'bomb',
    target: { target: model.id, hex },
    automatic: false,
    armor: flat(mostOf(weapon.damage)),
  } as const;
  return { ...skillTest(state, model, skill, weapon.usage), model, weapon, damage: weapon.damage, ...bare };
}

/** 7.4.3: a miss is a dud. */
export function dropBomb(resolution: Resolution, attack: Attack): void {
  const { model, weapon, target, damage } = attack;
  const tried = trySkill(resolution, attack);
  announce(resolution, attack, tried);
  emit(resolution, { type: 'WeaponLost', model: model.id, weapon: weapon.weapon, cause: 'usedUp' });
  if (tried.short === 0) explode(resolution, { hex: target.hex, damage, inAir: false, by: model.id });
}

export function planBomb(state: KnownState, order: Omit<OrderOf<'bomb'>, 'type'>): Attack | Refusal {
  const model = ownModel(state, order.model);
  if (isRefusal(model)) return model;
  const name = nameOf(state, model.id);
  const no = (code: string, reason: string): Refusal => refuse(code, '7.4.3', reason);
  const weapon = weaponsOf(state, model).find((each) => each.weapon === order.weapon && each.kind === 'bomb');
  if (!weapon) return no('no-weapon', `${name} has no such bomb.`);
  if (!isAirborne(state, model)) return no('grounded', `${name} is not in the air.`);
  if (order.hex !== model.hex && !model.trail.includes(order.hex))
    return no('not-over', `${name} has not flown over ${order.hex} in this turn.`);
  return (
    whyNoAttack(state, model) ??
    bombingOf(state, model, weapon, order.hex, known(crewSkill(state, model), 'crew'))
  );
}

export const bomb: OrderRule<'bomb'> = {
  phases: ['move'],
  check(state, order) {
    const attack = planBomb(state, order);
    return isRefusal(attack) ? attack : null;
  },
  resolve: (resolution, order) => dropBomb(resolution, allowed(planBomb(resolution.state, order))),
};
