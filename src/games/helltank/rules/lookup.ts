import { known } from '../../../core/known.ts';
import { refuse, type Refusal } from '../../../core/result.ts';
import type { Side } from '../../../core/sides.ts';
import { capital } from '../../../core/text.ts';
import type { Hex } from '../../../hex/coords.ts';
import { typeOf, type Piece, type Reserve, type Unit, type UnitRef } from './pieces.ts';
import { typesIn, type Ruleset, type UnitSpec, type UnitType } from './ruleset.ts';
import type { KnownState } from './state.ts';

export const specOf = (state: KnownState, type: UnitType): UnitSpec => state.scenario.ruleset.units[type];

export const flies = (state: KnownState, type: UnitType): boolean => specOf(state, type).mobility === 'A';

export const findUnit = (state: KnownState, id: string): Unit | undefined =>
  state.units.find((unit) => unit.id === id);

export const getUnit = (state: KnownState, id: string): Unit => known(findUnit(state, id), `unit ${id}`);

export const findReserve = (state: KnownState, id: string): Reserve | undefined =>
  state.reserves.find((reserve) => reserve.id === id);

/** On the map or off it. */
export const findPiece = (state: KnownState, id: string): Unit | Reserve | undefined =>
  findUnit(state, id) ?? findReserve(state, id);

export const isOnMap = (piece: Unit | Reserve): piece is Unit => 'hex' in piece;

export const unitsOf = (state: KnownState, side: Side): Unit[] =>
  state.units.filter((unit) => unit.side === side);

/** What a unit might be, on public facts alone. */
export function possibleTypes(state: KnownState, unit: Piece): readonly UnitType[] {
  const { ruleset, period } = state.scenario;
  return unit.faceDown ? typesIn(ruleset, period) : [typeOf(unit)];
}

/** "Tank r12". One that is face down goes by its id alone, since messages show on a shared screen. */
export function nameOf(ruleset: Ruleset, unit: UnitRef | Piece): string {
  const hidden = unit.type === null || ('faceDown' in unit && unit.faceDown);
  return `${hidden ? 'unit' : ruleset.units[unit.type].name} ${unit.id}`;
}

/** To start a sentence with. */
export const subject = (state: KnownState, unit: Piece): string =>
  capital(nameOf(state.scenario.ruleset, unit));

export const offMap = (hex: Hex): Refusal => refuse('off-map', '2.1', `Hex ${hex} is not on the map.`);
