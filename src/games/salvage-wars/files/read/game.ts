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
} from '../../../../files/schema.ts';
import { complexId, flag, hex, missileSupply, name, seed, unitType } from '../../../../files/values.ts';
import { heading, migrated } from '../../../../files/versions.ts';
import { LEVELS, type Entry, type GameRecord, type Player } from '../../../../match/record.ts';
import type { Notes, QueuedJob, StandingOrder } from '../../rules/notes.ts';
import { COMPLEX_IDS } from '../../rules/pieces.ts';
import { faultsOf } from '../problems/problems.ts';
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
const someNotes = struct<NonNullable<Entry['notes']>>(each(SIDES, optional(notes)));
const changedNotes = custom<NonNullable<Entry['notes']>>((value) =>
  Object.fromEntries(Object.entries(readWith(someNotes, value)).filter(([, kept]) => kept)),
);

const entry = struct<Entry>({
  order: nullable(order),
  events: list(event),
  joined: optional(custom((value) => readWith(flag, value) || undefined)),
  notes: optional(changedNotes),
});

const schema = struct<GameRecord>({
  ...heading('game'),
  name,
  players: struct<GameRecord['players']>(
    each(SIDES, struct<Player>({ name, control: code(['human', ...LEVELS]) })),
  ),
  screen: code(['shared', 'hidden']),
  scenario: custom(readScenario),
  seed,
  opening: list(event),
  entries: list(entry),
});

export function readGame(given: unknown): GameRecord {
  const record = readWith(schema, migrated('game', given));
  const [fault] = faultsOf(frozen(record.scenario));
  if (fault) throw new ReadFailure('unplayable', fault.message, { path: ['scenario', ...fault.path] });
  validateRecord(record);
  return record;
}
