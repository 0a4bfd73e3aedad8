import type { Family } from '../../../files/versions.ts';
import { MIGRATIONS } from './migrations.ts';

export const FAMILY: Family = { id: 'salvage-wars', migrations: MIGRATIONS };
