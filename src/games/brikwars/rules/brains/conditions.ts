import { ranked } from '../../../../core/best.ts';
import { allowed } from '../../../../core/result.ts';
import { distance } from '../../../../hex/coords.ts';
import { gunsOf, weaponsOf } from '../combat/arms.ts';
import { friendInLine } from '../combat/fire.ts';
import { seesTarget, targetOf, wholeOf, type Target } from '../combat/targets.ts';
import { brainsOf, crewOf } from '../crew.ts';
import type { Condition, TargetKind, TargetPick } from '../design/program.ts';
import { meanOf } from '../dice.ts';
import { enemiesOf, findStructure } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import { pieceOf } from '../roster.ts';
import type { KnownState, Model } from '../state.ts';

/** A hulk with no crew and no Brain is no longer a unit, to friend or foe. A building always is. */
const isUnit = (state: KnownState, model: Model): boolean =>
  brainsOf(state, model).length > 0 ||
  crewOf(state, model).length > 0 ||
  findStructure(state, model.id) !== undefined;

export const detected = (state: KnownState, model: Model, kind: TargetKind): Model[] =>
  enemiesOf(state, model.side).filter(
    (enemy) =>
      (kind === 'any' ||
        (kind === 'flyer' ? isAirborne(state, enemy) : pieceOf(state, enemy.id).stats.kind === kind)) &&
      isUnit(state, enemy),
  );

export const friendsOf = (state: KnownState, model: Model): Model[] =>
  state.models.filter(
    (other) =>
      other.side === model.side && other.id !== model.id && other.aboard === null && isUnit(state, other),
  );

/** Where a model would aim at an enemy: a building's nearest hex, or the enemy itself. */
export const aimAt = (state: KnownState, model: Model, enemy: Model): Target =>
  findStructure(state, enemy.id) ? allowed(targetOf(state, model, { target: enemy.id })) : wholeOf(enemy);

/** The best first. The nearer wins a tie. */
export function inOrder(
  state: KnownState,
  model: Model,
  others: readonly Model[],
  pick: TargetPick,
): Model[] {
  const nearest = ranked(others, ({ hex }) => -distance(model.hex, hex));
  if (pick === 'nearest') return nearest;
  return ranked(nearest, ({ id, hex }) => {
    const { armor, cost } = pieceOf(state, id).stats;
    if (pick === 'farthest') return distance(model.hex, hex);
    return pick === 'costliest' ? cost : pick === 'toughest' ? meanOf(armor) : -meanOf(armor);
  });
}

function isTrue(state: KnownState, model: Model, condition: Condition): boolean {
  const anyEnemy = (kind: TargetKind, test: (target: Target) => boolean): boolean =>
    detected(state, model, kind).some((enemy) => test(aimAt(state, model, enemy)));
  switch (condition.kind) {
    case 'enemyWithin':
      return anyEnemy(condition.target, ({ hex }) => distance(model.hex, hex) <= condition.distance);
    case 'enemyInRange': {
      const range = Math.max(0, ...gunsOf(state, model).map((gun) => gun.range));
      return anyEnemy(condition.target, ({ hex }) => distance(model.hex, hex) <= range);
    }
    case 'enemyInSight':
      return anyEnemy(condition.target, (target) => seesTarget(state, model, target));
    case 'enemyPresent':
      return detected(state, model, condition.target).length > 0;
    case 'friendWithin':
      return friendsOf(state, model).some(({ hex }) => distance(model.hex, hex) <= condition.distance);
    case 'friendPresent':
      return friendsOf(state, model).length > 0;
    case 'friendInLineOfFire': {
      const [enemy] = inOrder(state, model, detected(state, model, 'any'), 'nearest');
      return enemy !== undefined && friendInLine(state, model, aimAt(state, model, enemy)) !== undefined;
    }
    case 'damaged':
      return model.hits >= condition.hits;
    case 'armed':
      return weaponsOf(state, model).some(({ natural }) => !natural);
    case 'nearHex':
      return distance(model.hex, condition.hex ?? model.home) <= condition.distance;
    case 'turnReached':
      return state.turn >= condition.turn;
  }
}

export const holds = (state: KnownState, model: Model, condition: Condition): boolean =>
  isTrue(state, model, condition) !== (condition.not ?? false);
