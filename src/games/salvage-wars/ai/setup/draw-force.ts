import { randomAt } from '../../../../core/dice.ts';
import { enemyOf, SIDES } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { specOf } from '../../rules/lookup.ts';
import type { OrderOf } from '../../rules/orders.ts';
import { byProgram, UNIT_TYPES, type UnitType } from '../../rules/pieces.ts';
import { forceLimits } from '../../rules/setup/purchase.ts';
import type { PublicState } from '../../rules/state.ts';
import { purchaseBy } from './forces.ts';

export type ByType = Readonly<Record<UnitType, number>>;

/** How a player buys, as odds and not as a list, so that knowing the player does not give its purchase away. */
export interface Habits {
  /** The share of its allowance that goes on each type, against the other types' shares. */
  readonly mix: ByType;
  /** How likely a program is to name each type, against the other types. */
  readonly prey: ByType;
}

/** A type's share strays from the usual by up to this much of it. */
const WHIM = 0.35;

/** A type that one program names is this much as likely to be named by another. */
const TAKEN = 0.3;

/** The order of purchase: what is bought last is what an allowance or a control rating cuts short. */
const BUYING_ORDER: readonly UnitType[] = ['DB', 'SB', 'BB', 'JB', 'RB', 'LB', 'TB'];

export function drawPurchase(state: PublicState, { mix, prey }: Habits, seed: number): OrderOf<'purchase'> {
  const { side, scenario } = state;
  let draws = 0;
  // Counted back from zero, apart from the draws that a player makes in its turns.
  const random = (): number => randomAt(seed, -1 - SIDES.indexOf(side) - SIDES.length * draws++);
  const types = BUYING_ORDER.filter((type) => scenario.sides[side].types.includes(type) && mix[type] > 0);
  const shares = types.map((type) => ({ type, share: mix[type] * (1 + WHIM * (2 * random() - 1)) }));
  const { budget, control } = forceLimits(state, side);
  const rpPerShare = budget / sum(shares, ({ share }) => share);
  const core = shares.flatMap(({ type, share }) => {
    const amount = Math.round((share * rpPerShare) / Math.max(1, specOf(state, type).cost));
    return Array.from({ length: Math.min(control, amount) }, () => type);
  });
  const odds = { ...prey };
  const targets = UNIT_TYPES.filter((type) => scenario.sides[enemyOf(side)].types.includes(type));
  const programs = byProgram((type) => {
    let left = random() * sum(targets, (target) => odds[target]);
    const named = targets.find((target) => (left -= odds[target]) < 0) ?? type;
    odds[named] *= TAKEN;
    return named;
  });
  return purchaseBy(state, { core, rest: types.filter((type) => type !== 'SB'), programs });
}
