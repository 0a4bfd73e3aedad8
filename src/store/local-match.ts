import { fail, ok, type Result } from '../core/result.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import type { Side, Viewer } from '../core/sides.ts';
import {
  commandingSide,
  whyWaiting,
  type Command,
  type Hotseat,
  type Latest,
  type Match,
  type Snapshot,
} from '../match/match.ts';
import { playSeedFor } from '../match/play-seed.ts';
import type { GameRecord } from '../match/record.ts';
import { CHANGED_ELSEWHERE, DECISION_PASSED, Referee, type SaveResult, type Step } from '../match/referee.ts';
import { Computer, type ComputerTurn, type Decide } from './computer.ts';
import { privacyOf } from './privacy.ts';

/** A game as it was read from wherever it is kept. */
export interface KeptGame<T extends GameTypes = GameTypes> {
  readonly record: GameRecord<T>;
  /** Some of it is in this tab alone. */
  readonly unsaved?: boolean;
  /** `from` is the index of the first entry that differs from the last call, and `view` the public one. */
  save(record: GameRecord<T>, from: number, view: T['view']): Promise<SaveResult>;
}

/** For a game that other tabs may change too. */
export interface OtherTabs<T extends GameTypes = GameTypes> {
  reopen(): Promise<Result<KeptGame<T>>>;
  onChange(listener: () => void): () => void;
}

/** A game whose Referee is in this page, with both sides at this screen. */
export class LocalMatch<T extends GameTypes = GameTypes> implements Match<T> {
  readonly computer: Computer<T>;
  readonly #rules: Rules<T>;
  readonly #otherTabs: OtherTabs<T> | undefined;
  readonly #stopFollowing: (() => void) | undefined;
  readonly #listeners = new Set<() => void>();
  #referee: Referee<T>;
  #snapshot: Snapshot<T>;
  #unsaved = false;
  #closed = false;
  /** Who last took the screen at a hand-over. A reload forgets it, and so shows no secret. */
  #seated: Side | null = null;

