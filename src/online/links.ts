import { fail, ok, type Result } from '../core/result.ts';
import { BAD_LINK } from './failures.ts';
import type { Pass } from './protocol.ts';

/** A link, taken apart. `server` is the address of the page. */
export interface Ticket extends Pass {
  readonly server: string;
}

/** The form of a game's id, of a token and of a request's id. */
export const TOKEN = /^[0-9a-z]{26}$/;

/** Has 130 random bits. `randomUUID` would not do, as plain http lacks it. */
export const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(26)), (byte) => (byte % 32).toString(32)).join('');

/** The token is in the fragment, which a browser sends to no server and to no link preview. */
export const fragmentOf = ({ game, token }: Pass): string => `#/online/${game}${token ? `/${token}` : ''}`;

/** The folder of a page's address, which every route is relative to. */
export const serverOf = (address: string): string => new URL('.', address).href;

export const isLoopback = (address: string): boolean =>
  URL.canParse(address) && /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(new URL(address).hostname);

export const linkOf = (ticket: Ticket): string => ticket.server + fragmentOf(ticket);

export function ticketOf(link: string): Result<Ticket> {
  if (!URL.canParse(link)) return fail(BAD_LINK);
  const { hash, protocol } = new URL(link);
  const [, game = '', token = null] = /^#\/online\/(\w+)(?:\/(\w+))?\/?$/.exec(hash) ?? [];
  const sound = /^https?:$/.test(protocol) && TOKEN.test(game) && (token === null || TOKEN.test(token));
  return sound ? ok({ server: serverOf(link), game, token }) : fail(BAD_LINK);
}
