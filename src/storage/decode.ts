import { frozen } from '../core/frozen.ts';
import { fail, ok, type Failure, type Result } from '../core/result.ts';
import { SIDES } from '../core/sides.ts';
import { historyOf, type SalvageEntry, type SalvageRecord } from '../games/salvage-wars/files/record.ts';
import { SALVAGE_RULES, type SalvageTypes } from '../games/salvage-wars/rules/contract.ts';
import type { GameState } from '../games/salvage-wars/rules/state.ts';
import { applyEntry, type Frame } from '../match/history.ts';
import type { GameDetails } from '../match/record.ts';
import { fieldsOf, type Header, type Rows, type Start } from './layout.ts';

const damaged = (cause: string): Failure => ({
  code: 'damaged',
  message: `This saved game is damaged: ${cause}.`,
});

export function isDetails(details: Partial<GameDetails> | undefined): details is GameDetails {
  const named = SIDES.every((side) => typeof details?.players?.[side]?.name === 'string');
  return named && typeof details?.name === 'string';
}

export function decodeHeader(row: string | undefined): Result<Header> {
  const header = fieldsOf<Header>(row);
  const sound =
    typeof header?.stamp === 'string' &&
    Number.isInteger(header.length) &&
    Number.isInteger(header.savedAt) &&
    Number.isInteger(header.glance?.turn) &&
    isDetails(header.details);
  return sound ? ok(header as Header) : fail(damaged('its name and players cannot be read'));
}

export function decodeStart(row: string | undefined): Result<Start> {
  const start = fieldsOf<Start>(row);
  if (Number(start?.version) > 1)
    return fail({
      code: 'newer',
      message: 'This game was saved by a newer version of Salvage Wars. Reload the page to update.',
    });
  const { scenario, seed, opening } = start ?? {};
  const sound =
    typeof scenario?.name === 'string' &&
    [scenario.map, scenario.ruleset, scenario.sides].every(Boolean) &&
    Number.isSafeInteger(seed) &&
    Array.isArray(opening);
  return sound ? ok(frozen(start as Start)) : fail(damaged('its scenario cannot be read'));
}

/** The game as far as its entries can be applied. */
export function soundPart(
  start: Start,
  details: GameDetails,
  rows: readonly string[],
): Result<SalvageRecord> {
  const entries: SalvageEntry[] = [];
  const record = { ...start, ...details, entries };
  let moment: Frame<SalvageTypes> | undefined;
  try {
    moment = historyOf(record).at(0);
    for (const row of rows) {
      const entry = JSON.parse(row) as SalvageEntry;
      applyEntry(SALVAGE_RULES, moment, entry);
      entries.push(entry);
    }
  } catch {
    if (!moment) return fail(damaged('its scenario cannot be read'));
  }
  return ok(record);
}

/** These rows were written by the game itself, so applying their events is check enough. */
export function decodeGame(rows: Rows): Result<{ record: SalvageRecord; stamp: string }> {
  const start = decodeStart(rows.start);
  if (!start.ok) return start;
  const header = decodeHeader(rows.header);
  if (!header.ok) return header;
  const { details, length, stamp } = header.value;
  const record = soundPart(start.value, details, rows.entries);
  if (!record.ok) return record;
  const sound = record.value.entries.length;
  if (sound !== length) return fail(damaged(`only ${sound} of its ${length} orders can be read`));
  return ok({ record: record.value, stamp });
}

export const lastStateOf = (record: SalvageRecord): GameState =>
  historyOf(record).at(record.entries.length).state;
