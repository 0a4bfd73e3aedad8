import type { IncomingMessage } from 'node:http';
import { LRUCache } from 'lru-cache';

/** This many bytes, asked for or sent, count as one more request. */
export const BYTES_IN_REQUEST = 20_000;

/** Each proxy adds its caller to X-Forwarded-For. Whatever comes before those is the client's own claim. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const callers = [...String(headers['x-forwarded-for'] ?? '').split(','), socket.remoteAddress ?? ''];
  return callers.at(-1 - proxies)?.trim() || (socket.remoteAddress ?? '');
}

/** How much each address may spend in a period. */
export class Quota {
  readonly #most: number;
  readonly #periodMs: number;
  readonly #now: () => number;
  readonly #periods = new LRUCache<string, { readonly until: number; spent: number }>({ max: 20_000 });

  constructor(most: number, periodMs: number, now: () => number) {
    this.#most = most;
    this.#periodMs = periodMs;
    this.#now = now;
  }

  /** Says whether the address had anything left. The last request of a period may overdraw it. */
  spend(address: string, amount = 1): boolean {
    const now = this.#now();
    let period = this.#periods.get(address);
    if (!period || now >= period.until)
      this.#periods.set(address, (period = { until: now + this.#periodMs, spent: 0 }));
    if (period.spent >= this.#most) return false;
    period.spent += amount;
    return true;
  }
}
