import type { Side } from '../../../../core/sides.ts';
import type { Hex } from '../../../../hex/coords.ts';
import type {
  ComplexGrade,
  ComplexId,
  Grade,
  MissileKind,
  MissileSupply,
  ProgrammedType,
  Programs,
  UnitTurn,
  UnitType,
} from '../pieces.ts';
import type { TurnPhase } from '../state.ts';

export interface PreparedWreck {
  readonly type: UnitType;
  readonly side?: Side | null;
}

/** A wreck, or a chit by its letter. */
export type PreparedSalvage = PreparedWreck | { readonly grade: Grade };

export type PreparedJob = { readonly bpPaid: number } & (
  | { readonly kind: 'build'; readonly type: UnitType }
  | { readonly kind: 'process'; readonly item: PreparedSalvage }
  | { readonly kind: 'missiles'; readonly missiles: MissileSupply }
);

export interface PreparedComplex {
  /** Its holder. Only the Neutral complex may have none. */
  readonly side?: Side | null;
  readonly grade: ComplexGrade;
  readonly hex: Hex;
  readonly rp?: number;
  readonly damage?: number;
  readonly pendingDamage?: number;
  readonly missiles?: MissileSupply;
  readonly bay?: readonly PreparedSalvage[];
  readonly jobs?: readonly PreparedJob[];
  /** What is left of this turn's; by default all of it. */
  readonly bp?: number;
  readonly launches?: number;
  readonly mayAttack?: boolean;
  readonly defended?: boolean;
}

export interface PreparedUnit extends Readonly<Partial<UnitTurn>> {
  /** Numbered for it if left out. It may not hold `#`, start with `site-`, or be a complex's id. */
  readonly id?: string;
  readonly side: Side;
  readonly type: UnitType;
  readonly hex: Hex;
  readonly spent?: boolean;
  readonly chit?: Grade | null;
  readonly rp?: number;
  readonly tow?: PreparedWreck | null;
}

export interface PreparedMissile {
  readonly side: Side;
  readonly kind: MissileKind;
  readonly from: ComplexId;
  readonly target: string;
  readonly hex: Hex;
}

/** A moment from which a scenario starts, as its file holds it. */
export interface PreparedPosition {
  readonly turn: number;
  readonly first: Side;
  readonly side: Side;
  readonly phase: TurnPhase;
  /** A home BCPC for each side, and at most one Neutral complex. */
  readonly complexes: readonly PreparedComplex[];
  /** Oldest first. */
  readonly units: readonly PreparedUnit[];
  /** A program that is left out hunts its own type. */
  readonly programs?: Readonly<Partial<Record<Side, Partial<Programs>>>>;
  /** The programs that the other side already knows. */
  readonly revealed?: Readonly<Partial<Record<Side, readonly ProgrammedType[]>>>;
  readonly sites?: Readonly<Record<Hex, Grade>>;
  readonly wrecks?: readonly (PreparedWreck & { readonly hex: Hex })[];
  readonly looseChits?: readonly { readonly grade: Grade; readonly hex: Hex }[];
  /** In flight, in launch order. */
  readonly missiles?: readonly PreparedMissile[];
  readonly salvaged?: Readonly<Partial<Record<Side, number>>>;
  readonly scrapyardRp?: Readonly<Partial<Record<Side, number>>>;
  readonly combatBegun?: boolean;
}
