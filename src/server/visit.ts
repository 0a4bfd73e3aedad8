import type { Formats } from '../core/formats.ts';
import { fail, ok, type Failure, type Result } from '../core/result.ts';
import type { Side } from '../core/sides.ts';
import type { Command } from '../match/match.ts';
import type { SeatPort } from '../match/protocol.ts';
import { openSeat } from '../match/seat.ts';
import type { Events, RequestOf, Requests } from '../online/protocol.ts';
import { packViews } from '../online/view-pages.ts';
import { chat, claim, command } from './deeds.ts';
import type { Hub } from './hub.ts';
import { commandSchema, readMessage } from './messages.ts';
import { rematch } from './new-games.ts';
import { NO_GAME, PLAYERS_ONLY } from './refusals.ts';
import type { Room } from './room.ts';

export type VisitRequests = {
  readonly [N in Exclude<keyof Requests, 'join'>]: (
    request: RequestOf<Requests[N]>,
  ) => Promise<Result<ReturnType<Requests[N]>>>;
};

/** The socket's end of a visit. */
export interface Client extends Pick<Events, 'update' | 'room'> {
  readonly address: string;
  end(failure: Failure): void;
}

/** One socket's stay in one room. All that a client hears of a game passes through here. */
export class Visit implements VisitRequests {
  readonly #hub: Hub;
  readonly #room: Room;
  readonly #side: Side | null;
  readonly #client: Client;
  readonly #port: SeatPort;
  readonly #readCommand: (value: unknown) => Command;
  readonly #stops: (() => void)[];
  #toldFacts = '';
  #toldChat = 0;

  /** With `since`, the client has had the scenario, and the log up to that revision. */
  constructor(hub: Hub, room: Room, formats: Formats, side: Side | null, client: Client, since?: number) {
    this.#hub = hub;
    this.#room = room;
    this.#side = side;
    this.#client = client;
    this.#readCommand = commandSchema(formats, room.referee.record.scenario);
    this.#port = openSeat(room.referee, side, client.update, since);
    const tell = (): void => this.#tell();
    const watcher = { side, presenceChanged: tell, gameRemoved: () => client.end(NO_GAME) };
    this.#stops = [() => this.#port.close(), room.subscribe(tell), hub.watched.add(room, watcher)];
    tell();
  }

  leave(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }

  readonly command: VisitRequests['command'] = ({ id, revision, decision, command: given }) =>
    this.#asPlayer(async (side) => {
      const read = readMessage(this.#readCommand, given);
      if (!read.ok) return read;
      if (read.value.type === 'orders') this.#spend(read.value.orders.length - 1);
      return ok(await command(this.#hub, this.#room, side, id, revision, { decision, command: read.value }));
    });

  readonly chat: VisitRequests['chat'] = ({ id, text }) =>
    this.#asPlayer((side) => chat(this.#hub, this.#room, side, id, text));

  readonly claim: VisitRequests['claim'] = ({ id }) =>
    this.#asPlayer((side) => claim(this.#room, side, id, this.#hub.now()));

  readonly rematch: VisitRequests['rematch'] = () =>
    this.#asPlayer((side) => rematch(this.#hub, this.#room, side, this.#client.address));

  readonly push: VisitRequests['push'] = ({ address, wanted }) =>
    this.#asPlayer((side) => this.#hub.push.set(this.#room.id, side, address, wanted));

  readonly record: VisitRequests['record'] = () => this.#hub.inTurn(() => this.#port.record());

  readonly views: VisitRequests['views'] = ({ from, count }) => {
    this.#spend(count - 1);
    return this.#hub.inTurn(async () => {
      const found = await Promise.all(
        Array.from({ length: count }, (_, n) => this.#port.viewAt(from + n + 1)),
      );
      return ok(packViews(found.flatMap((view) => (view.ok ? [view.value] : []))));
    });
  };

  readonly ping: VisitRequests['ping'] = async () => ok(null);

  async #asPlayer<V>(work: (side: Side) => Promise<Result<V>>): Promise<Result<V>> {
    return this.#side ? work(this.#side) : fail(PLAYERS_ONLY);
  }

  #spend(requests: number): void {
    this.#hub.requests.spend(this.#client.address, Math.max(0, requests));
  }

  /** Says nothing unless something has changed, because a message is itself news. */
  #tell(): void {
    const { id, ledger } = this.#room;
    const facts = { ...ledger.facts, connected: this.#hub.watched.connected(id) };
    const text = JSON.stringify(facts);
    const lines = this.#side ? ledger.chat.filter(({ number }) => number > this.#toldChat) : [];
    if (text === this.#toldFacts && lines.length === 0) return;
    this.#toldFacts = text;
    this.#toldChat = lines.at(-1)?.number ?? this.#toldChat;
    this.#client.room({ ...facts, chat: lines, now: this.#hub.now() });
  }
}
