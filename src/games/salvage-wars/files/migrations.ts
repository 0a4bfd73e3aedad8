import type { Migration } from '../../../core/migrate.ts';

/** Files and stored data both pass through these. */
export const MIGRATIONS: readonly Migration[] = [];
