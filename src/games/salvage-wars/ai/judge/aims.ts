import { enemyOf, type Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { distance } from '../../../../hex/coords.ts';
import { checkInPlace } from '../../rules/combat/attack.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { specOf, unitsOf } from '../../rules/lookup.ts';
import { UNIT_TYPES, type UnitType } from '../../rules/pieces.ts';
import { programmedTypeOf } from '../../rules/programs.ts';
import type { KnownState, PublicState } from '../../rules/state.ts';
import { chancesOf } from './chances.ts';

/** For each enemy type, the chance that a type may attack it. */
export type Aim = Readonly<Record<UnitType, number>>;
export type Aims = Readonly<Record<UnitType, Aim>>;

function byType<T>(make: (type: UnitType) => T): Record<UnitType, T> {
  return {
    BB: make('BB'),
    JB: make('JB'),
    RB: make('RB'),
    LB: make('LB'),
    TB: make('TB'),
    DB: make('DB'),
    SB: make('SB'),
  };
}

export const AIM_AT: Aims = byType((target) => byType((type) => (type === target ? 1 : 0)));
export const ANY_AIM: Aim = byType(() => 1);
const NO_AIM: Aim = byType(() => 0);

/** How likely a good player is to let an attack at safe odds go by. */
const PASSED_UP = 0.1;

/** The enemy types that units of a type stand beside, at safe odds. Had they attacked, their program would show. */
function passedUp(state: PublicState, side: Side, type: UnitType): UnitType[] {
  const { ruleset } = state.scenario;
  const hunters = state.units.filter((unit) => unit.side === side && unit.type === type);
  return unitsOf(state, enemyOf(side))
    .filter((target) => {
      const beside = hunters.filter(
        (unit) =>
          distance(unit.hex, target.hex) <= ruleset.combat.range && !checkInPlace(state, unit, target),
      );
      const attack = sum(beside, (unit) => strengthOf(state, unit).value);
      const { AE, DE } = chancesOf(ruleset, attack, strengthOf(state, target).value);
      return AE === 0 && DE > 0;
    })
    .map((target) => target.type);
}

/** A secret program most likely names a type that there is plenty of. */
function guessAim(state: PublicState, side: Side, ruledOut: readonly UnitType[]): Aim {
  const weights = byType((type): number =>
    state.scenario.sides[enemyOf(side)].types.includes(type) ? 1 : 0.01,
  );
  for (const unit of state.units) if (unit.side !== side) weights[unit.type] += specOf(state, unit.type).cost;
  for (const type of new Set(ruledOut)) weights[type] *= PASSED_UP;
  const total = sum(UNIT_TYPES, (type) => weights[type]);
  return byType((type) => weights[type] / total);
}

/** What each of a side's types may attack, as far as the position shows and can be guessed. */
export function aimsOf(state: KnownState, side: Side, deduces: boolean): Aims {
  let guess: Aim | undefined;
  return byType((type) => {
    const programmed = programmedTypeOf(state, { type });
    if (programmed === null) return specOf(state, type).attacks === 'never' ? NO_AIM : ANY_AIM;
    const target = state.programs[side][programmed];
    if (target !== null) return AIM_AT[target];
    const ruledOut = deduces ? passedUp(state, side, type) : [];
    return ruledOut.length > 0 ? guessAim(state, side, ruledOut) : (guess ??= guessAim(state, side, []));
  });
}
