import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '../online/links.ts';

/** Who can open the server's page, and where. */
export interface Reach {
  /** For a browser on this machine. */
  readonly local: string;
  readonly loopback: boolean;
  /** For a friend, if there is an address that one could open. */
  readonly address: string | null;
}

const lanAddress = (): string | undefined =>
  Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === 'IPv4' && !each.internal)?.address;

export function reachOf({ address, port }: AddressInfo, publicUrl?: string): Reach {
  const urlOf = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  const everywhere = address === '0.0.0.0' || address === '::';
  const shared = everywhere ? lanAddress() : isLoopback(urlOf(address)) ? undefined : address;
  const forFriends = publicUrl ?? (shared ? urlOf(shared) : null);
  return {
    local: urlOf(everywhere ? '127.0.0.1' : address),
    loopback: forFriends === null,
    address: forFriends,
  };
}

/** A caller that came by a name other than loopback knows a better address than the server can guess. */
export const addressForFriends = (
  { address }: Reach,
  publicUrl: string | undefined,
  host = '',
): string | null => publicUrl ?? (isLoopback(`http://${host}/`) ? address : null);
