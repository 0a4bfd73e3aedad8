import type { IncomingMessage } from 'node:http';
import { ok, type Result } from '../core/result.ts';
import { answerCall } from './calls.ts';
import { Hub } from './hub.ts';
import type { Settings } from './settings.ts';
import { openSockets, type Sockets } from './sockets.ts';

export interface Online extends Sockets {
  readonly hub: Hub;
  call(name: string, request: IncomingMessage, forFriends: string | null): Promise<Result<unknown>>;
  /** Succeeds if the database answers. */
  health(): Promise<Result<null>>;
}

/** All of online play. The host loads this file only when it is first wanted. */
export async function openOnline(settings: Settings): Promise<Online> {
  const hub = await Hub.open(settings);
  const sockets = openSockets(hub);
  return {
    hub,
    upgrade: sockets.upgrade,
    call: (name, request, forFriends) => hub.guarded(() => answerCall(hub, name, request, forFriends)),
    health: () => hub.guarded(async () => (await hub.games.heads(['']), ok(null))),
    async close() {
      await sockets.close();
      await hub.close();
    },
  };
}
