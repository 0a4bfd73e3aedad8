import { latestVersion } from '../../../src/core/migrate.ts';
import { SALVAGE_WARS } from '../../../src/games/salvage-wars/game.ts';

const version = latestVersion(SALVAGE_WARS.migrations) + 1;

const marked = (record) => ({
  ...record,
  version,
  scenario: { ...record.scenario, version },
  entries: record.entries.map((entry) => ({ ...entry, migrated: true })),
});

/** The games of a release to come, whose one new migration marks each entry that passes through it. */
export const NEXT_GAMES = {
  [SALVAGE_WARS.id]: async () => ({ ...SALVAGE_WARS, migrations: [...SALVAGE_WARS.migrations, marked] }),
};
