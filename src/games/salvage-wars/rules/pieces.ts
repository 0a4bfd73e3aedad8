import type { Side } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';

export const UNIT_TYPES = ['BB', 'JB', 'RB', 'LB', 'TB', 'DB', 'SB'] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

export const PROGRAMMED_TYPES = ['BB', 'JB', 'RB', 'LB'] as const;
export type ProgrammedType = (typeof PROGRAMMED_TYPES)[number];

export const GRADES = ['A', 'B', 'C', 'D'] as const;
export type Grade = (typeof GRADES)[number];

export const COMPLEX_GRADES = ['inferior', 'superior', 'neutral'] as const;
export type ComplexGrade = (typeof COMPLEX_GRADES)[number];

export const EDGES = ['north', 'south'] as const;
export type Edge = (typeof EDGES)[number];

export const MISSILE_KINDS = ['ground', 'air'] as const;
export type MissileKind = (typeof MISSILE_KINDS)[number];
export type MissileSupply = Readonly<Record<MissileKind, number>>;

/** The enemy type that each programmed type attacks. */
export type Programs = Readonly<Record<ProgrammedType, UnitType>>;

export interface Wreck {
  readonly kind: 'wreck';
  readonly id: string;
  readonly type: UnitType;
  /** Whose counter it was. Either side may tow it. */
  readonly side: Side | null;
}

export interface Chit {
  readonly kind: 'chit';
  readonly id: string;
  readonly grade: Grade;
}

/** Anything that a complex can process into RPs. */
export type Salvage = Wreck | Chit;

/** A wreck or a loose chit that lies on the map. */
export interface Debris {
  readonly hex: Hex;
  readonly item: Salvage;
}

/** What a BOPPER has done, or had done to it, in this player's turn. */
export interface UnitTurn {
  mpSpent: number;
  steps: number;
  /** Every step so far followed a road. */
  roadOnly: boolean;
  /** Its move is over, whatever MPs are left. */
  halted: boolean;
  pickedUp: boolean;
  loaded: boolean;
  unloaded: boolean;
  attacked: boolean;
  /** Enemy BOPPERs have attacked it. */
  defended: boolean;
}

export interface UnitRef {
  readonly id: string;
  readonly side: Side;
  readonly type: UnitType;
}

export interface Unit extends UnitRef, UnitTurn {
  hex: Hex;
  /** A DB that has attacked and not yet rearmed. */
  spent: boolean;
  chit: Chit | null;
  rp: number;
  tow: Wreck | null;
}

export type Work =
  | { readonly kind: 'build'; readonly type: UnitType }
  | { readonly kind: 'process'; readonly item: Salvage }
  | { readonly kind: 'missiles'; readonly missiles: MissileSupply };

export interface Job {
  readonly id: string;
  readonly work: Work;
  readonly bpPaid: number;
  readonly rpPaid: number;
}

export const COMPLEX_IDS = ['rust-bcpc', 'cobalt-bcpc', 'neutral'] as const;
export type ComplexId = (typeof COMPLEX_IDS)[number];

export interface Complex {
  readonly id: ComplexId;
  readonly grade: ComplexGrade;
  readonly hex: Hex;
  /** Who holds it. Only the Neutral complex can have no holder. */
  side: Side | null;
  rp: number;
  damage: number;
  /** Taken in this game turn, and not yet recorded. */
  pendingDamage: number;
  /** Counts only with the built missiles option. */
  missiles: MissileSupply;
  bay: readonly Salvage[];
  jobs: readonly Job[];
  /** What it has left to use in this player's turn. */
  bp: number;
  launches: number;
  mayAttack: boolean;
  defended: boolean;
}

export interface Missile {
  readonly id: string;
  readonly side: Side;
  readonly kind: MissileKind;
  readonly from: ComplexId;
  readonly target: string;
  readonly hex: Hex;
}

export const FRESH_TURN: Readonly<UnitTurn> = {
  mpSpent: 0,
  steps: 0,
  roadOnly: true,
  halted: false,
  pickedUp: false,
  loaded: false,
  unloaded: false,
  attacked: false,
  defended: false,
};

export const NO_MISSILES: MissileSupply = { ground: 0, air: 0 };

export const homeId = (side: Side): ComplexId => (side === 'rust' ? 'rust-bcpc' : 'cobalt-bcpc');

export const isProgrammed = (type: UnitType): type is ProgrammedType =>
  (PROGRAMMED_TYPES as readonly UnitType[]).includes(type);

export const isComplex = (piece: Unit | Complex): piece is Complex => 'bay' in piece;

export function byProgram<T>(make: (type: ProgrammedType) => T): Record<ProgrammedType, T> {
  return { BB: make('BB'), JB: make('JB'), RB: make('RB'), LB: make('LB') };
}

/** Every field is written out, here and in `copyUnit`, so that all units share one shape and stay fast. */
export function newUnit({ id, side, type }: UnitRef, hex: Hex): Unit {
  return copyUnit({ id, side, type, hex, spent: false, chit: null, rp: 0, tow: null, ...FRESH_TURN });
}

export function copyUnit(unit: Unit): Unit {
  return {
    id: unit.id,
    side: unit.side,
    type: unit.type,
    hex: unit.hex,
    spent: unit.spent,
    chit: unit.chit,
    rp: unit.rp,
    tow: unit.tow,
    mpSpent: unit.mpSpent,
    steps: unit.steps,
    roadOnly: unit.roadOnly,
    halted: unit.halted,
    pickedUp: unit.pickedUp,
    loaded: unit.loaded,
    unloaded: unit.unloaded,
    attacked: unit.attacked,
    defended: unit.defended,
  };
}

export function newComplex(id: ComplexId, grade: ComplexGrade, hex: Hex, side: Side | null): Complex {
  return {
    id,
    grade,
    hex,
    side,
    rp: 0,
    damage: 0,
    pendingDamage: 0,
    missiles: NO_MISSILES,
    bay: [],
    jobs: [],
    bp: 0,
    launches: 0,
    mayAttack: false,
    defended: false,
  };
}
