import { loadFrom, type Catalog } from '../core/catalog.ts';
import { known } from '../core/known.ts';
import { latestVersion } from '../core/migrate.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';
import { NO_MOMENT, type Command } from '../match/match.ts';
import type { CommandMessage, UpdateMessage } from '../match/protocol.ts';
import type { GameRecord } from '../match/record.ts';
import { RemoteMatch } from '../match/remote-match.ts';
import { Connection } from './connection.ts';
import { OUTDATED } from './failures.ts';
import { ONLINE_LIMITS } from './limits.ts';
import { linkOf, newToken, type Ticket } from './links.ts';
import type { OnlineMatch, OnlineSnapshot, Room } from './online-match.ts';
import { PROTOCOL, type PushAddress, type RoomMessage } from './protocol.ts';
import { unpackViews } from './view-pages.ts';

function roomAfter(last: Room | null, { now, deadline, chat, ...facts }: RoomMessage): Room {
  const earlier = last?.chat.filter(({ number }) => number < (chat[0]?.number ?? Infinity)) ?? [];
  return {
    ...facts,
    deadline: deadline && deadline - now + Date.now(),
    chat: [...earlier, ...chat].slice(-ONLINE_LIMITS.chatLines),
  };
}

/** The server refuses the extra fields that `act` ignores. It also says what is wrong with an order that is no order. */
function bare(rules: Rules, command: Command): Command {
  try {
    return command.type === 'orders'
      ? { ...command, orders: command.orders.map((order) => rules.bareOrder(order)) }
      : command;
  } catch {
    return command;
  }
}

class SocketMatch implements OnlineMatch {
  readonly ticket: Ticket;
  readonly link: string;
  side: Side | null = null;
  readonly #connection: Connection;
  readonly #listeners = new Set<() => void>();
  /** The updates that arrive while the game's rules are loading. */
  readonly #early: UpdateMessage[] = [];
  #remote: RemoteMatch | undefined;
  #room: Room | null = null;
  #snapshot: OnlineSnapshot | undefined;
  #sending = 0;
  /** The revision that the last stored command from here led to. */
  #ownRevision = 0;

  constructor(ticket: Ticket) {
    const { server, game, token } = ticket;
    this.ticket = ticket;
    this.link = linkOf(ticket);
    this.#connection = new Connection(server, {
      joinRequest: () => {
        const seen = this.#snapshot;
        const resume = seen && { revision: seen.revision, version: seen.view.scenario.version };
        return { protocol: PROTOCOL, game, token, resume };
      },
      update: (message) => {
        if (this.#remote) this.#remote.receive(message);
        else this.#early.push(message);
        this.#publish();
      },
      room: (message) => {
        this.#room = roomAfter(this.#room, message);
        this.#publish();
      },
      changed: () => this.#publish(),
    });
  }

  async open(games: Catalog): Promise<Result<null>> {
    const joined = await this.#connection.opened;
    if (!joined.ok) return joined;
    const { format, version } = known(this.#early[0]?.scenario, 'scenario');
    const game = await loadFrom(games, format);
    if (!game || latestVersion(game.migrations) !== version) return fail(OUTDATED);
    this.side = joined.value.side;
    this.#remote = this.#follow(game.rules);
    this.#publish();
    return ok(null);
  }

  getSnapshot(): OnlineSnapshot {
    return known(this.#snapshot, 'snapshot');
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  send(command: Command): Promise<Result<null>> {
    return known(this.#remote, 'match').send(command);
  }

  viewAt(logLength: number): Promise<Result<GameTypes['view']>> {
    return known(this.#remote, 'match').viewAt(logLength);
  }

  record(): Promise<Result<GameRecord>> {
    return this.#connection.ask('record', () => null);
  }

  say(text: string): Promise<Result<null>> {
    const id = newToken();
    return this.#connection.ask('chat', () => ({ id, text }));
  }

  resign(): Promise<Result<null>> {
    return this.send({ type: 'orders', orders: [{ type: 'concede' }] });
  }

  claim(): Promise<Result<null>> {
    const id = newToken();
    return this.#connection.ask('claim', () => ({ id }));
  }

  async rematch(): Promise<Result<string>> {
    const game = await this.#connection.ask('rematch', () => null);
    return game.ok ? ok(linkOf({ ...this.ticket, game: game.value })) : game;
  }

  async views(from = 0): Promise<Result<GameTypes['view'][]>> {
    const { scenario } = this.getSnapshot().view;
    const count = ONLINE_LIMITS.viewsInPage;
    const views: GameTypes['view'][] = [];
    for (;;) {
      const page = await this.#connection.ask('views', () => ({ from: from + views.length, count }));
      if (!page.ok) return page;
      views.push(...unpackViews(page.value).map((view) => ({ ...view, scenario }) as GameTypes['view']));
      if (page.value.length < count) return ok(views);
    }
  }

  setPush(address: PushAddress, wanted: boolean): Promise<Result<null>> {
    return this.#connection.ask('push', () => ({ address, wanted }));
  }

  wake(): void {
    this.#connection.wake();
  }

  close(): void {
    this.#listeners.clear();
    this.#connection.close();
  }

  #follow(rules: Rules): RemoteMatch {
    const port = {
      send: (message: CommandMessage) => this.#command({ ...message, command: bare(rules, message.command) }),
      viewAt: (logLength: number) => this.#viewAt(logLength),
      record: () => this.record(),
      close: () => this.close(),
    };
    const [first, ...rest] = this.#early.splice(0);
    const remote = new RemoteMatch(rules, this.side, port, known(first, 'first update'));
    for (const message of rest) remote.receive(message);
    return remote;
  }

  async #viewAt(logLength: number): Promise<Result<UpdateMessage['view']>> {
    const page = await this.#connection.ask('views', () => ({ from: logLength - 1, count: 1 }));
    if (!page.ok) return page;
    const [view] = unpackViews(page.value);
    return view ? ok(view as UpdateMessage['view']) : fail(NO_MOMENT);
  }

  /** The server refuses a command whose sender has missed a move. A move from this client is never a missed one. */
  async #command(message: CommandMessage): Promise<Result<null>> {
    const id = newToken();
    const { revision } = this.getSnapshot();
    this.#sending++;
    const answer = this.#connection.ask(
      'command',
      () => ({ ...message, id, revision: Math.max(revision, this.#ownRevision) }),
      (receipt) => (this.#ownRevision = (receipt.ok && receipt.value.revision) || this.#ownRevision),
    );
    this.#publish();
    const receipt = await answer.finally(() => {
      this.#sending--;
      this.#publish();
    });
    if (!receipt.ok) return receipt;
    return receipt.value.refusal ? fail(receipt.value.refusal) : ok(null);
  }

  #publish(): void {
    if (!this.#remote || !this.#room) return;
    const { online, ended } = this.#connection;
    const link = online ? 'ok' : 'offline';
    this.#snapshot = { ...this.#remote.getSnapshot(), link, room: this.#room, sending: this.#sending, ended };
    for (const listener of this.#listeners) listener();
  }
}

/** Opens a seat, or watches with any other ticket. It takes no invitation: `takeSeat` does that. */
export async function openMatch<T extends GameTypes = GameTypes>(
  games: Catalog,
  ticket: Ticket,
): Promise<Result<OnlineMatch<T>>> {
  const match = new SocketMatch(ticket);
  let opened: Result<null> | undefined;
  try {
    opened = await match.open(games);
    return opened.ok ? ok(match as OnlineMatch as OnlineMatch<T>) : opened;
  } finally {
    if (!opened?.ok) match.close();
  }
}
