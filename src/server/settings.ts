import type { Catalog } from '../core/catalog.ts';
import type { OnlineLimits } from '../online/limits.ts';

export interface Settings {
  /** No game's code loads before online play is wanted. */
  readonly catalog: () => Promise<Catalog>;
  /** A folder for SQLite, or the URL of a PostgreSQL database. */
  readonly storage: { readonly folder: string } | { readonly url: string };
  readonly publicUrl?: string | undefined;
  /** How many proxies stand before the server. */
  readonly proxies?: number;
  readonly log: (line: string) => void;

  /** The rest are for tests. */
  readonly now?: () => number;
  readonly freshSeed?: () => number;
  readonly limits?: Partial<OnlineLimits>;
  readonly mayPushTo?: (endpoint: URL) => boolean;
  readonly sweepMs?: number;
}
