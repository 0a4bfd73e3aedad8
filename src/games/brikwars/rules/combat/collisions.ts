import { best } from '../../../../core/best.ts';
import { known } from '../../../../core/known.ts';
import { turned, type Hex } from '../../../../hex/coords.ts';
import { linkTo, type Link } from '../../../../hex/grid.ts';
import { cabinOf, driverSkill } from '../crew.ts';
import { addDice, diceOf, meanOf, type Dice } from '../dice.ts';
import type { EventOf } from '../events.ts';
import { battleRules, findModel, isTrooper, modelAt, ridersOf } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import { groundCost, type Stride } from '../movement/steps.ts';
import { emit, type Resolution } from '../resolution.ts';
import { pieceOf } from '../roster.ts';
import type { KnownState, Model } from '../state.ts';
import { skillTest, type SkillTest } from './aim.ts';
import { weaponsOf } from './arms.ts';
import { settle } from './explosions.ts';
import { hurt } from './harm.ts';
import { knockBack } from './knock-back.ts';
import { trySkill } from './strike.ts';
import { armorOf, modelOf, wholeOf, type Target } from './targets.ts';
import { blowUp } from './wrecks.ts';

/** What a machine would run into across a hexside. With no target, it is woods, a cliff or the shore. */
export function obstacleOf(state: KnownState, at: Stride, link: Link): { target: Target | null } | null {
  const { field, rules, gait, model } = at.mover;
  const { hex, index } = link.to;
  if (link.cliff && gait.medium !== 'air') return { target: null };
  const structure = field.structures[index];
  if (structure) return { target: { target: structure.id, hex } };
  const other = modelAt(state, hex);
  if (other && other.id !== model.id && (gait.medium === 'air' || !isAirborne(state, other)))
    return { target: wholeOf(other) };
  return typeof groundCost(field, rules, gait.medium, model.side, at.cell, link) === 'string'
    ? { target: null }
    : null;
}

interface Lance {
  /** Who holds it. */
  readonly model: string;
  readonly weapon: number;
  readonly breaksOver: number;
  readonly test: SkillTest;
}

export interface Collision {
  readonly kind: EventOf<'Collided'>['kind'];
  readonly target: Target | null;
  /** The Damage that the target and the rammer must each save against. */
  readonly dealt: Dice | null;
  readonly taken: Dice | null;
  /** If its roll is passed, the rammer takes nothing. */
  readonly lance: Lance | null;
  /** A flyer that runs into anything is destroyed. */
  readonly crashes: boolean;
}

function lanceOf(state: KnownState, model: Model): Lance | null {
  const riders = cabinOf(pieceOf(state, model.id)) === 'open' ? ridersOf(state, model.id) : [];
  const lances = [model, ...riders].flatMap((holder) => {
    const skill = driverSkill(state, holder);
    return weaponsOf(state, holder).flatMap(({ weapon, breaksOver, usage }) =>
      skill && breaksOver > 0
        ? [{ model: holder.id, weapon, breaksOver, test: skillTest(state, holder, skill, usage) }]
        : [],
    );
  });
  return best(lances, ({ breaksOver }) => breaksOver) ?? null;
}

/** 7.5: what comes of running from the end of a stride into the next hex. */
export function collisionOf(state: KnownState, at: Stride, hex: Hex): Collision {
  const { model, rules, gait } = at.mover;
  const link = known(linkTo(at.cell, hex), `way into ${hex}`);
  const target = obstacleOf(state, at, link)?.target ?? null;
  const crashes = gait.medium === 'air';
  if (at.steps + 1 < rules.rammingRun)
    return { kind: 'gentle', target, dealt: null, taken: null, lance: null, crashes };
  const own = pieceOf(state, model.id).stats.armor;
  const other = target && modelOf(state, target);
  const theirs = other
    ? pieceOf(state, other.id).stats.armor
    : target
      ? armorOf(state, target, at.cell.hex)
      : diceOf(rules.obstacleArmor);
  const lance = target && !crashes ? lanceOf(state, model) : null;
  const of = (kind: Collision['kind'], dealt: Dice, taken: Dice | null): Collision => ({
    kind,
    target,
    dealt: target && dealt,
    taken: crashes ? null : taken,
    lance,
    crashes,
  });
  const both = addDice(own, theirs);
  if (!other) return of('obstacle', both, both);
  if (isTrooper(state, other)) return of('trooper', both, null);
  if (other.facing === turned(link.direction, 3)) return of('headOn', both, both);
  const lower = meanOf(own) <= meanOf(theirs) ? own : theirs;
  return other.facing === link.direction ? of('rear', lower, lower) : of('side', own, theirs);
}

/** 3.1: a lance has a Usage Rating. One that misses leaves an ordinary collision. */
function joust(resolution: Resolution, { model, test }: Lance): boolean {
  const { rolls, short } = trySkill(resolution, test);
  emit(resolution, { type: 'Tested', model, test: 'lance', ...rolls, passed: short === 0 });
  return short === 0;
}

/** The machine has already made its move, and stands in the stride's hex. */
export function collide(resolution: Resolution, at: Stride, hex: Hex): void {
  const { state } = resolution;
  const { id } = at.mover.model;
  const { kind, target, dealt, taken, lance, crashes } = collisionOf(state, at, hex);
  emit(resolution, { type: 'Collided', model: id, hex, ...(target && { target: target.target }), kind });
  const isJoust = lance !== null && joust(resolution, lance);
  if (target && dealt) {
    const armor = armorOf(state, target, at.cell.hex);
    const { damage } = hurt(resolution, target, { damage: dealt, armor, cause: 'collision', by: id });
    if (isJoust && damage.total > lance.breaksOver && findModel(state, lance.model))
      emit(resolution, { type: 'WeaponLost', model: lance.model, weapon: lance.weapon, cause: 'broke' });
    const survivor = modelOf(state, target);
    if (survivor) knockBack(resolution, survivor, dealt, linkTo(at.cell, hex)?.direction ?? null);
  }
  const rammer = findModel(state, id);
  const { armor } = pieceOf(state, id).stats;
  if (rammer && crashes) blowUp(resolution, id, 'crashed', id);
  else if (rammer && taken && !isJoust)
    hurt(resolution, wholeOf(rammer), { damage: taken, armor, cause: 'collision', by: null });
  settle(resolution);
}

/** RV.2.2: a robot that falls hits the ground at the speed of its last move. */
export function fallOver(resolution: Resolution, model: Model): void {
  const { state } = resolution;
  const { rammingRun, obstacleArmor } = battleRules(state);
  const { armor } = pieceOf(state, model.id).stats;
  emit(resolution, { type: 'FellOver', model: model.id });
  if (model.lastRun < rammingRun) return;
  hurt(resolution, wholeOf(model), {
    damage: addDice(armor, diceOf(obstacleArmor)),
    armor,
    cause: 'fall',
    by: null,
  });
}
