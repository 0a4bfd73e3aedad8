import { best } from '../../../../core/best.ts';
import { sum } from '../../../../core/sum.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { printDice } from '../dice.ts';
import type { Roll } from '../events.ts';
import { fieldOf } from '../field.ts';
import { battleRules } from '../lookup.ts';
import { emit, isAllOnes, roll, type Resolution } from '../resolution.ts';
import type { KnownState } from '../state.ts';
import { modifierOf, type Attack, type SkillTest } from './aim.ts';
import { rangeOf } from './arms.ts';
import { explode, settle } from './explosions.ts';
import { hurt } from './harm.ts';
import { isTargetAloft, modelOf } from './targets.ts';

interface Tried {
  /** For the event that must carry them. */
  readonly rolls: { readonly first?: Roll[]; readonly roll?: Roll; readonly handicap?: Roll };
  /** By how much it failed, or 0. */
  readonly short: number;
}

export function trySkill(resolution: Resolution, test: SkillTest): Tried {
  const once = (): Tried => {
    const skill = roll(resolution, test.skill);
    const handicap = test.handicap && roll(resolution, test.handicap);
    const short = test.usage - (skill.total + modifierOf(test) - (handicap?.total ?? 0));
    return {
      rolls: { roll: skill, ...(handicap && { handicap }) },
      short: Math.max(short, isAllOnes(skill) ? 1 : 0),
    };
  };
  const first = once();
  if (first.short === 0 || !test.feat) return first;
  const again = once();
  const replaced = [first.rolls.roll, first.rolls.handicap].filter((each) => each !== undefined);
  return { ...again, rolls: { first: replaced, ...again.rolls } };
}

/** 4.1: the defender sends a missed throw where it is farthest from his own models, and nearest to the thrower's. */
function landingOf(
  state: KnownState,
  { model, weapon, target, skill }: Attack,
  short: number,
): Hex | undefined {
  const hexes = fieldOf(state)
    .grid.cells.map(({ hex }) => hex)
    .filter(
      (hex) => distance(hex, target.hex) === short && distance(hex, model.hex) <= rangeOf(weapon, skill),
    );
  return best(hexes, (hex) =>
    sum(state.models, (other) => (other.side === model.side ? 1 : -1) / (1 + distance(hex, other.hex)) ** 2),
  );
}

/** What a hit does. It gives the Damage that was rolled against the target, if any was. */
export function land(resolution: Resolution, attack: Attack): Roll | null {
  const { state } = resolution;
  const { model, weapon, target, damage, armor } = attack;
  if (weapon.kind === 'timeBomb') {
    const on = modelOf(state, target)?.id;
    const bomb = { turn: state.turn + battleRules(state).fuse, damage: printDice(damage), ...(on && { on }) };
    emit(resolution, { type: 'BombSet', model: model.id, weapon: weapon.weapon, ...bomb, hex: target.hex });
  } else if (weapon.explosive) {
    const inAir = isTargetAloft(state, target);
    explode(resolution, {
      hex: target.hex,
      damage,
      inAir,
      by: model.id,
      direct: { target, armor, from: model.hex },
    });
  } else {
    const dealt = hurt(resolution, target, { damage, armor, cause: 'weapon', by: model.id });
    settle(resolution);
    return dealt.damage;
  }
  return null;
}

export function announce(resolution: Resolution, attack: Attack, { rolls, short }: Tried): void {
  const { model, weapon, kind, target, usage } = attack;
  emit(resolution, {
    type: 'Attacked',
    model: model.id,
    weapon: weapon.weapon,
    kind,
    from: model.hex,
    ...target,
    usage,
    modifier: modifierOf(attack),
    ...rolls,
    hit: short === 0,
  });
}

/** Rolls one attack, with all that follows from it. */
export function strike(resolution: Resolution, attack: Attack): { hit: boolean; damage: Roll | null } {
  const { model, weapon, kind, damage } = attack;
  const tried = attack.automatic ? { rolls: {}, short: 0 } : trySkill(resolution, attack);
  const hit = tried.short === 0;
  const isFumbled = weapon.explosive && weapon.mk === 0 && tried.rolls.roll && isAllOnes(tried.rolls.roll);
  announce(resolution, attack, tried);
  if (kind === 'throw' || isFumbled || (hit && weapon.kind === 'timeBomb'))
    emit(resolution, { type: 'WeaponLost', model: model.id, weapon: weapon.weapon, cause: 'usedUp' });
  if (hit) return { hit, damage: land(resolution, attack) };
  const strays = kind === 'throw' && weapon.explosive;
  const hex = isFumbled ? model.hex : strays ? landingOf(resolution.state, attack, tried.short) : undefined;
  if (hex) explode(resolution, { hex, damage, inAir: false, by: model.id });
  return { hit, damage: null };
}
