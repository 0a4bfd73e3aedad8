import {
  amount,
  code,
  flag,
  hex,
  list,
  optional,
  struct,
  union,
  type TypeOf,
} from '../../../../core/shape.ts';

/** A machine in the air is a `flyer`, and also a `vehicle` or a `robot`. */
export const TARGET_KINDS = ['any', 'trooper', 'vehicle', 'robot', 'flyer', 'building'] as const;
export type TargetKind = (typeof TARGET_KINDS)[number];

/** `weakest` and `toughest` go by mean Armor, and `costliest` by points. The nearer wins a tie. */
export const PICKS = ['nearest', 'farthest', 'weakest', 'toughest', 'costliest'] as const;
export type TargetPick = (typeof PICKS)[number];

const not = optional(flag);
const target = code(TARGET_KINDS);
const enemy = { pick: code(PICKS), target };
const distance = amount;
/** A design belongs to no map, so without a hex this is where the robot was set up. */
const post = optional(hex);

/** `not` turns any condition round. */
export const CONDITION_FIELDS = {
  enemyWithin: { not, target, distance },
  /** One of its weapons reaches that far, whatever lies between. */
  enemyInRange: { not, target },
  enemyInSight: { not, target },
  enemyPresent: { not, target },
  friendWithin: { not, distance },
  friendPresent: { not },
  /** A friend stands between it and the nearest enemy. */
  friendInLineOfFire: { not },
  /** Its Armor has been beaten at least this often. */
  damaged: { not, hits: amount },
  /** It has a weapon that works. */
  armed: { not },
  nearHex: { not, hex: post, distance },
  turnReached: { not, turn: amount },
} as const;

export const ACTION_FIELDS = {
  /** To the longest range at which all its weapons reach. */
  approach: enemy,
  /** To the next hex. */
  charge: enemy,
  /** Toward or away, until it is this far off. */
  keepDistance: { ...enemy, distance },
  flee: enemy,
  ram: enemy,
  /** Flies over the target and drops a bomb. */
  bomb: enemy,
  /** To within this distance of the nearest friend. */
  follow: { distance },
  /** To within this distance of the hex, and no further once there. */
  guard: { hex: post, distance },
  /** To the nearest friendly building, or else to where it was set up. */
  returnToBase: {},
  takeCover: {},
  stay: {},
  /** Every weapon that bears, at one target chosen among those in range. */
  fire: enemy,
  /** With hands, feet and close combat weapons, at one target chosen among those in the next hexes. */
  strike: enemy,
  holdFire: {},
} as const;

export const conditionShape = union('kind', CONDITION_FIELDS);
export const actionShape = union('kind', ACTION_FIELDS);
/** Every condition in `when` must hold, so a line with none always does. */
export const lineShape = struct({ when: list(conditionShape), action: actionShape });

export type Condition = TypeOf<typeof conditionShape>;
export type Action = TypeOf<typeof actionShape>;
export type ProgramLine = TypeOf<typeof lineShape>;

/** In each phase a Brain obeys the first line that holds and belongs to that phase. */
export type Program = readonly ProgramLine[];

export type ProgramPhase = 'move' | 'combat';

export const ACTION_PHASES: Readonly<Record<Action['kind'], ProgramPhase>> = {
  approach: 'move',
  charge: 'move',
  keepDistance: 'move',
  flee: 'move',
  ram: 'move',
  bomb: 'move',
  follow: 'move',
  guard: 'move',
  returnToBase: 'move',
  takeCover: 'move',
  stay: 'move',
  fire: 'combat',
  strike: 'combat',
  holdFire: 'combat',
};

/** The hexes that these parts of a program name. */
export const hexesIn = (parts: readonly (Action | Condition | undefined)[]): string[] =>
  parts.flatMap((part) => (part && 'hex' in part && part.hex !== undefined ? [part.hex] : []));
