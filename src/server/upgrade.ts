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

  read(rows: readonly StepRow[]): { row: StepRow; deed: Deed }[] {
    const read = rows.map((row) => ({ row, deed: JSON.parse(row.deed) as Deed }));
    for (const version of new Set(rows.map((row) => row.version))) {
      if (version === this.record.version) continue;
      const steps = read.filter(({ row }) => row.version === version);
      // A migration takes a whole game, so these steps' entries go through it in a record of their own.
      const old = steps.flatMap(({ deed }) => ('step' in deed ? deed.step.add : []));
      const then = { ...migrated(this.#game, this.#stored, version), version, entries: old };
      const entries = [...migrated(this.#game, then).entries];
      for (const each of steps) {
        const { deed } = each;
        if ('step' in deed)
          each.deed = { ...deed, step: { ...deed.step, add: entries.splice(0, deed.step.add.length) } };
      }
    }
    return read;
  }
}
