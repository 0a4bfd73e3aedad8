import type { Path } from '../../../../core/data.ts';
import {
  each,
  list,
  nullable,
  optional,
  struct,
  table,
  union,
  type Schema,
} from '../../../../files/schema.ts';
import { flag, hex, name, number } from '../../../../files/values.ts';
import { gridOf } from '../../../../hex/grid.ts';
import type { Notes, QueuedJob, StandingOrder } from '../../rules/notes.ts';
import { COMPLEX_IDS } from '../../rules/pieces.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { complexId, missileSupply, programs, unitType } from './values.ts';

const standingOrder = union<StandingOrder, 'kind'>('kind', {
  goTo: { hex },
  salvage: { hex: nullable(hex) },
  haul: { from: complexId, to: complexId },
  hunt: { leastOdds: optional(number) },
  guard: { hex, leastOdds: optional(number) },
  goHome: { program: nullable(unitType) },
});

const queuedJob = union<QueuedJob, 'kind'>('kind', {
  build: { type: unitType, repeat: optional(flag) },
  process: {},
  missiles: { missiles: missileSupply },
});

export const notes: Schema<Notes> = struct<Notes>({
  orders: table(name, standingOrder),
  queues: struct<Notes['queues']>(each(COMPLEX_IDS, optional(list(queuedJob)))),
  basket: optional(
    struct<NonNullable<Notes['basket']>>({
      units: list(unitType),
      programs,
      missiles: optional(missileSupply),
    }),
  ),
});

export function notesFault({ orders }: Notes, { map }: Scenario): { reason: string; path: Path } | null {
  for (const [id, order] of Object.entries(orders)) {
    if ('hex' in order && order.hex !== null && !gridOf(map).byHex.has(order.hex))
      return { reason: `hex ${order.hex} is not on the map`, path: ['orders', id, 'hex'] };
  }
  return null;
}
