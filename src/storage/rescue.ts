import type { Catalog } from '../core/catalog.ts';
import type { Game } from '../core/game.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { GameDetails, GameRecord } from '../match/record.ts';
import { soundPart, STAND_IN } from './decode.ts';
import { readRows } from './game-rows.ts';
import { UNAVAILABLE } from './games.ts';
import { isDetails } from './header.ts';
import { parseRow, type Rows } from './layout.ts';

function detailsIn(rows: Rows): GameDetails {
  const details = parseRow(rows.header)?.details;
  return isDetails(details) ? details : STAND_IN;
}

/** All that is stored of a damaged game, as near to a game file as it allows. What cannot be read is kept as text. */
export async function remainsOf(id: string): Promise<Result<string>> {
  const rows = await readRows(id);
  if (!rows) return fail(UNAVAILABLE);
  const start = parseRow(rows.start) ?? { scenario: rows.start };
  const entries = rows.entries.map((row) => parseRow(row) ?? row);
  return ok(JSON.stringify({ ...start, ...detailsIn(rows), entries }));
}

/** A damaged game up to its last sound order. */
export async function recoverable(
  games: Catalog,
  id: string,
): Promise<Result<{ game: Game; record: GameRecord }>> {
  const rows = await readRows(id);
  return rows ? soundPart(games, rows, detailsIn(rows)) : fail(UNAVAILABLE);
}
