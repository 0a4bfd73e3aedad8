import { once } from 'node:events';
import { createServer, ServerResponse, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { fail, ok, type Result } from '../core/result.ts';
import { PROTOCOL, ROUTES, type ServerInfo } from '../online/protocol.ts';
import { outageText } from './faults.ts';
import type { Online } from './online.ts';
import { addressForFriends, reachOf, type Reach } from './reach.ts';
import type { Settings } from './settings.ts';

const REOPEN_MS = 1000;

const STATUSES: Readonly<Record<string, number>> = {
  'no-game': 404,
  'too-large': 413,
  'too-fast': 429,
  'too-many-games': 429,
  'server-fault': 500,
  unavailable: 503,
};

export interface Host extends Reach {
  /** Opens the database if it is not open yet. After a failure, a later call tries again. */
  online(): Promise<Result<Online>>;
  close(): Promise<void>;
}

function reply(response: ServerResponse, result: Result<unknown>): void {
  const status = result.ok ? 200 : (STATUSES[result.error.code] ?? 400);
  const headers = {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  };
  response.writeHead(status, headers).end(JSON.stringify(result));
}

/** The fault itself may name paths and hosts, so only the log gets it. */
function whyNotOpen({ storage }: Settings, fault: unknown): string {
  if ('url' in storage) return 'its database cannot be opened';
  return /libsql/.test(outageText(fault))
    ? 'SQLite cannot be loaded on its system'
    : 'its data folder cannot be used';
}

function lazyOnline(settings: Settings): Pick<Host, 'online' | 'close'> {
  let opening: Promise<Result<Online>> | undefined;
  let logged = '';
  async function open(): Promise<Result<Online>> {
    try {
      return ok(await (await import('./online.ts')).openOnline(settings));
    } catch (fault) {
      const why = whyNotOpen(settings, fault);
      const line = `Online play is off, because ${why}. All else works. ${outageText(fault)}`;
      if (line !== logged) settings.log((logged = line));
      setTimeout(() => (opening = undefined), REOPEN_MS).unref();
      return fail({
        code: 'unavailable',
        message: `This server cannot referee games, because ${why}. Its log says more.`,
      });
    }
  }
  return {
    online: () => (opening ??= open()),
    async close() {
      const opened = await opening;
      opening = Promise.resolve(fail({ code: 'unavailable', message: 'The server is stopping.' }));
      if (opened?.ok) await opened.value.close();
    },
  };
}

/** Serves the page and online play on one port. It rejects if it cannot listen. */
export async function startHost(
  site: RequestListener,
  port: number,
  address: string,
  settings: Settings,
): Promise<Host> {
  const server = createServer().listen(port, address);
  await once(server, 'listening');
  const reach = reachOf(server.address() as AddressInfo, settings.publicUrl);
  const { online, close } = lazyOnline(settings);
  const routeOf = ({ url = '' }: IncomingMessage): string => url.slice(1).split('?')[0] ?? '';

  async function answer(route: string, request: IncomingMessage): Promise<Result<unknown>> {
    const opened = await online();
    if (!opened.ok) return opened;
    if (route === ROUTES.health) return opened.value.health();
    const forFriends = addressForFriends(reach, settings.publicUrl, request.headers.host);
    if (route !== ROUTES.info)
      return opened.value.call(route.slice(ROUTES.calls.length), request, forFriends);
    return ok<ServerInfo>({
      protocol: PROTOCOL,
      loopback: reach.loopback,
      address: forFriends,
      pushKey: opened.value.hub.push.publicKey,
    });
  }

  server.on('request', (request, response) => {
    const route = routeOf(request);
    if (route !== ROUTES.info && route !== ROUTES.health && !route.startsWith(ROUTES.calls))
      return site(request, response);
    void answer(route, request).then((result) => {
      request.resume();
      reply(response, result);
    });
  });
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    if (routeOf(request) === ROUTES.socket)
      return void online().then((opened) =>
        opened.ok ? opened.value.upgrade(request, stream, head) : stream.destroy(),
      );
    // Some clients offer HTTP/2 in this way, and expect a plain answer.
    const response = new ServerResponse(request);
    response.shouldKeepAlive = false;
    response.assignSocket(stream as Socket);
    response.on('finish', () => (stream as Socket).destroySoon());
    server.emit('request', request, response);
  });
  // A connection that cannot be accepted, as when too many are open, must not end the others.
  server.on('error', ({ message }) => settings.log(`A connection failed. ${message}`));

  return {
    ...reach,
    online,
    async close() {
      server.close();
      await close();
      server.closeAllConnections();
    },
  };
}
