import type { Failure, Result } from '../core/result.ts';
import type { GameTypes } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';
import type { Match, Snapshot } from '../match/match.ts';
import type { Ticket } from './links.ts';
import type { ChatLine, PushAddress, RoomFacts } from './protocol.ts';

export interface Room extends RoomFacts {
  /** By this device's clock. */
  readonly deadline: number | null;
  readonly connected: Readonly<Record<Side, boolean>>;
  /** The latest lines, oldest first. Only the players see them. */
  readonly chat: readonly ChatLine[];
}

/** `revision` follows the play alone: the fields here, and `link`, change without it. */
export interface OnlineSnapshot<T extends GameTypes = GameTypes> extends Snapshot<T> {
  readonly room: Room;
  /** How many commands from here the server has yet to answer. None of them shows in the View. */
  readonly sending: number;
  /** Why the connection will not mend itself, such as `outdated`. */
  readonly ended: Failure | null;
}

/** A game on a server. Every request waits out a lost connection, and is carried out once. */
export interface OnlineMatch<T extends GameTypes = GameTypes> extends Match<T> {
  /** Null for an onlooker. */
  readonly side: Side | null;
  /** What opens this again, on any device. A player's is private. */
  readonly ticket: Ticket;
  readonly link: string;
  getSnapshot(): OnlineSnapshot<T>;
  say(text: string): Promise<Result<null>>;
  /** Works at any time. */
  resign(): Promise<Result<null>>;
  /** Wins a game whose `deadline` the other side has missed. */
  claim(): Promise<Result<null>>;
  /** Starts the next game with sides swapped, or finds the one that the other player started. Gives this player's link. */
  rematch(): Promise<Result<string>>;
  /** The View that went with each item of the log, from index `from` on. */
  views(from?: number): Promise<Result<T['view'][]>>;
  /** Asks for a push notice at each hand-over to this seat, or for no more. */
  setPush(address: PushAddress, wanted: boolean): Promise<Result<null>>;
  /** Call it when the tab is shown or the network returns. */
  wake(): void;
}
