import type { Catalog } from '../core/catalog.ts';
import type { Game } from '../core/game.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { fitName } from '../files/limits.ts';
import { kinshipOf, turnJustEnded, type Kinship } from '../match/copies.ts';
import type { GameRecord } from '../match/record.ts';
import { CHANGED_MEANWHILE, listGames } from './game-list.ts';
import { createGame, openSavedGame, type SavedGame } from './games.ts';

/** What became of a game that came in a file. */
export interface Received {
  /** What the file was to the nearest game in the list. Only `unrelated` and `diverged` add a game. */
  readonly kinship: Kinship;
  /** The game in the list that now holds the file's play. */
  readonly id: string;
  readonly name: string;
}

/** The reader tidies a scenario, so a stored one is compared as a file would give it. */
export async function kinshipTo({ game, record: ours }: SavedGame, theirs: GameRecord): Promise<Kinship> {
  const formats = await game.formats();
  let { scenario } = ours;
  try {
    scenario = formats.scenario.read(scenario);
  } catch {
    // It is compared as it stands.
  }
  return kinshipOf(game.rules, { ...ours, scenario }, theirs);
}

/** The nearest comes first. A game that holds all of the file already is nearer than one that would have to change. */
const NEARNESS: readonly Kinship[] = ['same', 'earlier', 'later', 'diverged'];

async function nearestTo(
  games: Catalog,
  record: GameRecord,
): Promise<{ saved: SavedGame; kinship: Kinship } | undefined> {
  const kin = [];
  for (const { id, seed } of (await listGames(games)).games) {
    const saved = seed === record.seed && (await openSavedGame(games, id));
    if (saved && saved.ok) kin.push({ saved: saved.value, kinship: await kinshipTo(saved.value, record) });
  }
  const named = ({ record: { name } }: SavedGame): number => Number(name === record.name);
  return kin
    .filter(({ kinship }) => kinship !== 'unrelated')
    .sort(
      (one, other) =>
        NEARNESS.indexOf(one.kinship) - NEARNESS.indexOf(other.kinship) ||
        other.saved.record.entries.length - one.saved.record.entries.length ||
        named(other.saved) - named(one.saved),
    )[0];
}

/** Adds a later copy's play and players to a game. Its name and its screen stay as they are set here. */
export async function continueWith(saved: SavedGame, later: GameRecord): Promise<Result<Received>> {
  const { id, record, missedFrom } = saved;
  const { length } = record.entries;
  const entries = [...record.entries, ...later.entries.slice(length)];
  const result = await saved.amend(
    { ...record, players: later.players, entries },
    length,
    missedFrom ?? length,
  );
  return result === 'stale' ? fail(CHANGED_MEANWHILE) : ok({ kinship: 'later', id, name: record.name });
}

/** Stores a file's game as one of its own, whatever the list holds. */
export async function addApart(
  game: Game,
  record: GameRecord,
  suffix = '',
): Promise<Pick<Received, 'id' | 'name'>> {
  const name = fitName(record.name, suffix);
  const { id } = await createGame(
    game,
    { ...record, name },
    { missedFrom: turnJustEnded(game.rules, record) },
  );
  return { id, name };
}

/** Takes a game from a file into the list. No play that is stored already is ever lost. */
export async function receiveGame(games: Catalog, game: Game, record: GameRecord): Promise<Result<Received>> {
  const nearest = await nearestTo(games, record);
  if (!nearest) return ok({ kinship: 'unrelated', ...(await addApart(game, record)) });
  const { saved, kinship } = nearest;
  if (kinship === 'later') return continueWith(saved, record);
  if (kinship !== 'diverged') return ok({ kinship, id: saved.id, name: saved.record.name });
  return ok({
    kinship,
    ...(await addApart(game, record, record.name === saved.record.name ? ' (other copy)' : '')),
  });
}
