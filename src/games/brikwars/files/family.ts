import type { Family } from '../../../files/versions.ts';

/** Files and stored data both pass through its migrations. */
export const FAMILY: Family = { id: 'brikwars', migrations: [] };
