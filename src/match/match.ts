import type { Failure, Result } from '../core/result.ts';
import type { Concession, GameTypes, Status } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';
import type { LastTurns } from './last-turns.ts';
import type { GameDetails, GameRecord } from './record.ts';

/** Orders that are undone as one step. They are carried out in turn, up to the first that the rules refuse. */
export interface OrdersCommand<T extends GameTypes = GameTypes> {
  readonly type: 'orders';
  readonly orders: readonly (T['order'] | Concession)[];
  /** The sender's notes once the orders are done. With no orders, a side may send them at any time. */
  readonly notes?: T['notes'];
  /** Undone together with the step before. */
  readonly joined?: boolean;
}

export type Command<T extends GameTypes = GameTypes> =
  OrdersCommand<T> | { readonly type: 'undo' } | { readonly type: 'redo' };

/** The events that a viewer has seen: first the opening's, then each order's. */
export type Log<T extends GameTypes = GameTypes> = readonly (readonly T['seen'][])[];

/** What has just happened, to animate and announce. After an undo it has no events. */
export interface Latest<T extends GameTypes = GameTypes> {
  readonly before: T['view'];
  readonly events: readonly T['seen'][];
}

/** All that a screen or a bot gets of a game. It is plain JSON. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  /** Rises with each change that this client can see, and with no other. */
  readonly revision: number;
  readonly details: GameDetails;
  readonly status: Status;
  /** The sides that people play from here. An onlooker has none. */
  readonly seats: readonly Side[];
  /** What may be shown. */
  readonly view: T['view'];
  /** Set while a person here must decide. It judges that person's orders, and a shared screen must not show it. */
  readonly own: T['view'] | null;
  /** The notes of the person who must decide, or of one who has the screen alone. */
  readonly notes: T['notes'] | null;
  readonly log: Log<T>;
  readonly lastTurns: LastTurns;
  readonly latest: Latest<T> | null;
  /** Why Undo and Redo would be refused, or null. */
  readonly noUndo: string | null;
  readonly noRedo: string | null;
  /** The side that must take the screen before play goes on. */
  readonly handOver: Side | null;
  /** `unsaved`: the last change is stored nowhere. `offline`: the server is out of reach. */
  readonly link: 'ok' | 'unsaved' | 'offline';
}

/** What can be done only where both sides are at one screen. */
export interface Hotseat<T extends GameTypes = GameTypes> {
  takeSeat(side: Side): void;
  setDetails(change: (details: GameDetails) => Partial<GameDetails>): Promise<Result<null>>;
  /** Gives orders for whichever side must decide, until `choose` has none. It sees the public View. */
  playForBoth(choose: (view: T['view']) => readonly T['order'][]): Promise<Result<null>>;
}

/** An open game, at this screen or on a server. */
export interface Match<T extends GameTypes = GameTypes> {
  getSnapshot(): Snapshot<T>;
  subscribe(listener: () => void): () => void;
  /** Resolves once the change is stored and the snapshot shows it. */
  send(command: Command<T>): Promise<Result<null>>;
  /** What the snapshot's viewer could see when its log had this many items. */
  viewAt(logLength: number): Promise<Result<T['view']>>;
  /** The whole game with every secret. A server refuses it until the game is over. */
  record(): Promise<Result<GameRecord<T>>>;
  readonly hotseat?: Hotseat<T>;
  close(): void;
}

export const NOT_YOUR_TURN: Failure = { code: 'not-your-turn', message: 'It is not your turn.' };
export const NO_MOMENT: Failure = { code: 'no-moment', message: 'The log of this game has no such point.' };
export const GAME_OVER: Failure = { code: 'game-over', message: 'The game is over.' };

/** Why a side that does not have the decision cannot act. */
export const whyWaiting = ({ outcome }: Status): Failure => (outcome ? GAME_OVER : NOT_YOUR_TURN);

/** The side of a person who has the screen alone. */
export const soloSide = ({ seats }: Pick<Snapshot, 'seats'>): Side | null =>
  seats.length === 1 ? (seats[0] ?? null) : null;

/** The side that a command from here comes from: the one that must decide, or else that of a person who is alone. */
export const commandingSide = (snapshot: Snapshot): Side | null =>
  snapshot.own ? snapshot.status.toAct : soloSide(snapshot);
