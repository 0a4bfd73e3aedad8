import type { Checked } from './result.ts';
import type { Side, Viewer } from './sides.ts';

/** What every game's scenario has. */
export interface AnyScenario {
  /** The game's id, then `/scenario`. */
  readonly format: string;
  readonly version: number;
  readonly id: string;
  readonly name: string;
  readonly briefing: string;
}

/** A game's own types. Shared code sees only these few fields of them, and all are plain JSON. */
export interface GameTypes {
  scenario: AnyScenario;
  /** All facts, with the secrets and the dice to come. */
  state: { readonly scenario: AnyScenario };
  /** What one viewer may see. Its scenario holds no secret either. */
  view: { readonly scenario: AnyScenario; readonly viewer: Viewer };
  order: { readonly type: string };
  event: { readonly type: string };
  /** An event as one viewer sees it. */
  seen: { readonly type: string };
  /** One side's private plans, which are saved with the game. They never change what is legal. */
  notes: object;
}

/** The one order that every game has. Without `side`, the side that must decide concedes. */
export interface Concession {
  readonly type: 'concede';
  readonly side?: Side;
}

/** Where a game stands. It holds public facts only. */
export interface Status {
  /** 0 during set-up. */
  readonly turn: number;
  readonly phase: string;
  /** Whose turn it is, or was when the game ended. */
  readonly side: Side;
  /** Who must decide now, which need not be whose turn it is. Null once the game is over. */
  readonly toAct: Side | null;
  /** Changes whenever an order that was meant for the last decision must be dropped. */
  readonly decision: string;
  /** Two people at one screen must hand it over for this decision. */
  readonly secret: boolean;
  /** A null winner is a draw. */
  readonly outcome: { readonly winner: Side | null; readonly reason: string } | null;
}

/** A game's rules engine. It has no clock, no screen and no dice but the seed's. */
export interface Rules<T extends GameTypes = GameTypes> {
  /** The state before any event, even the opening ones. */
  initialState(scenario: T['scenario'], seed: number): T['state'];
  /** What happens before the first decision. */
  openingEvents(scenario: T['scenario'], seed: number): T['event'][];
  status(state: T['state'] | T['view']): Status;
  /** Judges an order of the side that must decide, and applies its events to `state`. A refusal changes nothing. */
  act(state: T['state'], order: T['order'] | Concession): Checked<T['event'][]>;
  /** An accepted order without the fields that `act` ignores, as a record keeps it. */
  bareOrder(order: T['order'] | Concession): T['order'];
  /** The only way in which a state changes. It judges nothing. */
  apply(state: T['state'], event: T['event']): void;
  copy(state: T['state']): T['state'];
  viewFor(state: T['state'], viewer: Viewer): T['view'];
  eventsFor(events: readonly T['event'][], viewer: Viewer): T['seen'][];
  /** Why the order that gave these events cannot be undone, or null. Every roll must be a barrier. */
  undoBarrier(events: readonly T['event'][]): string | null;
  /** An event that no one sees, after which the dice follow another seed. Its type is `Reseeded`. */
  reseed(seed: number): T['event'];
  /** Orders that `act` accepts; a sample where the choice is open-ended. */
  legalOrders(view: T['view']): T['order'][];
  readonly noNotes: T['notes'];
  /** The order that the deciding side's notes give for it, from its own View; null if its player must decide. */
  standingReply?(view: T['view'], notes: T['notes']): T['order'] | null;
}
