import {
  amount,
  code,
  hex,
  id,
  list,
  optional,
  struct,
  union,
  type StructOf,
  type TypeOf,
  type UnionShape,
} from '../../../core/shape.ts';
import { SIDES } from '../../../core/sides.ts';
import { ROUNDS, UNIT_TYPES, WEAPON_KINDS } from './ruleset.ts';
import { EDGES } from './scenario.ts';

const unitType = code(UNIT_TYPES);
const edge = code(EDGES);
const weapons = list(code(WEAPON_KINDS));

/** `group` counts the side's groups from 0. Mounts with no weapon given take the type's first. */
const bought = struct({ type: unitType, group: optional(amount), weapons: optional(weapons) });
export type BoughtUnit = TypeOf<typeof bought>;

/** Each order's fields. Its type, the `bad-order` refusal and the file's reader all follow from this table. */
export const ORDER_FIELDS = {
  /** `edges` has one for each group that chooses, and `depot` the weapons of each Helltank that the side is given. */
  purchase: { units: list(bought), edges: optional(list(edge)), depot: optional(list(weapons)) },
  /** Places a unit, or shifts one already placed. */
  deploy: { unit: id, hex },
  layMine: { hex },
  liftMine: { hex },
  endDeployment: {},

  /** `path` leaves out the hex that the unit is in. For one that enters, it starts on the edge. */
  move: { unit: id, path: list(hex) },
  evade: { unit: id },
  /** A direct weapon takes a `target`, and a gun or launcher a `hex`. `triggers` are the types that set a Sleeper off. */
  fire: {
    unit: id,
    weapon: amount,
    target: optional(id),
    hex: optional(hex),
    round: optional(code(ROUNDS)),
    triggers: optional(list(unitType)),
  },
  /** Leaves the map. In a corner it must name its `edge`. */
  exit: { unit: id, edge: optional(edge) },
  done: { unit: id },

  /** The two replies to a pause. An empty list declines. */
  opFire: { shots: list(struct({ unit: id, weapon: amount })) },
  dodge: { units: list(id) },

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
