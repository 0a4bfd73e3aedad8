import { known } from '../../../../core/known.ts';
import { allowed, isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { count } from '../../../../core/text.ts';
import { crewOf, crewSkill } from '../crew.ts';
import type { Dice } from '../dice.ts';
import { findModel, nameOf, ownModel, ownSquad } from '../lookup.ts';
import { vendettaOf } from '../movement/readiness.ts';
import type { Aim, OrderOf } from '../orders.ts';
import type { OrderRule, Resolution } from '../resolution.ts';
import { pieceOf } from '../roster.ts';
import type { KnownState, Model } from '../state.ts';
import { whyNoShot } from './aim.ts';
import { isGun, weaponsOf, whyNoAttack, type Weapon } from './arms.ts';
import { bladesOf, brawl, whyNoFight } from './close.ts';
import { volley } from './fire.ts';
import { isStanding, targetOf, type Target } from './targets.ts';

/** One model's part of an order to attack, as its check has found it. */
export interface Assault {
  readonly type: 'fire' | 'fight';
  readonly model: Model;
  readonly target: Target;
  readonly weapons: readonly Weapon[];
  readonly skill: Dice;
}

type Begun = Omit<Assault, 'type' | 'weapons'>;

function begin(state: KnownState, id: string, aim: Aim): Begun | Refusal {
  const model = ownModel(state, id);
  if (isRefusal(model)) return model;
  const target = whyNoAttack(state, model) ?? targetOf(state, model, aim);
  if (isRefusal(target)) return target;
  const sworn = vendettaOf(state, model);
  if (sworn && sworn.id !== aim.target)
    return refuse('vendetta', '7.3', `${nameOf(state, id)} will attack only ${nameOf(state, sworn.id)}.`);
  return { model, target, skill: known(crewSkill(state, model), 'crew') };
}

function named(state: KnownState, model: Model, numbers: readonly number[]): Weapon[] | Refusal {
  const weapons = weaponsOf(state, model).filter(({ weapon }) => numbers.includes(weapon));
  return numbers.length > 0 && weapons.length === numbers.length
    ? weapons.sort((one, other) => numbers.indexOf(one.weapon) - numbers.indexOf(other.weapon))
    : refuse(
        'no-weapon',
        '4.1',
        `Name each weapon once, among those of ${nameOf(state, model.id)} that work.`,
      );
}

/** 8.1: each weapon of a building needs a trooper of its own. */
function handsFree(state: KnownState, model: Model): number {
  const isBuilding = pieceOf(state, model.id).stats.kind === 'building';
  return isBuilding ? Math.max(0, crewOf(state, model).length - model.used.length) : Infinity;
}

export function planFire(
  state: KnownState,
  order: Omit<OrderOf<'fire'>, 'type'>,
  mayThrow = true,
): Assault | Refusal {
  const begun = begin(state, order.model, order);
  if (isRefusal(begun)) return begun;
  const { model, target, skill } = begun;
  const name = nameOf(state, model.id);
  if (model.foes.length > 0)
    return refuse('locked', '4.2', `${name} is locked in close combat, and can only fight.`);
  const whyNot = (weapon: Weapon): Refusal | null => whyNoShot(state, model, weapon, target, skill);
  const hands = handsFree(state, model);
  if (hands < (order.weapons?.length ?? 1))
    return refuse(
      'unmanned',
      '8.1',
      `Each weapon needs a trooper, and ${name} has ${count(hands, 'trooper')} free.`,
    );
  if (order.weapons) {
    const weapons = named(state, model, order.weapons);
    if (isRefusal(weapons)) return weapons;
    return weapons.map(whyNot).find((refusal) => refusal !== null) ?? { type: 'fire', ...begun, weapons };
  }
  const all = weaponsOf(state, model);
  const [guns, thrown] = [all.filter(isGun), mayThrow ? all.filter((weapon) => weapon.thrown) : []];
  const ready = guns.filter((gun) => !whyNot(gun)).slice(0, hands);
  const weapons = ready.length > 0 ? ready : thrown.filter((each) => !whyNot(each)).slice(0, 1);
  if (weapons.length > 0) return { type: 'fire', ...begun, weapons };
  const refusals = [...guns, ...thrown].map(whyNot);
  const refusal = refusals.find((each) => each?.code !== 'used') ?? refusals[0];
  return refusal ?? refuse('no-weapon', '4.1', `${name} has no gun.`);
}

export function planFight(state: KnownState, order: Omit<OrderOf<'fight'>, 'type'>): Assault | Refusal {
  const begun = begin(state, order.model, order);
  if (isRefusal(begun)) return begun;
  const { model, target } = begun;
  const blades = bladesOf(state, model);
  const weapons =
    whyNoFight(state, model, target) ?? (order.weapons ? named(state, model, order.weapons) : blades);
  if (isRefusal(weapons)) return weapons;
  const odd = weapons.find((weapon) => weapon.kind !== 'timeBomb' && !blades.includes(weapon));
  if (odd) return refuse('not-close', '4.2', `The ${odd.name} cannot be used in this close combat.`);
  return weapons.length > 0
    ? { type: 'fight', ...begun, weapons }
    : refuse('no-weapon', '4.2', `${nameOf(state, model.id)} has nothing to strike with.`);
}

/** A squad's order throws nothing, since a grenade is as likely to reach the squad. */
function planMember(state: KnownState, model: string, { target, hex, part, index }: Aim): Assault | Refusal {
  const aim = { target, hex, part, index };
  const shot = planFire(state, { ...aim, model }, false);
  if (!isRefusal(shot)) return shot;
  const blow = planFight(state, { ...aim, model });
  return isRefusal(blow) && shot.code !== 'locked' ? shot : blow;
}

/** Who would attack, and how, if every shot missed. */
export function planSquad(state: KnownState, order: Omit<OrderOf<'fireSquad'>, 'type'>): Assault[] | Refusal {
  const members = ownSquad(state, order.squad);
  if (isRefusal(members)) return members;
  const plans = members.map(({ id }) => planMember(state, id, order));
  const assaults = plans.filter((plan): plan is Assault => !isRefusal(plan));
  const refusals = plans.filter(isRefusal);
  const refusal = refusals.find(({ code }) => code !== 'used' && code !== 'busy') ?? refusals[0];
  return assaults.length === 0 && refusal ? refusal : assaults;
}

export function carryOut(resolution: Resolution, { type, model, target, weapons, skill }: Assault): void {
  if (type === 'fire') volley(resolution, model.id, target, weapons, skill);
  else brawl(resolution, model, target, weapons, skill);
}

const refusalOf = (plan: object): Refusal | null => (isRefusal(plan) ? plan : null);

export const fire: OrderRule<'fire'> = {
  phases: ['combat'],
  check: (state, order) => refusalOf(planFire(state, order)),
  resolve: (resolution, order) => carryOut(resolution, allowed(planFire(resolution.state, order))),
};

export const fight: OrderRule<'fight'> = {
  phases: ['combat'],
  check: (state, order) => refusalOf(planFight(state, order)),
  resolve: (resolution, order) => carryOut(resolution, allowed(planFight(resolution.state, order))),
};

export const fireSquad: OrderRule<'fireSquad'> = {
  phases: ['combat'],
  check: (state, order) => refusalOf(planSquad(state, order)),
  resolve(resolution, order) {
    const { state } = resolution;
    // Once the target falls, the rest keep their fire for another.
    for (const { model, target } of allowed(planSquad(state, order))) {
      const plan =
        findModel(state, model.id) && isStanding(state, target) && planMember(state, model.id, order);
      if (plan && !isRefusal(plan)) carryOut(resolution, plan);
    }
  },
};
