import type { Side } from '../../../../core/sides.ts';
import type { Hex } from '../../../../hex/coords.ts';
import type { Mine } from '../pieces.ts';
import type { UnitType, WeaponKind } from '../ruleset.ts';
import type { Edge, Region } from '../scenario.ts';

/** What a prepared unit has, on the map or off it. Weapons are numbered from 1. */
export interface PreparedPiece {
  /** Numbered for it if left out. */
  readonly id?: string;
  readonly side: Side;
  readonly type: UnitType;
  /** Mounts with none given take the type's first. */
  readonly weapons?: readonly WeaponKind[];
  /** The weapons that the enemy knows, that have fired in this turn, and that are disabled. */
  readonly revealed?: readonly number[];
  readonly used?: readonly number[];
  readonly disabled?: readonly number[];
  readonly faceDown?: boolean;
  readonly executed?: boolean;
  readonly evading?: boolean;
  /** A Helltank's Damage Points. These and its disabled weapons score nothing. */
  readonly damage?: number;
  /** Takes the place of its SMA. */
  readonly allowance?: number;
  /** It has left by the far edge on a recon. */
  readonly scouted?: boolean;
}

export interface PreparedUnit extends PreparedPiece {
  readonly hex: Hex;
}

export interface PreparedReserve extends PreparedPiece {
  /** When it enters, and where. */
  readonly turn: number;
  readonly edge: Edge;
  readonly region?: Region;
}

export interface PreparedMine {
  readonly side: Side;
  readonly round: Mine['round'];
  readonly hex: Hex;
  readonly triggers?: readonly UnitType[];
}

/** A moment from which a scenario starts, between two executions, as its file holds it. */
export interface PreparedPosition {
  readonly turn: number;
  /** Who executes next. Without it, the turn starts with the initiative roll. */
  readonly side?: Side;
  /** Oldest first. */
  readonly units: readonly PreparedUnit[];
  readonly reserves?: readonly PreparedReserve[];
  readonly mines?: readonly PreparedMine[];
}
