import { frozen } from '../../../../core/frozen.ts';
import { SIDES } from '../../../../core/sides.ts';
import { ReadFailure } from '../../../../files/read-failure.ts';
import {
  code,
  custom,
  each,
  list,
  nullable,
  optional,
  readWith,
  struct,
  table,
  union,
  type Fields,
} from '../../../../files/schema.ts';
import { complexId, flag, hex, missileSupply, name, seed, unitType } from '../../../../files/values.ts';
import { heading, migrated } from '../../../../files/versions.ts';
import type { Player } from '../../../../match/record.ts';
import { OPPONENTS } from '../../content/opponents.ts';
import type { Notes, QueuedJob, StandingOrder } from '../../rules/notes.ts';
import { COMPLEX_IDS } from '../../rules/pieces.ts';
import { faultsOf } from '../problems/problems.ts';
import type { SalvageEntry, SalvageRecord } from '../record.ts';
import { event } from './events.ts';
import { order } from './orders.ts';
import { readScenario } from './scenario.ts';
import { validateRecord } from './validate-record.ts';

const standingOrder = union<StandingOrder, 'kind'>('kind', {
  goTo: { hex },
  salvage: { hex: nullable(hex) },
  haul: { from: complexId, to: complexId },
  hunt: {},
  guard: { hex },
  goHome: { program: nullable(unitType) },
});

const queuedJob = union<QueuedJob, 'kind'>('kind', {
  build: { type: unitType },
  process: {},
  missiles: { missiles: missileSupply },
});

const notes = struct<Notes>({
  orders: table(name, standingOrder),
  queues: struct<Notes['queues']>(each(COMPLEX_IDS, optional(list(queuedJob)))),
});

/** A side that is listed with nothing would wipe its notes. */
const someNotes = struct<NonNullable<SalvageEntry['notes']>>(each(SIDES, optional(notes)));
const changedNotes = custom<NonNullable<SalvageEntry['notes']>>((value) =>
  Object.fromEntries(Object.entries(readWith(someNotes, value)).filter(([, kept]) => kept)),
);

const entry = struct<SalvageEntry>({
  order: nullable(order),
  events: list(event),
  joined: optional(custom((value) => readWith(flag, value) || undefined)),
  notes: optional(changedNotes),
});

const schema = struct<SalvageRecord>({
  ...(heading('game') as unknown as Fields<Pick<SalvageRecord, 'format' | 'version'>>),
  name,
  players: struct<SalvageRecord['players']>(
    each(
      SIDES,
      struct<Player>({ name, control: code<readonly string[]>(['human', ...OPPONENTS.map(({ id }) => id)]) }),
    ),
  ),
  screen: code(['shared', 'hidden']),
  scenario: custom(readScenario),
  seed,
  opening: list(event),
  entries: list(entry),
});

export function readGame(given: unknown): SalvageRecord {
  const record = readWith(schema, migrated('game', given));
  const [fault] = faultsOf(frozen(record.scenario));
  if (fault) throw new ReadFailure('unplayable', fault.message, { path: ['scenario', ...fault.path] });
  validateRecord(record);
  return record;
}
