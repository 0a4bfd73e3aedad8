import type { Failure, Result } from '../core/result.ts';
import type { GameTypes, Status } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';
import type { CommandMessage, UpdateMessage } from '../match/protocol.ts';
import type { GameDetails, GameRecord } from '../match/record.ts';

/** Raise it with any change that an open page of the last release would misread. */
export const PROTOCOL = 1;

/** Each is relative to the page. A static host has its own `info`, which says that there is no server. */
export const ROUTES = {
  info: 'server.json',
  health: 'health',
  calls: 'api/',
  socket: 'api/socket/',
} as const;

export interface ServerInfo {
  readonly protocol: number;
  /** Only the server's own machine can reach it. */
  readonly loopback: boolean;
  /** Where friends can open the page, if the server knows better than the page's own address. */
  readonly address: string | null;
  /** The `applicationServerKey` for a push subscription. */
  readonly pushKey: string;
}

export interface GameOptions {
  readonly hints: boolean;
  /** The server does the steps of the game's `autoSetup`. */
  readonly autoSetup: boolean;
  /** After this long with the decision, a player's opponent may claim the game. */
  readonly turnSeconds: number | null;
}

/** What is public about an online game, apart from its play. */
export interface RoomFacts {
  readonly options: GameOptions;
  /** Whose invitation has been taken. */
  readonly seated: Readonly<Record<Side, boolean>>;
  /** When the side that must decide is overdue, in milliseconds since 1970. */
  readonly deadline: number | null;
  /** The side that lost by running out of time. */
  readonly forfeited: Side | null;
  /** The next game. Each player's token opens it too, on the other side. */
  readonly rematch: { readonly game: string; readonly by: Side } | null;
}

export interface ChatLine {
  /** Counts from 1. */
  readonly number: number;
  readonly side: Side;
  readonly text: string;
  readonly at: number;
}

export interface RoomMessage extends RoomFacts {
  readonly connected: Readonly<Record<Side, boolean>>;
  /** The lines that this connection has not had. An onlooker gets none. */
  readonly chat: readonly ChatLine[];
  /** The server's clock, which `deadline` follows. */
  readonly now: number;
}

/** What a token is good for. An invitation that has been taken is good only for watching. */
export type Access =
  | { readonly role: 'player' | 'invited' | 'late'; readonly side: Side }
  | { readonly role: 'onlooker'; readonly side: null };

/** A game as a list or an invitation shows it. It holds public facts only, until the game is over. */
export interface Summary<T extends GameTypes = GameTypes> extends RoomFacts {
  readonly access: Access;
  readonly details: GameDetails;
  readonly status: Status;
  /** Without any secret that it has. */
  readonly scenario: T['scenario'];
  /** What `Game.preview` gives. */
  readonly preview: Partial<T['view']>;
  /** When something last happened that everyone could see. */
  readonly movedAt: number;
}

/** The games of a list share their scenarios, so each names its own by an index. A long answer may end early. */
export interface SummaryList {
  readonly scenarios: readonly GameTypes['scenario'][];
  readonly games: readonly Result<Omit<Summary, 'scenario'> & { scenario: number }>[];
}

/** A game, and the token of a seat or an invitation. The game's id alone lets one watch. */
export interface Pass {
  readonly game: string;
  readonly token: string | null;
}

/** Posted as JSON to `api/NAME`, with `protocol` added. The answer is a Result. */
export interface Calls {
  create(request: { scenario: unknown; options: Partial<GameOptions> }): {
    game: string;
    invitations: Record<Side, string>;
    address: string | null;
  };
  list(request: { passes: readonly Pass[] }): SummaryList;
  /** The taker makes up `seatToken`, so that asking again after a lost answer gives the same seat. */
  take(request: Pass & { seatToken: string; name: string }): Access & { seated: boolean };
}

/** What `PushSubscription.toJSON()` gives. */
export interface PushAddress {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

/** The JSON of a push notice. It holds no token: the page finds its own by `game`. */
export interface PushNotice {
  readonly game: string;
  readonly title: string;
  readonly body: string;
}

/** What became of a command. A refusal can follow orders that were stored. */
export interface Receipt {
  /** The sender's revision after what was stored, or null if nothing was. */
  readonly revision: number | null;
  readonly refusal: Failure | null;
}

/** Sent on a socket, and acknowledged with a Result. `join` comes first. An `id` makes a resend harmless. */
export interface Requests<T extends GameTypes = GameTypes> {
  /** A client that comes back says which revision it has, and in which version of the game's formats. */
  join(request: Pass & { protocol: number; resume?: { revision: number; version: number } }): {
    side: Side | null;
  };
  /** `revision` is the one that the sender was looking at. */
  command(request: CommandMessage<T> & { id: string; revision: number }): Receipt;
  chat(request: { id: string; text: string }): null;
  claim(request: { id: string }): null;
  rematch(request: null): string;
  record(request: null): GameRecord<T>;
  views(request: { from: number; count: number }): ViewPage;
  push(request: { address: PushAddress; wanted: boolean }): null;
  ping(request: null): null;
}

/** Sent by the server unasked. Each comes before the answer to the request that caused it. */
export interface Events<T extends GameTypes = GameTypes> {
  update(message: UpdateMessage<T>): void;
  room(message: RoomMessage): void;
  /** This connection will never be served again. */
  ended(failure: Failure): void;
}

export type RequestOf<F extends (request: never) => unknown> = Parameters<F>[0];

/** Without a value, it removes what is at the path. */
export interface Change {
  readonly path: readonly (string | number)[];
  readonly value?: unknown;
}

/** Views in a row, without their scenario. Each is its changes from the one before, and the first's are from `{}`. */
export type ViewPage = readonly (readonly Change[])[];