  /** `decide` plays the sides that no person does. */
  constructor(rules: Rules<T>, kept: KeptGame<T>, decide: Decide<T>, otherTabs?: OtherTabs<T>) {
    this.#rules = rules;
    this.#otherTabs = otherTabs;
    this.#referee = this.#refereeFor(kept);
    this.#snapshot = this.#snapshotAt(0, () => null);
    this.#stopFollowing = otherTabs?.onChange(() => void (this.#unsaved || this.#catchUp()));
    this.computer = new Computer(() => this.#computerTurn(), decide);
    this.computer.wake();
  }

  readonly hotseat: Hotseat<T> = {
    takeSeat: (side) => {
      this.#seated = side;
      this.#publish();
    },
    setDetails: (change) => this.#answer(this.#referee.setDetails(change)),
    playForBoth: async (choose) => {
      while (!this.#closed) {
        const { toAct, decision } = this.#referee.status;
        const orders = choose(this.#referee.seenBy('public').view);
        if (!toAct || orders.length === 0) break;
        const result = await this.#send(toAct, decision, { type: 'orders', orders });
        if (!result.ok) return result;
      }
      return ok(null);
    },
  };

  getSnapshot(): Snapshot<T> {
    return this.#snapshot;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async send(command: Command<T>): Promise<Result<null>> {
    const { status } = this.#snapshot;
    const by = commandingSide(this.#snapshot);
    return by ? this.#send(by, status.decision, command) : fail(whyWaiting(status));
  }

  async viewAt(logLength: number): Promise<Result<T['view']>> {
    const { record, status } = this.#referee;
    return this.#referee.viewAt(privacyOf(record, status, this.#seated).viewer, logLength);
  }

  async record(): Promise<Result<GameRecord<T>>> {
    return ok(this.#referee.record);
  }

  close(): void {
    this.#closed = true;
    this.#listeners.clear();
    this.#stopFollowing?.();
    this.computer.wake();
  }

  #refereeFor(kept: KeptGame<T>): Referee<T> {
    this.#unsaved = kept.unsaved ?? false;
    const referee = new Referee(this.#rules, kept.record, async ({ step, record, view }) => {
      const result = await kept.save(record, step.keep, view);
      if (result !== 'stale') this.#unsaved = result === 'unsaved';
      return result;
    });
    referee.subscribe(
      (step) => referee === this.#referee && this.#publish(changesPlay(step) ? step : undefined),
    );
    return referee;
  }

  #send(by: Side, decision: string, command: Command<T>): Promise<Result<null>> {
    return this.#closed
      ? Promise.resolve(fail(DECISION_PASSED))
      : this.#answer(this.#referee.send(by, decision, command));
  }

  async #answer(sent: Promise<Result<null>>): Promise<Result<null>> {
    const result = await sent;
    if (result.ok || result.error !== CHANGED_ELSEWHERE) return result;
    const message = (await this.#catchUp())
      ? 'This game was changed in another tab, so that was not done. You now see the game as it stands.'
      : 'This game was deleted in another tab, so that was not done. You can still export it from the menu.';
    return fail({ ...result.error, message });
  }

  /** Reads the game again, and says whether it is still there. */
  async #catchUp(): Promise<boolean> {
    const referee = this.#referee;
    await referee.idle();
    const { record } = referee;
    const kept = await this.#otherTabs?.reopen();
    if (!kept?.ok) return false;
    // What was read may be older than a change that this tab has made or read meanwhile.
    await referee.idle();
    if (referee !== this.#referee || record !== referee.record) return this.#catchUp();
    this.#referee = this.#refereeFor(kept.value);
    this.#seated = null;
    this.#publish({ cause: 'undo', keep: kept.value.record.entries.length, add: [] });
    return true;
  }

  #computerTurn(): ComputerTurn<T> | null {
    const { status, seats, details } = this.#snapshot;
    const side = status.toAct;
    if (this.#closed || !side || seats.includes(side)) return null;
    const referee = this.#referee;
    return {
      revision: this.#snapshot.revision,
      player: details.players[side].control,
      view: referee.seenBy(side).view,
      seed: playSeedFor(referee.record.seed),
      give: (orders) => this.#send(side, status.decision, { type: 'orders', orders }),
    };
  }

  #publish(step?: Step<T>): void {
    const { revision, latest } = this.#snapshot;
    this.#snapshot = this.#snapshotAt(revision + 1, (viewer) =>
      step ? this.#referee.latestFor(viewer, step) : latest,
    );
    for (const listener of this.#listeners) listener();
    this.computer.wake();
  }

  #snapshotAt(revision: number, latestFor: (viewer: Viewer) => Latest<T> | null): Snapshot<T> {
    const referee = this.#referee;
    const { status } = referee;
    const { seats, viewer, acting, handOver } = privacyOf(referee.record, status, this.#seated);
    // Once the screen has been public or another's, it must be taken again.
    if (viewer !== this.#seated) this.#seated = null;
    const shown = referee.seenBy(viewer);
    const own = acting && (acting === viewer ? shown : referee.seenBy(acting));
    const waiting = whyWaiting(status).message;
    return {
      revision,
      details: shown.details,
      status,
      seats,
      view: shown.view,
      own: own?.view ?? null,
      notes: (own ?? shown).notes,
      log: shown.added,
      lastTurns: shown.lastTurns,
      latest: latestFor(viewer),
      noUndo: own ? own.noUndo : waiting,
      noRedo: own ? own.noRedo : waiting,
      handOver,
      link: this.#unsaved ? 'unsaved' : 'ok',
    };
  }
}

/** A change of notes or details alone leaves the last move on screen. */
const changesPlay = ({ cause, add }: Step): boolean =>
  cause === 'undo' || add.some(({ events }) => events.length > 0);
