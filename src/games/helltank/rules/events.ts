import type { RollOff } from '../../../core/roll-off.ts';
import type { Side } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { Arrival, Mine, Reserve, Unit, UnitRef } from './pieces.ts';
import type { Round, WeaponKind } from './ruleset.ts';
import type { Edge } from './scenario.ts';
import type { DepotTank, Firer, Loss, Outcome, Pause } from './state.ts';

export const MODIFIER_CAUSES = ['cover', 'evading', 'streetFight', 'canal', 'sameHex'] as const;

/** Something that is added to the die. */
export interface Modifier {
  readonly cause: (typeof MODIFIER_CAUSES)[number];
  readonly value: number;
}

interface EventFields {
  DepotRolled: { side: Side; tanks: readonly DepotTank[] };
  /** `draws` counts the disabled weapons that were drawn for a depot's Helltanks. */
  ForceBought: { side: Side; units: readonly Reserve[]; draws: number };
  PhaseBegan: { phase: 'purchase' | 'deploy'; side: Side };
  /** Places a unit, or shifts one already placed. */
  Deployed: { unit: Unit };
  /** Any unit that found no hex is out of the game. */
  DeploymentDone: { side: Side; units: readonly Unit[] };
  MineLaid: { side: Side; round: Mine['round']; mine: Mine };
  MineLifted: { side: Side; hex: Hex };

  TurnBegan: { turn: number };
  /** `roll` is null on the turn when they come anyway. */
  ReinforcementsRolled: { side: Side; roll: number | null; bonus: number; called: boolean };
  InitiativeRolled: RollOff;
  /** That side executes next. */
  PlayPassed: { side: Side };
  ExecutionBegan: { side: Side; id: string };
  ExecutionEnded: { side: Side; id: string };
  /** A unit that has yet to enter has no hex, and no type. */
  Evaded: { unit: UnitRef; hex: Hex | null };

  /** `final` says that an enemy mine might have lain there. */
  Entered: { unit: Unit; edge: Edge; final: boolean };
  /** `ticks` is the unit's total for the turn. */
  Moved: { unit: UnitRef; from: Hex; path: readonly Hex[]; ticks: number; final: boolean };
  TurnedUp: { unit: Unit };
  ObjectiveTaken: { side: Side; hex: Hex; points: number };
  CanalCrossed: { side: Side; hex: Hex };
  /** With `back`, it is away on a recon, and may return. */
  Exited: { unit: UnitRef; hex: Hex; edge: Edge; recon: boolean; back: Arrival | null };
  /** `side` is whose execution it is. */
  Paused: { side: Side; pause: Pause };
  Resumed: { side: Side };

  /** `hex` is what it is aimed at, and null for a mine. `reveals` says that the weapon's kind was secret until now. */
  Fired: {
    unit: UnitRef;
    from: Hex;
    weapon: number;
    kind: WeaponKind;
    round: Round | null;
    hex: Hex | null;
    mode: 'fire' | 'opFire' | 'bonus';
    reveals: boolean;
  };
  /** `hex` is the one that it attacks. */
  MineFired: { side: Side; round: Mine['round']; from: Hex; hex: Hex };
  /** `needs` is the table's number, and `roll` is null where no die could change the result. */
  ShotResolved: {
    firer: Firer;
    target: UnitRef;
    hex: Hex;
    needs: number | null;
    modifiers: readonly Modifier[];
    roll: number | null;
    hit: boolean;
  };
  /** A hit on a Helltank. `rolls` has a die for each point, and the weapon's die after each that disables one. */
  Damaged: {
    unit: UnitRef;
    hex: Hex;
    points: number;
    rolls: readonly number[];
    disabled: readonly number[];
    critical: readonly number[] | null;
  };
  Destroyed: { loss: Loss; hex: Hex };

  GameEnded: { outcome: Outcome };
  /** Fresh dice, with `dice` to come first. No one sees it. */
  Reseeded: { seed: number; dice?: readonly number[] };
}

export type EventType = keyof EventFields;
export type EventOf<T extends EventType> = { [K in T]: Readonly<{ type: K } & EventFields[K]> }[T];

/** A plain fact, with its dice. Saved games hold these, so their fields are a file format. */
export type GameEvent = EventOf<EventType>;

/** An event as one viewer sees it. Units are masked as in a View, and other secrets are null. */
export type SeenEvent =
  | EventOf<Exclude<EventType, 'Reseeded'>>
  | { readonly type: 'ForceBought'; readonly side: Side; readonly units: null }
  | { readonly type: 'MineLaid'; readonly side: Side; readonly round: Mine['round']; readonly mine: null }
  | { readonly type: 'MineLifted'; readonly side: Side; readonly hex: null };
