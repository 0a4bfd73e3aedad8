import type { Catalog } from '../core/catalog.ts';
import { isObject } from '../core/data.ts';
import { frozen } from '../core/frozen.ts';
import type { Game } from '../core/game.ts';
import { latestVersion } from '../core/migrate.ts';
import { fail, ok, type Failure, type Result } from '../core/result.ts';
import type { AnyScenario } from '../core/rules.ts';
import { applyEntry, buildHistory, type Frame } from '../match/history.ts';
import { HOTSEAT, type Entry, type GameDetails, type GameRecord } from '../match/record.ts';
import { decodeHeader, isDetails } from './header.ts';
import { parseRow, type Header, type Rows } from './layout.ts';
import { gameFor, isVersioned, upgrade } from './upgrade.ts';

const damaged = (cause: string): Failure => ({
  code: 'damaged',
  message: `This saved game is damaged: ${cause}.`,
});

const NO_SCENARIO = damaged('its scenario cannot be read');

const isScenario = (data: unknown): data is AnyScenario =>
  isVersioned(data) && [data.id, data.name, data.briefing].every((text) => typeof text === 'string');

const isEvents = (data: unknown): boolean =>
  Array.isArray(data) && data.every((event) => isObject(event) && typeof event.type === 'string');

const isEntry = (data: unknown): data is Entry =>
  isObject(data) && isEvents(data.events) && (data.order === null || isObject(data.order));

/** What the records of all games have alike. The game's own rules check the rest, by applying it. */
const isRecord = (game: Game, data: unknown): data is GameRecord =>
  isVersioned(data) &&
  data.version === latestVersion(game.migrations) &&
  isScenario(data.scenario) &&
  Number.isSafeInteger(data.seed) &&
  isEvents(data.opening) &&
  Array.isArray(data.entries) &&
  data.entries.every(isEntry) &&
  isDetails(data);

/** The items before the first that is no entry. */
function leadingEntries(rows: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  for (const row of rows) {
    const entry = parseRow(row);
    if (!isEntry(entry)) break;
    entries.push(entry);
  }
  return entries;
}

/** How many of a record's entries the rules can apply, or null if they cannot even start it. */
function playableLength({ rules }: Game, record: GameRecord): number | null {
  let frame: Frame | undefined;
  let length = 0;
  try {
    frame = buildHistory(rules, { ...record, entries: [] }).at(0);
    for (const entry of record.entries) {
      applyEntry(rules, frame, entry);
      length++;
    }
  } catch {
    // The count stops at the entry that failed.
  }
  return frame ? length : null;
}

export const STAND_IN: GameDetails = { name: 'Recovered game', ...HOTSEAT };

interface SoundPart {
  readonly game: Game;
  readonly record: GameRecord;
  /** No entry was left out. */
  readonly whole: boolean;
}

/** A stored game at today's version, as far as its entries can be applied. */
export async function soundPart(
  games: Catalog,
  rows: Rows,
  details: GameDetails,
): Promise<Result<SoundPart>> {
  const start = parseRow(rows.start);
  if (!isVersioned(start)) return fail(NO_SCENARIO);
  const found = await gameFor(games, start.format);
  if (!found.ok) return found;
  const game = found.value;
  const stored = { ...start, ...details, entries: leadingEntries(rows.entries) };
  const upgraded = upgrade(game.migrations, stored);
  if (!upgraded.ok) return upgraded;
  const record = upgraded.value;
  if (!isRecord(game, record)) return fail(NO_SCENARIO);
  frozen(record.scenario);
  const length = playableLength(game, record);
  if (length === null) return fail(NO_SCENARIO);
  const whole = stored.entries.length === rows.entries.length && length === record.entries.length;
  return ok({ game, record: { ...record, entries: record.entries.slice(0, length) }, whole });
}

type Decoded = Result<SoundPart & { readonly header: Header }>;

/** Checks the header and the start, and whichever entries are given. */
export async function decodeRows(games: Catalog, rows: Rows): Promise<Decoded> {
  const header = decodeHeader(rows.header);
  const part = await soundPart(games, rows, header?.details ?? STAND_IN);
  if (!part.ok) return part;
  return header ? ok({ ...part.value, header }) : fail(damaged('its name and players cannot be read'));
}

export async function decodeGame(games: Catalog, rows: Rows): Promise<Decoded> {
  const decoded = await decodeRows(games, rows);
  if (!decoded.ok) return decoded;
  const { record, header, whole } = decoded.value;
  if (whole && rows.entries.length === header.length) return decoded;
  return fail(damaged(`only ${record.entries.length} of its ${header.length} orders can be read`));
}
