import type { Side } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { Edge, MissileSupply, ProgrammedType, Programs, UnitType } from './pieces.ts';

/** What a new job is to do. `item` is the id of a chit or wreck in the bay. */
export type JobRequest =
  | { readonly kind: 'build'; readonly type: UnitType }
  | { readonly kind: 'process'; readonly item: string }
  | { readonly kind: 'missiles'; readonly missiles: MissileSupply };

interface OrderFields {
  placeChit: { hex: Hex };
  chooseEdge: { edge: Edge };
  purchase: { units: readonly UnitType[]; programs: Programs; missiles?: MissileSupply };
  placeBcpc: { hex: Hex };
  /** Places a BOPPER, or shifts one already placed. */
  deploy: { unit: string; hex: Hex };
  scrap: { unit: string };
  openJob: { complex: string; job: JobRequest; bp: number };
  payJob: { complex: string; job: string; bp: number };
  cancelJob: { complex: string; job: string };
  reprogram: { unitType: ProgrammedType; target: UnitType };
  /** `path` leaves out the hex that the unit is in. `tow` is a wreck that an SB takes as it passes. */
  move: { unit: string; path: readonly Hex[]; tow?: string };
  /** `chit` names a loose chit; without it the SB digs at the site. */
  pickUp: { unit: string; chit?: string };
  tow: { unit: string; wreck: string };
  dropWreck: { unit: string };
  unloadChit: { unit: string };
  loadRp: { unit: string; rp: number };
  unloadRp: { unit: string; rp: number };
  launch: { complex: string; target: string };
  /** `attackers` are BOPPERs, or one complex. */
  attack: { attackers: readonly string[]; target: string };
  endPhase: unknown;
  /** `side` lets the waiting side concede. */
  concede: { side?: Side };
}

export type OrderType = keyof OrderFields;

export type OrderOf<T extends OrderType> = { [K in T]: Readonly<{ type: K } & OrderFields[K]> }[T];

/** A decision of the active side. */
export type Order = OrderOf<OrderType>;
