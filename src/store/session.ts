import { produce, type Draft } from 'immer';
import { createStore, type StoreApi } from 'zustand';
import type { Game, Hint } from '../core/game.ts';
import { isRefusal, type Result } from '../core/result.ts';
import type { GameTypes } from '../core/rules.ts';
import type { Command, Hotseat, Latest, Match, OrdersCommand, Snapshot } from '../match/match.ts';
import type { Computer } from './computer.ts';
import { dismissRefusals, mended, notify, tellRefusal } from './notices.ts';
import type { Planner } from './planner.ts';

/** How a game's selection starts, and how it follows play. The selection is what the player points at, and is never saved. */
export interface SelectionRules<T extends GameTypes = GameTypes, Selection = unknown> {
  initial(snapshot: Snapshot<T>): Selection;
  /** Called whenever orders have been given, undone or redone. */
  afterPlay(selection: Selection, before: Snapshot<T>, now: Snapshot<T>): Selection;
}

export type PlayDialog = 'menu' | 'legend' | 'keys' | 'result' | 'concede' | 'edit';

/** The game, and what the player points at in it. */
export interface Sitting<T extends GameTypes = GameTypes, Selection = unknown> {
  readonly snapshot: Snapshot<T>;
  readonly selection: Selection;
}

export interface SessionState<T extends GameTypes = GameTypes, Selection = unknown> extends Sitting<
  T,
  Selection
> {
  readonly dialog: PlayDialog | null;
  /** The board is still showing the snapshot's `latest`. */
  readonly animating: boolean;
  /** Until the board has shown the dice of `latest`, if it has any: how things stood before it. */
  readonly untold: Sitting<T, Selection> | null;
  /** An earlier part of the log, which the board shows in place of the game. */
  readonly rerun: Rerun<T> | null;
}

/** A few orders that are being played again. */
export interface Rerun<T extends GameTypes = GameTypes> extends Latest<T> {
  /** How long the log was before them. */
  readonly from: number;
  readonly after: T['view'];
}

export interface SessionParts<T extends GameTypes = GameTypes, Selection = unknown> {
  readonly game: Game<T>;
  readonly match: Match<T>;
  readonly selection: SelectionRules<T, Selection>;
  /** Its id among the saved games, if it is one. */
  readonly savedAs?: string;
  /** The computer that the player may watch, hurry and stop. */
  readonly computer?: Computer<T>;
  /** Without one there are no hints. */
  readonly planner?: Planner<T>;
}

/** Long enough to follow a game that two computers play with no animation. */
const LEAST_PAUSE_MS = 120;
/** A rerun animates this many orders together, as it would a computer's run of them. */
const RERUN_ORDERS = 5;
/** These fade like the rules' own refusals. Any other failure stays until it is dismissed. */
const PLAIN_REFUSALS = ['no-undo', 'no-redo', 'not-your-turn', 'game-over', 'onlooker'];

/** One open game: its match, and all that the player has in hand while playing it. */
export class Session<T extends GameTypes = GameTypes, Selection = unknown> {
  readonly game: Game<T>;
  readonly match: Match<T>;
  readonly savedAs: string | null;
  readonly computer: Computer<T> | null;
  readonly store: Pick<StoreApi<SessionState<T, Selection>>, 'getState' | 'getInitialState' | 'subscribe'>;
  readonly #store: StoreApi<SessionState<T, Selection>>;
  readonly #selection: SelectionRules<T, Selection>;
  readonly #planner: Planner<T> | undefined;
  #watched = false;
  /** Rises whenever the rerun under way must stop. */
  #reruns = 0;
  #rerunShown = (): void => {};

