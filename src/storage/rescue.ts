import { fail, ok, type Result } from '../core/result.ts';
import type { SalvageRecord } from '../games/salvage-wars/files/record.ts';
import { HOTSEAT, type GameDetails } from '../match/record.ts';
import { readRows } from './database.ts';
import { decodeStart, isDetails, soundPart } from './decode.ts';
import { UNAVAILABLE } from './games.ts';
import { fieldsOf, type Header, type Rows } from './layout.ts';

const STAND_IN: GameDetails = { name: 'Recovered game', ...HOTSEAT };

function detailsIn(rows: Rows): GameDetails {
  const details = fieldsOf<Header>(rows.header)?.details;
  return isDetails(details) ? details : STAND_IN;
}

/** All that is stored of a damaged game, as near to a game file as it allows. What cannot be read is kept as text. */
export async function remainsOf(id: string): Promise<Result<string>> {
  const rows = await readRows(id).catch(() => null);
  if (!rows) return fail(UNAVAILABLE);
  const start = fieldsOf(rows.start) ?? { format: 'salvage-wars/game', version: 1, scenario: rows.start };
  const entries = rows.entries.map((row) => fieldsOf(row) ?? row);
  return ok(JSON.stringify({ ...start, ...detailsIn(rows), entries }));
}

/** A damaged game up to its last sound order. */
export async function recoverable(id: string): Promise<Result<SalvageRecord>> {
  const rows = await readRows(id).catch(() => null);
  if (!rows) return fail(UNAVAILABLE);
  const start = decodeStart(rows.start);
  return start.ok ? soundPart(start.value, detailsIn(rows), rows.entries) : start;
}
