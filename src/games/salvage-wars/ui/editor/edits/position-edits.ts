import type { Side } from '../../../../../core/sides.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { setAt } from '../../../../../store/editor/paths.ts';
import { FRESH_TURN, type ComplexGrade, type Grade, type UnitType } from '../../../rules/pieces.ts';
import type {
  PreparedComplex,
  PreparedMissile,
  PreparedPosition,
  PreparedUnit,
  PreparedWreck,
} from '../../../rules/prepared/format.ts';

/** A piece of a prepared position, with the list that holds it. A site's key is its hex, any other's its index. */
export type Placed = { readonly key: string | number; readonly hex: Hex } & PieceTemplate;

/** A piece that has no hex yet. */
export type PieceTemplate =
  | { readonly list: 'complexes'; readonly piece: Omit<PreparedComplex, 'hex'> }
  | { readonly list: 'units'; readonly piece: Omit<PreparedUnit, 'hex'> }
  | { readonly list: 'wrecks'; readonly piece: PreparedWreck }
  | { readonly list: 'sites' | 'looseChits'; readonly piece: { readonly grade: Grade } }
  | { readonly list: 'missiles'; readonly piece: Omit<PreparedMissile, 'hex'> };

export const idOf = ({ list, key }: { list: string | number; key: string | number }): string =>
  `${list}/${key}`;

const known = new WeakMap<PreparedPosition, readonly Placed[]>();

export function placedIn(position: PreparedPosition): readonly Placed[] {
  const listed = <List, Piece extends { hex: Hex }>(list: List, pieces: readonly Piece[] = []) =>
    pieces.map((piece, key) => ({ list, key, hex: piece.hex, piece }));
  const placed = known.get(position) ?? [
    ...listed('complexes' as const, position.complexes),
    ...listed('units' as const, position.units),
    ...Object.entries(position.sites ?? {}).map(([hex, grade]): Placed => ({
      list: 'sites',
      key: hex,
      hex,
      piece: { grade },
    })),
    ...listed('wrecks' as const, position.wrecks),
    ...listed('looseChits' as const, position.looseChits),
    ...listed('missiles' as const, position.missiles),
  ];
  known.set(position, placed);
  return placed;
}

export const findPlaced = (position: PreparedPosition | null, id: string | null): Placed | undefined =>
  position && id !== null ? placedIn(position).find((placed) => idOf(placed) === id) : undefined;

const roleOf = ({ grade, side }: Omit<PreparedComplex, 'hex'>): Side | null =>
  grade === 'neutral' ? null : (side ?? null);

export const complexTemplate = (side: Side | null, grade: ComplexGrade): PieceTemplate => ({
  list: 'complexes',
  piece: side ? { side, grade } : { grade },
});

export const unitTemplate = (side: Side, type: UnitType): PieceTemplate => ({
  list: 'units',
  piece: { side, type },
});

/** There is only one of each complex, so placing it again moves it. A site replaces the one in its hex. */
export function putPiece(
  position: PreparedPosition,
  { list, piece }: PieceTemplate,
  hex: Hex,
): PreparedPosition {
  if (list === 'sites') return setAt(position, ['sites', hex], piece.grade);
  const twin = placedIn(position).find(
    (placed) => list === 'complexes' && placed.list === list && roleOf(placed.piece) === roleOf(piece),
  );
  if (twin) return movePiece(position, twin, hex);
  return { ...position, [list]: [...(position[list] ?? []), { ...piece, hex }] };
}

/** A complex takes those inside along. A site does not move onto another. */
export function movePiece(position: PreparedPosition, placed: Placed, hex: Hex): PreparedPosition {
  if (placed.hex === hex) return position;
  if (placed.list === 'sites')
    return position.sites?.[hex] ? position : putPiece(removePiece(position, placed), placed, hex);
  const moved = setAt(position, [placed.list, placed.key, 'hex'], hex);
  if (placed.list !== 'complexes') return moved;
  const inside = (unit: PreparedUnit): boolean => unit.hex === placed.hex && unit.side === placed.piece.side;
  return { ...moved, units: moved.units.map((unit) => (inside(unit) ? { ...unit, hex } : unit)) };
}

/** Missiles go with the BOPPER that they are after, and with the Neutral complex that launched them. */
export function removePiece(position: PreparedPosition, placed: Placed): PreparedPosition {
  const orphaned = ({ target, from }: PreparedMissile): boolean =>
    (placed.list === 'units' && placed.piece.id === target) ||
    (placed.list === 'complexes' && placed.piece.grade === 'neutral' && from === 'neutral');
  const rest = setAt(position, [placed.list, placed.key], undefined);
  return rest.missiles?.some(orphaned)
    ? { ...rest, missiles: rest.missiles.filter((each) => !orphaned(each)) }
    : rest;
}

/** The id of the piece of a list that came to a hex last. */
export function lastArrival(position: PreparedPosition, list: Placed['list'], hex: Hex): string | null {
  const placed = placedIn(position).findLast((each) => each.list === list && each.hex === hex);
  return placed ? idOf(placed) : null;
}

const COMPLEX_TURN = ['bp', 'launches', 'mayAttack', 'defended'];

const without = <T extends object>(value: T, keys: readonly string[]): T =>
  keys.reduce((rest, key) => setAt(rest, [key], undefined), value);

/** Forgets what has been moved, spent and fired in this player's turn, as a moment from a game records it. */
export function freshTurn(position: PreparedPosition): PreparedPosition {
  return {
    ...without(position, ['combatBegun']),
    complexes: position.complexes.map((complex) => without(complex, COMPLEX_TURN)),
    units: position.units.map((unit) => without(unit, Object.keys(FRESH_TURN))),
  };
}

export const hasActed = ({ units, combatBegun = false }: PreparedPosition): boolean =>
  combatBegun || units.some((unit) => Object.keys(FRESH_TURN).some((key) => key in unit));

/** Only an SB has bins and a hook, and only a flier is ever spent. */
export function retypeUnit(position: PreparedPosition, index: number, type: UnitType): PreparedPosition {
  const unit = position.units[index];
  if (!unit || unit.type === type) return position;
  return setAt(position, ['units', index], {
    ...without(unit, ['chit', 'rp', 'tow', 'spent', ...Object.keys(FRESH_TURN)]),
    type,
  });
}
