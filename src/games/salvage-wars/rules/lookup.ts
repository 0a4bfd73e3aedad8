import { known } from '../../../core/known.ts';
import { refuse, type Refusal } from '../../../core/result.ts';
import { SIDE_NAMES, type Side } from '../../../core/sides.ts';
import { capital } from '../../../core/text.ts';
import type { Hex } from '../../../hex/coords.ts';
import { homeId, type Complex, type Unit, type UnitRef, type UnitType } from './pieces.ts';
import type { Ratings, UnitSpec } from './ruleset.ts';
import type { PublicState } from './state.ts';
import { nameOf } from './wording.ts';

export const specOf = (state: Pick<PublicState, 'scenario'>, type: UnitType): UnitSpec =>
  state.scenario.ruleset.units[type];

export const flies = (state: PublicState, type: UnitType): boolean =>
  specOf(state, type).movement === 'flying';

export const findUnit = (state: PublicState, id: string): Unit | undefined =>
  state.units.find((unit) => unit.id === id);

export const findComplex = (state: PublicState, id: string): Complex | undefined =>
  state.complexes.find((complex) => complex.id === id);

export const findPiece = (state: PublicState, id: string): Unit | Complex | undefined =>
  findUnit(state, id) ?? findComplex(state, id);

export const getUnit = (state: PublicState, id: string): Unit => known(findUnit(state, id), `BOPPER ${id}`);

export const getComplex = (state: PublicState, id: string): Complex =>
  known(findComplex(state, id), `complex ${id}`);

export const homeOf = (state: PublicState, side: Side): Complex => getComplex(state, homeId(side));

export function complexAt(state: PublicState, hex: Hex): Complex | undefined {
  for (const complex of state.complexes) if (complex.hex === hex) return complex;
  return undefined;
}

export const unitsOf = (state: PublicState, side: Side): Unit[] =>
  state.units.filter((unit) => unit.side === side);

export const complexesOf = (state: PublicState, side: Side): Complex[] =>
  state.complexes.filter((complex) => complex.side === side);

/** 2.3 */
export const isInside = (state: PublicState, unit: Unit): boolean =>
  complexAt(state, unit.hex)?.side === unit.side;

/** 2.2: by the damage recorded so far. */
export function ratingsOf(state: PublicState, { grade, damage }: Pick<Complex, 'grade' | 'damage'>): Ratings {
  const { ratings } = state.scenario.ruleset.complexes[grade];
  return known(
    ratings.findLast((band) => band.damage <= damage),
    `ratings for damage ${damage}`,
  );
}

export const unitRef = ({ id, side, type }: UnitRef): UnitRef => ({ id, side, type });

/** The active side's BOPPER of this id, or why there is none. */
export function ownUnit(state: PublicState, id: string): Unit | Refusal {
  const unit = findUnit(state, id);
  if (!unit) return refuse('no-unit', '2.1', `There is no BOPPER ${id} on the map.`);
  if (unit.side === state.side) return unit;
  return refuse('not-yours', '4.1', `${nameOf(unit)} is not ${SIDE_NAMES[state.side]}’s to command.`);
}

/** The active side's complex of this id, or why there is none. */
export function ownComplex(state: PublicState, id: string): Complex | Refusal {
  const complex = findComplex(state, id);
  if (!complex) return refuse('no-complex', '2.2', `There is no complex ${id} on the map.`);
  if (complex.side === state.side) return complex;
  return refuse('not-yours', '2.3', `${capital(nameOf(complex))} is not held by ${SIDE_NAMES[state.side]}.`);
}

export const unitId = (side: Side, number: number): string => `${side.charAt(0)}${number}`;

/** The id that the next job, chit, wreck or missile gets. Applying the event that carries it uses it up. */
export const nextId = (state: PublicState, kind: 'job' | 'chit' | 'wreck' | 'missile'): string =>
  `${kind}#${state.serial + 1}`;
