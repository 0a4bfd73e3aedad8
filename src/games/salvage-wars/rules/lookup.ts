import { known } from '../../../core/known.ts';
import { refuse, type Refusal } from '../../../core/result.ts';
import { SIDE_NAMES, type Side } from '../../../core/sides.ts';
import { capital } from '../../../core/text.ts';
import type { Hex } from '../../../hex/coords.ts';
import { homeId, type Complex, type Recruit, type Unit, type UnitType } from './pieces.ts';
import type { Ratings, UnitSpec } from './ruleset.ts';
import type { Table } from './state.ts';
import { nameOf } from './wording.ts';

export const specOf = (table: Table, type: UnitType): UnitSpec => table.scenario.ruleset.units[type];

export const flies = (table: Table, type: UnitType): boolean => specOf(table, type).movement === 'flying';

export const findUnit = (table: Table, id: string): Unit | undefined =>
  table.units.find((unit) => unit.id === id);

export const findComplex = (table: Table, id: string): Complex | undefined =>
  table.complexes.find((complex) => complex.id === id);

export const findPiece = (table: Table, id: string): Unit | Complex | undefined =>
  findUnit(table, id) ?? findComplex(table, id);

export const getUnit = (table: Table, id: string): Unit => known(findUnit(table, id), `BOPPER ${id}`);

export const getComplex = (table: Table, id: string): Complex =>
  known(findComplex(table, id), `complex ${id}`);

export const homeOf = (table: Table, side: Side): Complex => getComplex(table, homeId(side));

export function complexAt(table: Table, hex: Hex): Complex | undefined {
  for (const complex of table.complexes) if (complex.hex === hex) return complex;
  return undefined;
}

export const unitsOf = (table: Table, side: Side): Unit[] => table.units.filter((unit) => unit.side === side);

export const complexesOf = (table: Table, side: Side): Complex[] =>
  table.complexes.filter((complex) => complex.side === side);

/** 2.3 */
export const isInside = (table: Table, unit: Unit): boolean => complexAt(table, unit.hex)?.side === unit.side;

/** 2.2: by the damage recorded so far. */
export function ratingsOf(table: Table, { grade, damage }: Pick<Complex, 'grade' | 'damage'>): Ratings {
  const { ratings } = table.scenario.ruleset.complexes[grade];
  return known(
    ratings.findLast((band) => band.damage <= damage),
    `ratings for damage ${damage}`,
  );
}

export const recruitOf = ({ id, side, type }: Recruit): Recruit => ({ id, side, type });


/** The active side's BOPPER of this id, or why there is none. */
export function ownUnit(table: Table, id: string): Unit | Refusal {
  const unit = findUnit(table, id);
  if (!unit) return refuse('no-unit', '2.1', `There is no BOPPER ${id} on the map.`);
  if (unit.side === table.side) return unit;
  return refuse('not-yours', '4.1', `${nameOf(unit)} is not ${SIDE_NAMES[table.side]}’s to command.`);
}

/** The active side's complex of this id, or why there is none. */
export function ownComplex(table: Table, id: string): Complex | Refusal {
  const complex = findComplex(table, id);
  if (!complex) return refuse('no-complex', '2.2', `There is no complex ${id} on the map.`);
  if (complex.side === table.side) return complex;
  return refuse('not-yours', '2.3', `${capital(nameOf(complex))} is not held by ${SIDE_NAMES[table.side]}.`);
}

export const unitId = (side: Side, number: number): string => `${side.charAt(0)}${number}`;

/** The id that the next job, chit, wreck or missile gets. Applying the event that carries it uses it up. */
export const nextId = (table: Table, kind: 'job' | 'chit' | 'wreck' | 'missile'): string =>
  `${kind}#${table.serial + 1}`;
