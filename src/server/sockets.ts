import { createServer, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server, type Socket } from 'socket.io';
import { fail, ok, type Failure, type Result } from '../core/result.ts';
import { fieldOf } from '../files/schema.ts';
import { NOT_JOINED, OUTDATED, TOO_FAST } from '../online/failures.ts';
import { PROTOCOL, type RequestOf, type Requests } from '../online/protocol.ts';
import type { Hub } from './hub.ts';
import { accessOf } from './ledger.ts';
import { readMessage, REQUESTS } from './messages.ts';
import { addressOf, BYTES_IN_REQUEST } from './quotas.ts';
import { badRequest, CROWDED, NO_GAME, TOO_MANY_SOCKETS } from './refusals.ts';
import { Visit, type VisitRequests } from './visit.ts';

const HEARTBEAT_MS = 10_000;
/** How many requests one socket may have unanswered. */
const MOST_WAITING = 20;
/** How much may wait to be sent to a client that does not read. It can come back and catch up. */
const MOST_UNSENT = 4_000_000;

/** Serves one socket: a `join`, and then that visit's requests, one at a time. */
function serve(hub: Hub, socket: Socket, address: string): void {
  let visit: Visit | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  const end = (failure: Failure): void => void (socket.emit('ended', failure), socket.disconnect(true));

  async function join({ game, token, resume }: RequestOf<Requests['join']>): Promise<Result<unknown>> {
    const hold = await hub.rooms.hold(game);
    if (!hold) return fail(NO_GAME);
    try {
      const { room } = hold;
      const access = accessOf(room.ledger.locks, token);
      if (!access.ok) return access;
      if (resume && resume.version !== room.referee.record.version) return fail(OUTDATED);
      const formats = await room.game.formats();
      const side = access.value.role === 'player' ? access.value.side : null;
      if (!socket.connected) return fail(NOT_JOINED);
      if (hub.watched.count(game, side) >= (side ? hub.limits.socketsOfSeat : hub.limits.onlookers))
        return fail(CROWDED);
      const client = {
        address,
        end,
        update: (message: unknown) => void socket.emit('update', message),
        room: (message: unknown) => void socket.emit('room', message),
      };
      visit = new Visit(hub, room, formats, side, client, resume?.revision);
      socket.once('disconnect', () => (visit?.leave(), hold.release()));
      await hub.attempt(() => hub.watched.refresh([game]));
      return ok({ side });
    } finally {
      if (!visit) hold.release();
    }
  }

  async function ask<N extends keyof VisitRequests>(name: N, data: unknown): Promise<Result<unknown>> {
    const requests: VisitRequests | undefined = visit;
    const read = readMessage(REQUESTS[name], data);
    if (!requests) return fail(NOT_JOINED);
    return read.ok ? requests[name](read.value) : read;
  }

  async function answer(name: unknown, data: unknown): Promise<Result<unknown>> {
    if (typeof name !== 'string' || !Object.hasOwn(REQUESTS, name))
      return fail(badRequest('There is no such request.'));
    if (name !== 'join') return ask(name as keyof VisitRequests, data);
    if (fieldOf(data, 'protocol') !== PROTOCOL) return fail(OUTDATED);
    if (visit) return fail(badRequest('This connection has joined a game already.'));
    const read = readMessage(REQUESTS.join, data);
    return read.ok ? join(read.value) : read;
  }

  socket.onAny((name: unknown, data: unknown, acknowledge: unknown) => {
    const reply = (result: Result<unknown>): void => {
      if (typeof acknowledge === 'function') acknowledge(result);
    };
    if (waiting >= MOST_WAITING || !hub.requests.spend(address)) return reply(fail(TOO_FAST));
    waiting++;
    queue = queue.then(async () => {
      if (socket.connected) reply(await hub.guarded(() => answer(name, data)));
      waiting--;
    });
  });
  socket.conn.on('packetCreate', ({ data }: { data?: string }) => {
    if (waiting > 0) hub.requests.spend(address, (data?.length ?? 0) / BYTES_IN_REQUEST);
  });
  // Socket.IO emits a client's event by its name, and an `error` that no one hears would end the process.
  socket.on('error', () => {});
}

export interface Sockets {
  readonly upgrade: (request: IncomingMessage, stream: Duplex, head: Buffer) => void;
  close(): Promise<void>;
}

export function openSockets(hub: Hub): Sockets {
  // The host passes its upgrades on by hand, so this HTTP server never listens.
  const io = new Server(createServer(), {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: hub.limits.messageBytes,
    pingInterval: HEARTBEAT_MS,
    pingTimeout: HEARTBEAT_MS,
    connectTimeout: HEARTBEAT_MS,
  });
  const open = new Map<string, number>();
  const count = (address: string, change: number): number => {
    const now = (open.get(address) ?? 0) + change;
    if (now > 0) open.set(address, now);
    else open.delete(address);
    return now;
  };

  io.on('connection', (socket) => {
    const address = addressOf(socket.request, hub.proxies);
    if (count(address, 0) <= hub.limits.sockets) return serve(hub, socket, address);
    socket.emit('ended', TOO_MANY_SOCKETS);
    socket.disconnect(true);
  });
  io.engine.on('connection', (connection: Socket['conn']) => {
    const address = addressOf(connection.request, hub.proxies);
    let unsent = 0;
    count(address, 1);
    connection.once('close', () => count(address, -1));
    connection.on('drain', () => (unsent = 0));
    connection.on('packetCreate', ({ data }: { data?: string }) => {
      if (unsent > MOST_UNSENT) connection.request.socket.destroy();
      unsent += data?.length ?? 0;
    });
  });

  return {
    upgrade: (request, stream, head) =>
      io.engine.handleUpgrade(request as Parameters<typeof io.engine.handleUpgrade>[0], stream, head),
    close: () => io.close(),
  };
}
