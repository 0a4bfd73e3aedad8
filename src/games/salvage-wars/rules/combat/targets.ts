import { checkOrder } from '../act.ts';
import { complexesOf } from '../lookup.ts';
import type { OrderOf } from '../orders.ts';
import { isComplex, type Complex, type Unit } from '../pieces.ts';
import { programAllows } from '../programs.ts';
import type { KnownState } from '../state.ts';
import { boppersBeside, checkInPlace, enemyPieces, isInAttackRange } from './attack.ts';
import { isInMissileRange } from './missiles.ts';

/** A launch, or a complex's own attack. */
export type Shot = OrderOf<'launch' | 'attack'>;

/** The shots of the active side's complexes that have a target in range, whether or not the rules allow each just now. */
export function complexShots(state: KnownState, piece: Unit | Complex): Shot[] {
  if (isComplex(piece)) return [];
  const { id: target } = piece;
  return complexesOf(state, state.side).flatMap(({ id, hex }): Shot[] => [
    ...(isInMissileRange(state, hex, piece.hex) ? [{ type: 'launch', complex: id, target } as const] : []),
    ...(isInAttackRange(state, hex, piece.hex) ? [{ type: 'attack', attackers: [id], target } as const] : []),
  ]);
}

export const legalShots = (state: KnownState, target: Unit | Complex): Shot[] =>
  complexShots(state, target).filter((order) => !checkOrder(state, order));

export const canLaunchAt = (state: KnownState, target: Unit | Complex): boolean =>
  legalShots(state, target).some(({ type }) => type === 'launch');

/** A program that the position does not show is taken to match, so that the answer betrays nothing. */
export const mightHunt = (state: KnownState, unit: Unit, target: Unit | Complex): boolean =>
  isComplex(target) || programAllows(state, unit, target.type) !== false;

/** The active side's BOPPERs that might join an attack on a target, as far as the position shows. */
export const possibleAttackers = (state: KnownState, target: Unit | Complex): Unit[] =>
  boppersBeside(state, target).filter(
    (unit) => !checkInPlace(state, unit, target) && mightHunt(state, unit, target),
  );

/** What the active side might attack, as far as the position shows. Missiles must go first, so their targets lead. */
export const targetsOf = (state: KnownState): (Unit | Complex)[] =>
  enemyPieces(state)
    .filter((target) => possibleAttackers(state, target).length > 0 || legalShots(state, target).length > 0)
    .sort((a, b) => Number(canLaunchAt(state, b)) - Number(canLaunchAt(state, a)));
