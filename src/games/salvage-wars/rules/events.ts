import type { Side } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import type {
  Chit,
  ComplexGrade,
  ComplexId,
  Grade,
  Missile,
  MissileKind,
  MissileSupply,
  ProgrammedType,
  Programs,
  Salvage,
  UnitRef,
  UnitType,
  Work,
  Wreck,
} from './pieces.ts';
import type { CombatResult } from './ruleset.ts';
import type { Force, Outcome, Phase } from './state.ts';

/** One party to an attack, as it stood then. */
export interface Combatant {
  readonly id: string;
  readonly side: Side | null;
  readonly type: UnitType | 'complex' | MissileKind;
  readonly hex: Hex;
}

/** Where something was put down. With `bay`, it went into that complex for good. */
interface Spot {
  hex: Hex;
  bay: ComplexId | null;
}

interface AtComplex {
  side: Side;
  complex: ComplexId;
}

interface EventFields {
  RolledOff: { purpose: 'chits' | 'first'; rolls: readonly Readonly<Record<Side, number>>[]; winner: Side };
  ChitDrawn: { side: Side; grade: Grade };
  ChitPlaced: { side: Side; hex: Hex; grade: Grade };
  EdgeChosen: { side: Side; north: Side };
  ForceBought: { side: Side; force: Force; programs: Programs };
  ForcesRevealed: { forces: Readonly<Record<Side, Force>>; units: readonly UnitRef[] };
  BcpcPlaced: { side: Side; grade: ComplexGrade; hex: Hex; rp: number; missiles: MissileSupply };
  NeutralPlaced: { hex: Hex };
  Deployed: { unit: UnitRef; hex: Hex };
  PlayPassed: { side: Side };
  PhaseBegan: { phase: Phase };
  TurnBegan: {
    turn: number;
    side: Side;
    complexes: readonly { readonly id: ComplexId; readonly bp: number; readonly launches: number }[];
  };
  /** `rp` is the total for these hexes. */
  ScrapyardsPaid: AtComplex & { hexes: readonly Hex[]; rp: number };
  Rearmed: { unit: UnitRef; hex: Hex };
  JobOpened: AtComplex & { job: string; work: Work };
  JobPaid: AtComplex & { job: string; work: Work; bp: number; rp: number };
  JobCancelled: AtComplex & { job: string; work: Work; rp: number };
  Built: AtComplex & { job: string; unit: UnitRef; hex: Hex };
  MissilesMade: AtComplex & { job: string; missiles: MissileSupply };
  Processed: AtComplex & { job: string; item: Salvage; roll: number; rp: number };
  Reprogrammed: { side: Side; unitType: ProgrammedType; target: UnitType };
  ProgramRevealed: { side: Side; unitType: ProgrammedType; target: UnitType };
  /** `mpSpent`, `roadOnly` and `halted` are the unit's totals for the turn. */
  Moved: {
    unit: UnitRef;
    from: Hex;
    path: readonly Hex[];
    mpSpent: number;
    roadOnly: boolean;
    halted: boolean;
  };
  PickedUp: { unit: UnitRef; hex: Hex; chit: Chit; loose: boolean };
  /** `to` may be the same letter; null means played out. */
  SiteDepleted: { side: Side; hex: Hex; roll: number; from: Grade; to: Grade | null };
  Towed: { unit: UnitRef; hex: Hex; wreck: Wreck };
  PutDown: Spot & { unit: UnitRef; item: Salvage };
  RpLoaded: { unit: UnitRef; complex: ComplexId; rp: number };
  RpUnloaded: { unit: UnitRef; complex: ComplexId; rp: number };
  /** `built` says that it came out of the complex's supply. */
  MissileLaunched: { missile: Missile; target: Combatant; built: boolean };
  MissileFlew: { missile: Missile; path: readonly Hex[] };
  MissileLost: { missile: Missile; reason: 'gone' | 'inside' | 'range' | 'odds' };
  /** `column` is an index into the ruleset's combat columns. */
  Attacked: {
    side: Side;
    by: 'boppers' | 'complex' | 'missile';
    attackers: readonly Combatant[];
    target: Combatant;
    attack: number;
    defence: number;
    column: number;
    roll: number;
    result: CombatResult;
  };
  Spent: { unit: UnitRef };
  Retreated: { unit: UnitRef; from: Hex; to: Hex };
  /** `rp` is what it carried, which is lost. */
  Destroyed: Spot & {
    unit: UnitRef;
    cause: 'combat' | 'cornered' | 'scrapped' | 'captured';
    wreck: Wreck;
    rp: number;
  };
  Damaged: { side: Side; complex: ComplexId; hex: Hex; damage: number };
  /** `damage` is the new total. */
  DamageRecorded: AtComplex & { damage: number };
  Captured: AtComplex & { hex: Hex; from: Side | null };
  GameEnded: { outcome: Outcome };
  /** A branch's fresh dice. No one sees it. */
  Reseeded: { seed: number };
}

export type EventType = keyof EventFields;

export type EventOf<T extends EventType> = { [K in T]: Readonly<{ type: K } & EventFields[K]> }[T];

/** A plain fact, with its dice. Saved games hold these, so their fields are a file format. */
export type GameEvent = EventOf<EventType>;

/** An event as one viewer sees it: secret fields are null. */
export type SeenEvent =
  | EventOf<Exclude<EventType, 'Reseeded'>>
  | { readonly type: 'ForceBought'; readonly side: Side; readonly force: null; readonly programs: null }
  | {
      readonly type: 'Reprogrammed';
      readonly side: Side;
      readonly unitType: ProgrammedType;
      readonly target: null;
    };
