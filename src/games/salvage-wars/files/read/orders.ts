import { code, list, optional, union, type Schema } from '../../../../files/schema.ts';
import { amount, hex, name as id, side } from '../../../../files/values.ts';
import type { JobRequest, Order } from '../../rules/orders.ts';
import { EDGES } from '../../rules/pieces.ts';
import { missileSupply, programmedType, programs, unitType } from './values.ts';

const job = union<JobRequest, 'kind'>('kind', {
  build: { type: unitType },
  process: { item: id },
  missiles: { missiles: missileSupply },
});

export const order: Schema<Order> = union<Order, 'type'>('type', {
  placeChit: { hex },
  chooseEdge: { edge: code(EDGES) },
  purchase: { units: list(unitType), programs, missiles: optional(missileSupply) },
  placeBcpc: { hex },
  deploy: { unit: id, hex },
  scrap: { unit: id },
  openJob: { complex: id, job, bp: amount },
  payJob: { complex: id, job: id, bp: amount },
  cancelJob: { complex: id, job: id },
  reprogram: { unitType: programmedType, target: unitType },
  move: { unit: id, path: list(hex), tow: optional(id) },
  pickUp: { unit: id, chit: optional(id) },
  tow: { unit: id, wreck: id },
  dropWreck: { unit: id },
  unloadChit: { unit: id },
  loadRp: { unit: id, rp: amount },
  unloadRp: { unit: id, rp: amount },
  launch: { complex: id, target: id },
  attack: { attackers: list(id), target: id },
  endPhase: {},
  concede: { side: optional(side) },
});
