import { LRUCache } from 'lru-cache';
import type { Game } from '../core/game.ts';
import { latestVersion, migrate } from '../core/migrate.ts';
import type { AnyScenario } from '../core/rules.ts';
import type { GameRecord } from '../match/record.ts';
import { hashOf } from './secrets.ts';
import type { Deed, StepRow } from './database/rows.ts';

/** What is worked out from a map is cached by its identity, so games on one scenario should hold one object. */
const scenarios = new LRUCache<string, AnyScenario, AnyScenario>({
  max: 50,
  memoMethod: (_hash, _stale, { context }) => context,
});

export const shared = (scenario: AnyScenario): AnyScenario =>
  scenarios.memo(hashOf(JSON.stringify(scenario)), { context: scenario });

function migrated({ migrations }: Game, record: GameRecord, to = latestVersion(migrations)): GameRecord {
  if (record.version > to)
    throw new Error(`A game is stored in version ${record.version}, by a newer release.`);
  return migrate(migrations.slice(0, to - 1), 'game', record.version, record) as GameRecord;
}

/** Reads one game's rows in today's version. They are never rewritten, so each has the version that wrote it. */
export class RowReader {
  readonly record: GameRecord;
  readonly #game: Game;
  readonly #stored: GameRecord;

  constructor(game: Game, stored: GameRecord) {
    const record = migrated(game, stored);
    this.record = { ...record, scenario: shared(record.scenario) };
    this.#game = game;
    this.#stored = record === stored ? this.record : stored;
  }

  /** A migration takes a whole game, so an older step's entries go through it in a record of their own. */
  deedOf({ deed: text, version }: StepRow): Deed {
    const deed = JSON.parse(text) as Deed;
    if (version === this.record.version || !('step' in deed)) return deed;
    const then = { ...migrated(this.#game, this.#stored, version), version, entries: deed.step.add };
    return { ...deed, step: { ...deed.step, add: migrated(this.#game, then).entries } };
  }
}
