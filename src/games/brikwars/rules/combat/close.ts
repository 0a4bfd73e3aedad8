import { ranked } from '../../../../core/best.ts';
import { refuse, type Refusal } from '../../../../core/result.ts';
import { distance } from '../../../../hex/coords.ts';
import { brainsOf, cabinOf, crewSkill } from '../crew.ts';
import { flat, meanOf, type Dice } from '../dice.ts';
import type { AttackKind } from '../events.ts';
import { battleRules, findModel, getModel, isNear, isTrooper, nameOf } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import { emit, type Resolution } from '../resolution.ts';
import { pieceOf } from '../roster.ts';
import type { KnownState, Model } from '../state.ts';
import { attackOf, type Attack } from './aim.ts';
import { weaponsOf, whyIdle, type Weapon } from './arms.ts';
import { settle } from './explosions.ts';
import { hurt } from './harm.ts';
import { strike } from './strike.ts';
import { armorOf, isStanding, isTargetAloft, modelOf, wholeOf, type Target } from './targets.ts';

/** Its close combat weapons, the hardest hitting first. A trooper uses a fist only if it has no other. */
export function bladesOf(state: KnownState, model: Model): Weapon[] {
  const close = weaponsOf(state, model).filter(({ kind }) => kind === 'close');
  const held = close.filter(({ natural, limb }) => !natural || limb !== null);
  return ranked(held.length > 0 ? held : close.slice(0, 1), ({ damage }) => meanOf(damage));
}

/** Why a model cannot come to blows with a target, whatever its weapons. */
export function whyNoFight(state: KnownState, model: Model, target: Target): Refusal | null {
  const name = nameOf(state, target.target);
  const no = (code: string, reason: string): Refusal => refuse(code, '4.2', reason);
  if (distance(model.hex, target.hex) > 1) return no('not-next', `${name} is not in the next hex.`);
  if (isTargetAloft(state, target)) return no('flyer', `${name} is in the air.`);
  if (isAirborne(state, findModel(state, model.aboard ?? model.id) ?? model))
    return no('flyer', 'There is no close combat from the air.');
  if (model.aboard !== null && cabinOf(pieceOf(state, model.aboard)) !== 'open')
    return refuse('aboard', '7.1.2', 'Riders can fight hand to hand only from an open top.');
  if (model.used.length > 0)
    return no('fired', `${nameOf(state, model.id)} has attacked already in this turn.`);
  const { mostGang } = battleRules(state);
  return (modelOf(state, target)?.attackers ?? 0) >= mostGang
    ? no('crowded', `No more than ${mostGang} can gang up on ${name} in a turn.`)
    : null;
}

/** What the defender loses from Armor and Skill for those who have attacked him already. */
export const gangPenalty = (state: KnownState, target: Target): number =>
  (modelOf(state, target)?.attackers ?? 0) * battleRules(state).gangUp;

/** RV.3.2: the limb must then stand the Damage of its own blow. */
function deal(resolution: Resolution, attack: Attack): void {
  const { state } = resolution;
  const { damage } = strike(resolution, attack);
  const { limb, natural } = attack.weapon;
  const model = findModel(state, attack.model.id);
  if (!damage || !natural || limb === null || !model) return;
  const own: Target = { ...wholeOf(model), part: 'limb', index: limb };
  if (isStanding(state, own))
    hurt(resolution, own, {
      damage: flat(damage.total),
      armor: armorOf(state, own, own.hex),
      cause: 'recoil',
      by: null,
    });
  settle(resolution);
}

/** The blow with which a model answers another, if it is able to. `nth` counts its weapons from 0. */
export function replyOf(
  state: KnownState,
  id: string,
  against: string,
  kind: AttackKind,
  nth = 0,
  outnumbered = 0,
): Attack | null {
  const [model, enemy] = [modelOf(state, { target: id }), modelOf(state, { target: against })];
  if (!model || !enemy || enemy.aboard !== null || !isNear(model, enemy, 1) || whyIdle(state, model))
    return null;
  const [brain = -1] = brainsOf(state, model);
  const skill = crewSkill(state, model) ?? pieceOf(state, id).brains[brain]?.skill;
  const weapon = bladesOf(state, model)[nth];
  return skill && weapon ? attackOf(state, model, weapon, wholeOf(enemy), skill, kind, outnumbered) : null;
}

/** 4.2: each blow is answered by one, for as long as both stand and the defender has another weapon. */
export function brawl(
  resolution: Resolution,
  model: Model,
  target: Target,
  weapons: readonly Weapon[],
  skill: Dice,
): void {
  const { state } = resolution;
  const outnumbered = gangPenalty(state, target);
  const defender = modelOf(state, target);
  const locked =
    defender !== undefined &&
    model.aboard === null &&
    [model, defender].every((each) => isTrooper(state, each));
  emit(resolution, { type: 'Engaged', model: model.id, target: target.target, locked });
  for (const [nth, weapon] of weapons.entries()) {
    const attacker = findModel(state, model.id);
    if (attacker?.hex !== model.hex || !isStanding(state, target)) return;
    if (defender && getModel(state, defender.id).hex !== target.hex) return;
    if (!weaponsOf(state, attacker).includes(weapon)) continue;
    deal(resolution, attackOf(state, attacker, weapon, target, skill, 'blow', outnumbered));
    const counter = replyOf(state, target.target, model.id, 'counter', nth, outnumbered);
    if (counter) deal(resolution, counter);
  }
}

/** 4.2: each foe has one free blow at a trooper who leaves. */
export function breakOff(resolution: Resolution, id: string): void {
  for (const foe of getModel(resolution.state, id).foes) {
    const blow = replyOf(resolution.state, foe, id, 'parting');
    if (blow) deal(resolution, blow);
  }
}
