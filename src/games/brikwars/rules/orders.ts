import {
  amount,
  code,
  hex,
  id,
  list,
  optional,
  union,
  type StructOf,
  type UnionShape,
} from '../../../core/shape.ts';
import { SIDES } from '../../../core/sides.ts';
import { actionShape, lineShape } from './design/program.ts';

export const PARTS = ['limb', 'weapon', 'driver', 'door'] as const;
export type Part = (typeof PARTS)[number];

export const AIM_FIELDS = {
  /** A model or a structure. */
  target: id,
  /** Which hex of a structure. Without it, the nearest that can be attacked. */
  hex: optional(hex),
  part: optional(code(PARTS)),
  /** Which limb or weapon, from 0. */
  index: optional(amount),
};

export type Aim = StructOf<typeof AIM_FIELDS>;

const model = id;
/** It leaves out the hex that the model is in. */
const path = list(hex);
/** An index into `DIRECTIONS`. Without it, a machine faces the way it went. */
const facing = optional(amount);
/** Places in the model's `arms`. */
const weapons = optional(list(amount));

/** Each order's fields. Its type, the `bad-order` refusal and the file's reader all follow from this table. */
export const ORDER_FIELDS = {
  /** Whoever takes an edge gives the other side the first turn. */
  choose: { take: code(['first', 'north', 'south']) },
  /** Places a model, or shifts one already placed. A trooper placed on a friendly carrier rides in it. */
  deploy: { model, hex, facing },
  /** Places all that are not placed yet. */
  autoDeploy: {},
  swap: { model, other: id },
  /** Ends a deployment, passes up the swap, or ends the Move or Combat phase once the Brains have had their turn. */
  endPhase: {},

  /** It stands up or gets out first, if it must. A trooper whose path ends on a friendly carrier boards it. */
  move: { model, path, facing },
  moveSquad: { squad: id, hex },
  jump: { model, hex, facing },
  /** The path ends on what it runs into. */
  ram: { model, path },
  /** On a hex that it has flown over in this turn. */
  bomb: { model, weapon: amount, hex },
  /** The troopers beside a flipped machine spend their move to turn it over. */
  turnOver: { model },
  /** A robot's crew drops a dead limb. It costs no move. */
  jettison: { model, limb: amount },

  /** Without `weapons`, every gun that bears; or, if none does, one weapon that can be thrown. */
  fire: { model, ...AIM_FIELDS, weapons },
  /** Without `weapons`, all its close combat weapons. A time bomb is used only if named. */
  fight: { model, ...AIM_FIELDS, weapons },
  /** Each member fires its guns, or fights if it is locked in close combat or has no gun that bears. */
  fireSquad: { squad: id, ...AIM_FIELDS },

  /** A Brain has its turn now, and not at the end of the phase. */
  obey: { model },
  /** `model` speaks. Without an action, it tells the robot to go back to its program. */
  instruct: { model, robot: id, action: optional(actionShape) },
  /** These three need a RoboHack Tool, and take the trooper's whole turn. Brains and lines count from 0. */
  eraseLines: { model, robot: id, brain: amount, lines: list(amount) },
  addLine: { model, robot: id, brain: amount, at: amount, line: lineShape },
  winOver: { model, robot: id },

  concede: { side: optional(code(SIDES)) },
};

export type OrderType = keyof typeof ORDER_FIELDS;

type Structs = { [T in OrderType]: StructOf<(typeof ORDER_FIELDS)[T]> };

/** An interface lets generic code see the fields that several orders share, which a mapped type hides. */
interface OrderFields extends Structs {}

export type OrderOf<T extends OrderType> = { [K in T]: Readonly<{ type: K } & OrderFields[K]> }[T];

/** A decision of the active side. */
export type Order = OrderOf<OrderType>;

export const ORDER_SHAPE: UnionShape<Order> = union('type', ORDER_FIELDS);
