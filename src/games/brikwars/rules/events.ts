import {
  amount,
  code,
  flag,
  hex,
  id,
  integer,
  list,
  optional,
  struct,
  union,
  type TypeOf,
} from '../../../core/shape.ts';
import { SIDES } from '../../../core/sides.ts';
import { damageShape } from './damage.ts';
import { actionShape, lineShape } from './design/program.ts';
import { LIMB_KER_POW, VEHICLE_KER_POW } from './ker-pow.ts';
import { AIM_FIELDS } from './orders.ts';
import { ENDINGS, PHASES } from './state.ts';

/** `formula` is as printed, such as `2d10+4`. A flat number has no faces. */
const roll = struct({ formula: id, faces: list(amount), total: integer });
export type Roll = TypeOf<typeof roll>;

const side = code(SIDES);
const model = id;
const result = code([...VEHICLE_KER_POW.lines, ...LIMB_KER_POW.lines].map((line) => line.id));
const bySides = struct({ rust: amount, cobalt: amount });
/** `handicap` is taken from the roll, and `first` holds the rolls that a Stupendous Feat replaced. */
const skillRoll = { first: optional(list(roll)), roll: optional(roll), handicap: optional(roll) };
const aim = { ...AIM_FIELDS, hex };

export const ATTACK_KINDS = ['shot', 'throw', 'bomb', 'blow', 'counter', 'parting', 'stray'] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

export const CAUSES = ['weapon', 'blast', 'collision', 'fall', 'recoil', 'flailing'] as const;
export type Cause = (typeof CAUSES)[number];

const EVENT_FIELDS = {
  InitiativeRolled: { rolls: list(bySides), winner: side },
  SidesChosen: { first: side, north: side },
  /** A Move phase begins that side's turn. */
  PhaseBegan: { turn: amount, side, phase: code(PHASES) },
  Deployed: {
    model,
    hex,
    facing: amount,
    aboard: optional(id),
    run: optional(amount),
    hits: optional(amount),
  },
  /** An army's building takes these hexes. */
  Built: { model, rooms: list(hex), walls: list(hex), height: amount },
  /** They found no room, and take no part. */
  LeftOut: { models: list(id) },

  /** An empty path is a turn on the spot. A jump's path is its one landing hex. */
  Moved: { model, from: hex, path: list(hex), facing: amount, straight: amount, jump: optional(flag) },
  StoodUp: { model },
  FellOver: { model },
  Boarded: { model, carrier: id },
  /** Its carrier cannot move after this. */
  GotOut: { model, carrier: id },
  /** It was knocked back, thrown clear, or came down to land. This is no move of its own. */
  Displaced: { model, from: hex, hex, cause: code(['knockBack', 'thrownClear', 'landing']) },
  /** The limb's loss follows, as damage. */
  Jettisoned: { model, limb: amount },
  TurnedOver: { model, by: list(id) },
  /** Without a `target` it ran into woods or a cliff. A gentle one came after too short a run, and does no harm. */
  Collided: {
    model,
    hex,
    target: optional(id),
    kind: code(['gentle', 'obstacle', 'trooper', 'headOn', 'side', 'rear']),
  },

  /** With no `roll` it hit of itself. A `stray` is a Brain's miss that strikes a friend. A bomb on bare ground names its bomber as the target. */
  Attacked: {
    model,
    weapon: amount,
    kind: code(ATTACK_KINDS),
    from: hex,
    ...aim,
    usage: integer,
    modifier: integer,
    ...skillRoll,
    hit: flag,
  },
  /** Close combat begins. Only troopers are `locked` by it. */
  Engaged: { model, target: id, locked: flag },
  DamageRolled: { ...aim, cause: code(CAUSES), damage: roll, armor: roll, harmed: flag },
  /** `result` is the id of a table's line. With a `limb`, the table is RV.3.3's. */
  KerPow: { model, limb: optional(amount), roll, margin: amount, result },
  /**
   * `fuse`: does a fallen explosive go off? `turns`: how long does a limb's trouble last? `balance`: does it stay on one leg?
   * `lance`: does its lance strike home?
   */
  Tested: { model, test: code(['fuse', 'turns', 'balance', 'lance']), ...skillRoll, passed: flag },
  KnockBackRolled: { model, damage: roll, armor: roll, inches: integer },
  Damaged: { model, damage: damageShape },
  WeaponLost: { model, weapon: amount, cause: code(['usedUp', 'fellOff', 'destroyed', 'broke']) },
  ShieldBroke: { model, shield: amount },
  BombSet: { model, weapon: amount, turn: amount, damage: id, on: optional(id), hex },
  BombWentOff: { model, weapon: amount },
  /** `reach` is the farthest that it can harm. */
  Exploded: { hex, damage: id, reach: amount, inAir: flag },
  DoorOpened: { structure: id },
  Breached: { structure: id, hex },
  Destroyed: { model, hex, cause: code(['killed', 'exploded', 'crashed', 'buried', 'flewOff']) },

  /** With no `line`, the action is a verbal instruction; with neither, no line held. */
  Obeyed: {
    model,
    brain: amount,
    phase: code(['move', 'combat']),
    line: optional(amount),
    action: optional(actionShape),
  },
  /** With no `by`, the instruction has been carried out. */
  Instructed: { model, by: optional(id), action: optional(actionShape) },
  Hacked: { model, by: id, brain: amount, program: list(lineShape) },
  WonOver: { model, by: id, side },

  GameEnded: { winner: optional(side), reason: code(ENDINGS), points: bySides },
};

export const EVENT_SHAPE = union('type', EVENT_FIELDS);

/** Every viewer sees these whole. */
export type SeenEvent = TypeOf<typeof EVENT_SHAPE>;

export type GameEvent = SeenEvent | { readonly type: 'Reseeded'; readonly seed: number };

export type EventType = GameEvent['type'];

export type EventOf<T extends EventType> = Extract<GameEvent, { type: T }>;

const facesIn = (rolls: readonly (Roll | undefined)[]): number =>
  rolls.reduce((dice, each) => dice + (each?.faces.length ?? 0), 0);

/** How many dice an event used up. */
export function diceIn(event: GameEvent): number {
  if (event.type === 'Attacked' || event.type === 'Tested')
    return facesIn([...(event.first ?? []), event.roll, event.handicap]);
  if (event.type === 'DamageRolled' || event.type === 'KnockBackRolled')
    return facesIn([event.damage, event.armor]);
  if (event.type === 'KerPow') return facesIn([event.roll]);
  return event.type === 'InitiativeRolled' ? event.rolls.length * 2 : 0;
}
