import { known } from '../../../core/known.ts';
import type { Side } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { Ruleset, UnitType, WeaponKind } from './ruleset.ts';
import type { Edge, Region } from './scenario.ts';

export interface Weapon {
  /** Null in a View that may not see it. */
  readonly kind: WeaponKind | null;
  /** Both sides know its kind. */
  readonly revealed: boolean;
  /** It has fired in this turn. */
  readonly used: boolean;
  readonly disabled: boolean;
}

/** MPs are counted in sixtieths, so that thirds and halves of one add up exactly. */
export const TICKS_PER_MP = 60;

/** A unit, on the map or off it. */
export interface Piece {
  readonly id: string;
  readonly side: Side;
  /** Null in a View that may not see it, and then `weapons` is empty too. */
  type: UnitType | null;
  faceDown: boolean;
  /** They are numbered from 1. */
  weapons: readonly Weapon[];
  executed: boolean;
  evading: boolean;
  /** It has fired in this turn, if only a bonus shot, and so cannot evade. */
  fired: boolean;
  /** What it has spent on moving in this turn. */
  ticks: number;
  /** A Helltank's Damage Points. */
  damage: number;
  /** What a Helltank began the game with, which scores nothing. `allowance` takes the place of its SMA. */
  readonly wear: {
    readonly damage: number;
    readonly disabled: number;
    readonly allowance: number | null;
  } | null;
  /** It has left by the far edge on a recon. */
  readonly scouted: boolean;
}

export interface Unit extends Piece {
  hex: Hex;
}

/** When and where a unit that is off the map may come onto it. */
export interface Arrival {
  /** 0 if it starts on the map. */
  readonly turn: number;
  /** A roll may bring it sooner. */
  readonly early: boolean;
  readonly edge: Edge | null;
  readonly region: Region;
  /** It must come within this many hexes of one of these. */
  readonly near: { readonly hexes: readonly Hex[]; readonly radius: number } | null;
}

/** A unit that has yet to be deployed or to enter, or is away on a recon. */
export interface Reserve extends Readonly<Piece> {
  readonly arrival: Arrival;
}

/** A unit as events name it. One that is face down has no type, whoever is looking. */
export interface UnitRef {
  readonly id: string;
  readonly side: Side;
  readonly type: UnitType | null;
}

export interface Mine {
  readonly side: Side;
  readonly round: 'emf' | 'sleeper';
  readonly hex: Hex;
  /** The types that set a Sleeper off. Null is all that it can hit. */
  readonly triggers: readonly UnitType[] | null;
}

export const FRESH_TURN = { executed: false, evading: false, fired: false, ticks: 0 } as const;

export const unitRef = ({ id, side, type, faceDown }: Piece): UnitRef => ({
  id,
  side,
  type: faceDown ? null : type,
});

/** For a unit whose type the caller is entitled to know. */
export const typeOf = (piece: Piece): UnitType => known(piece.type ?? undefined, `type for ${piece.id}`);

export const disabledCount = ({ weapons }: Piece): number =>
  weapons.filter(({ disabled }) => disabled).length;

/** Mounts with no weapon given take the type's first. */
export function newPiece(
  ruleset: Ruleset,
  id: string,
  side: Side,
  type: UnitType,
  kinds: readonly WeaponKind[] = [],
): Piece {
  const spec = ruleset.units[type];
  const weapons = Array.from({ length: spec.mounts }, (_, n) => ({
    kind: kinds[n] ?? known(spec.weapons[0], `weapon for a ${spec.name}`),
    revealed: spec.weapons.length === 1,
    used: false,
    disabled: false,
  }));
  return { id, side, type, faceDown: false, weapons, ...FRESH_TURN, damage: 0, wear: null, scouted: false };
}

/** Every field is written out, so that nothing else of a reserve comes along, and all units share one shape and stay fast. */
export function placed(piece: Readonly<Piece>, hex: Hex): Unit {
  return {
    id: piece.id,
    side: piece.side,
    type: piece.type,
    hex,
    faceDown: piece.faceDown,
    weapons: piece.weapons,
    executed: piece.executed,
    evading: piece.evading,
    fired: piece.fired,
    ticks: piece.ticks,
    damage: piece.damage,
    wear: piece.wear,
    scouted: piece.scouted,
  };
}
