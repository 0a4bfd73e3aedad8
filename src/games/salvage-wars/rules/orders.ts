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
} from '../../../core/shape.ts';
import { SIDES } from '../../../core/sides.ts';
import { byProgram, EDGES, PROGRAMMED_TYPES, UNIT_TYPES } from './pieces.ts';

const unitType = code(UNIT_TYPES);
const missiles = struct({ ground: amount, air: amount });

const job = union('kind', {
  build: { type: unitType },
  /** `item` is the id of a chit or wreck in the bay. */
  process: { item: id },
  missiles: { missiles },
});

/** What a new job is to do. */
export type JobRequest = TypeOf<typeof job>;

/** Each order's fields. Its type, the `bad-order` refusal and the file's reader all follow from this table. */
export const ORDER_FIELDS = {
  placeChit: { hex },
  chooseEdge: { edge: code(EDGES) },
  purchase: {
    units: list(unitType),
    programs: struct(byProgram(() => unitType)),
    missiles: optional(missiles),
  },
  placeBcpc: { hex },
  /** Places a BOPPER, or shifts one already placed. */
  deploy: { unit: id, hex },
  scrap: { unit: id },
  openJob: { complex: id, job, bp: amount },
  payJob: { complex: id, job: id, bp: amount },
  cancelJob: { complex: id, job: id },
  reprogram: { unitType: code(PROGRAMMED_TYPES), target: unitType },
  /** `path` leaves out the hex that the unit is in. `tow` is a wreck that an SB takes as it passes. */
  move: { unit: id, path: list(hex), tow: optional(id) },
  /** `chit` names a loose chit; without it the SB digs at the site. */
  pickUp: { unit: id, chit: optional(id) },
  tow: { unit: id, wreck: id },
  dropWreck: { unit: id },
  unloadChit: { unit: id },
  loadRp: { unit: id, rp: amount },
  unloadRp: { unit: id, rp: amount },
  launch: { complex: id, target: id },
  /** `attackers` are BOPPERs, or one complex. */
  attack: { attackers: list(id), target: id },
  endPhase: {},
  /** `side` lets the waiting side concede. */
  concede: { side: optional(code(SIDES)) },
};

export type OrderType = keyof typeof ORDER_FIELDS;

type Structs = { [T in OrderType]: StructOf<(typeof ORDER_FIELDS)[T]> };

/** An interface lets generic code see the fields that several orders share, which a mapped type hides. */
interface OrderFields extends Structs {}

export type OrderOf<T extends OrderType> = { [K in T]: Readonly<{ type: K } & OrderFields[K]> }[T];

/** A decision of the active side. */
export type Order = OrderOf<OrderType>;