  constructor({ game, match, selection, savedAs, computer, planner }: SessionParts<T, Selection>) {
    this.game = game;
    this.match = match;
    this.savedAs = savedAs ?? null;
    this.computer = computer ?? null;
    this.#selection = selection;
    this.#planner = planner;
    const snapshot = match.getSnapshot();
    this.store = this.#store = createStore<SessionState<T, Selection>>(() => ({
      snapshot,
      selection: selection.initial(snapshot),
      dialog: snapshot.status.outcome ? 'result' : null,
      animating: false,
      untold: null,
      rerun: null,
    }));
    match.subscribe(() => this.#show(match.getSnapshot()));
    if (computer)
      computer.pace = () =>
        Promise.all([this.animationDone(), new Promise((resolve) => setTimeout(resolve, LEAST_PAUSE_MS))]);
  }

  get snapshot(): Snapshot<T> {
    return this.#store.getState().snapshot;
  }

  get selection(): Selection {
    return this.#store.getState().selection;
  }

  get givesHints(): boolean {
    return this.#planner !== undefined;
  }

  /** Gives orders as one undo step. Resolves to whether all were carried out; the player is told if not. */
  async give(
    orders: OrdersCommand<T>['orders'],
    options: Pick<OrdersCommand<T>, 'notes' | 'joined'> = {},
  ): Promise<boolean> {
    dismissRefusals();
    return this.#send({ type: 'orders', orders, ...options });
  }

  undo(): Promise<boolean> {
    return this.#send({ type: 'undo' });
  }

  redo(): Promise<boolean> {
    return this.#send({ type: 'redo' });
  }

  /** Does something that only a game at one screen allows. The player is told if it fails. */
  async atHotseat(task: (hotseat: Hotseat<T>) => Promise<Result<null>>): Promise<boolean> {
    return this.match.hotseat ? report(await task(this.match.hotseat)) : false;
  }

  /** Null if the game has moved on by the time that the hint is ready. */
  async hint(): Promise<Hint<T> | null> {
    const { own, latest } = this.snapshot;
    const hint = own && (await this.#planner?.hint(own));
    return (this.snapshot.latest === latest && hint) || null;
  }

  /** For a game's own named actions on its selection. */
  changeSelection(recipe: (selection: Draft<Selection>) => void): void {
    this.#store.setState({ selection: produce(this.selection, recipe) });
  }

  showDialog(dialog: PlayDialog | null): void {
    this.#store.setState({ dialog });
  }

  /** A board calls this while it is on screen, and then reports the end of each animation. The function returned ends that. */
  watch(): () => void {
    this.#watched = true;
    return () => {
      this.#watched = false;
      this.stopRerun();
      this.#store.setState({ animating: false, untold: null });
    };
  }

  animationEnded(latest: Latest<T> | null): void {
    if (latest === this.snapshot.latest) this.#store.setState({ animating: false, untold: null });
    else if (latest && latest === this.#store.getState().rerun) this.#rerunShown();
  }

  diceShown(latest: Latest<T>): void {
    if (latest === this.snapshot.latest) this.#store.setState({ untold: null });
  }

  /**
   * Has the board play the log's items from `from` up to `to`. It resolves when that is over, or once
   * `stopRerun` or a new order has cut it short. With no board it does nothing.
   */
  async playLog(from: number, to: number = this.snapshot.log.length): Promise<void> {
    this.stopRerun();
    const mine = this.#reruns;
    const { log } = this.snapshot;
    const viewAt = (length: number): Promise<Result<T['view']>> => this.match.viewAt(Math.min(length, to));
    let start = Math.max(1, from);
    let [first, next] = [viewAt(start), viewAt(start + RERUN_ORDERS)];
    for (; start < to && this.#watched; start += RERUN_ORDERS) {
      const [before, after] = await Promise.all([first, next]);
      if (mine !== this.#reruns) return;
      if (!before.ok || !after.ok) {
        report(before.ok ? after : before);
        break;
      }
      // A distant Referee answers while these orders are being shown.
      if (start + RERUN_ORDERS < to) [first, next] = [next, viewAt(start + 2 * RERUN_ORDERS)];
      const events = log.slice(start, Math.min(start + RERUN_ORDERS, to)).flat();
      await new Promise<void>((resolve) => {
        this.#rerunShown = resolve;
        this.#store.setState({ rerun: { from: start, before: before.value, after: after.value, events } });
      });
    }
    if (mine === this.#reruns) this.stopRerun();
  }

  stopRerun(): void {
    this.#reruns++;
    this.#rerunShown();
    if (this.#store.getState().rerun) this.#store.setState({ rerun: null });
  }

  /** Resolves when the board has shown what last happened; at once if there is no board. */
  animationDone(): Promise<void> {
    return new Promise((resolve) => {
      if (!this.#store.getState().animating) return resolve();
      const unsubscribe = this.#store.subscribe(({ animating }) => {
        if (animating) return;
        unsubscribe();
        resolve();
      });
    });
  }

  close(): void {
    this.match.close();
    this.#planner?.close();
    mended('command');
    mended('computer');
    dismissRefusals();
  }

  async #send(command: Command<T>): Promise<boolean> {
    return report(await this.match.send(command));
  }

  #show(snapshot: Snapshot<T>): void {
    const { snapshot: before, selection } = this.#store.getState();
    if (snapshot.latest !== before.latest || snapshot.view.viewer !== before.view.viewer) this.stopRerun();
    if (snapshot.view.viewer !== before.view.viewer) this.#store.setState({ untold: null });
    if (snapshot.latest === before.latest) return this.#store.setState({ snapshot });
    // A refusal can speak of a secret, so it must not outlast its side's turn.
    if (snapshot.status.toAct !== before.status.toAct) dismissRefusals();
    this.#store.setState({
      snapshot,
      selection: this.#selection.afterPlay(selection, before, snapshot),
      animating: this.#watched,
      // What another viewer saw must not stay on screen.
      untold:
        this.#watched && snapshot.view.viewer === before.view.viewer ? { snapshot: before, selection } : null,
    });
    // The last blow is seen before the result covers it.
    if (snapshot.status.outcome && !before.status.outcome)
      void this.animationDone().then(() => this.showDialog('result'));
  }
}

/** Tells the player why something was not done, unless it was a second press meant for a decision that has passed. */
function report(result: Result<unknown>): boolean {
  if (result.ok) mended('command');
  if (result.ok || result.error.code === 'decision-passed') return result.ok;
  const { error } = result;
  if (isRefusal(error) || PLAIN_REFUSALS.includes(error.code)) tellRefusal(error);
  else notify({ tone: 'problem', topic: 'command', text: error.message });
  return false;
}
