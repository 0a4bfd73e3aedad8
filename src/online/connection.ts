import { io, type Socket } from 'socket.io-client';
import { fail, type Failure, type Result } from '../core/result.ts';
import { byteLength } from '../files/limits.ts';
import { isPassing, tooLarge, UNAVAILABLE, UNREACHABLE } from './failures.ts';
import { ONLINE_LIMITS } from './limits.ts';
import { ROUTES, type Events, type RequestOf, type Requests } from './protocol.ts';

const RETRY_MS = 500;
const PING_MS = 3000;
/** What Socket.IO wraps a request in. */
const ENVELOPE_BYTES = 100;

const CLOSED: Failure = {
  code: 'closed',
  message: 'The game was closed before the server answered. Open it again to see whether that was done.',
};

type Answer<N extends keyof Requests> = Result<ReturnType<Requests[N]>>;

interface Owner extends Pick<Events, 'update' | 'room'> {
  joinRequest(): RequestOf<Requests['join']>;
  /** `online` or `ended` has changed. */
  changed(): void;
}

/** A socket that joins its game again whenever it is lost, and repeats each request, in turn, until it is answered. */
export class Connection {
  /** The first attempt is not repeated, so that a caller can say what is wrong. */
  readonly opened: Promise<Answer<'join'>>;
  online = false;
  ended: Failure | null = null;
  readonly #socket: Socket;
  readonly #owner: Owner;
  #queue: Promise<unknown> = Promise.resolve();
  #resume = (): void => {};

  constructor(server: string, owner: Owner) {
    const { origin, pathname } = new URL(ROUTES.socket, server);
    const socket = io(origin, {
      path: pathname,
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 250,
      reconnectionDelayMax: 3000,
    });
    this.#socket = socket;
    this.#owner = owner;
    socket.on('update', owner.update).on('room', owner.room);
    socket.on('ended', (failure: Failure) => this.close(failure));
    socket.on('disconnect', () => this.#setOnline(false));
    this.opened = new Promise((resolve) => {
      socket.once('connect_error', () => resolve(fail(UNREACHABLE)));
      socket.on('connect', () => void this.#join().then(resolve));
    });
  }

  /** `request` is called each time that it is sent, and `answered` before the next request is. */
  ask<N extends keyof Requests>(
    name: N,
    request: () => RequestOf<Requests[N]>,
    answered?: (answer: Answer<N>) => void,
  ): Promise<Answer<N>> {
    const done = this.#queue.then(async () => {
      const answer = await this.#insist(name, request);
      answered?.(answer);
      return answer;
    });
    this.#queue = done.catch(() => null);
    return done;
  }

  /** A socket can die unnoticed while a device sleeps. This finds out at once, and does not wait for the heartbeat. */
  wake(): void {
    const redial = (): void => {
      if (!this.ended) this.#socket.disconnect().connect();
    };
    if (this.#socket.connected) this.#socket.timeout(PING_MS).emitWithAck('ping', null).catch(redial);
    else redial();
  }

  close(why = CLOSED): void {
    this.ended ??= why;
    this.#socket.disconnect();
    this.#setOnline(false);
  }

  async #join(): Promise<Answer<'join'>> {
    const { engine } = this.#socket.io;
    const joined = await this.#emit('join', this.#owner.joinRequest());
    if (joined.ok) this.#setOnline(this.#socket.connected);
    else if (!isPassing(joined.error)) this.close(joined.error);
    else setTimeout(() => engine.close(), RETRY_MS);
    return this.ended ? fail(this.ended) : joined;
  }

  async #insist<N extends keyof Requests>(
    name: N,
    request: () => RequestOf<Requests[N]>,
  ): Promise<Answer<N>> {
    const { messageBytes } = ONLINE_LIMITS;
    // The server drops a socket that sends too much, and this would then send it again for ever.
    if (byteLength(JSON.stringify(request())) + ENVELOPE_BYTES > messageBytes)
      return fail(tooLarge('A message to the server', messageBytes));
    for (;;) {
      while (!this.online && !this.ended) await new Promise<void>((resolve) => (this.#resume = resolve));
      if (this.ended) return fail(this.ended);
      const answer = await this.#emit(name, request());
      if (answer.ok || !isPassing(answer.error)) return answer;
      // Another process behind the same address may be in better health.
      if (answer.error.code === UNAVAILABLE.code) this.#socket.io.engine.close();
      if (this.online) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  #emit<N extends keyof Requests>(name: N, request: RequestOf<Requests[N]>): Promise<Answer<N>> {
    return this.#socket.emitWithAck(name as string, request).catch(() => fail(UNREACHABLE));
  }

  #setOnline(online: boolean): void {
    this.online = online;
    this.#resume();
    this.#owner.changed();
  }
}
