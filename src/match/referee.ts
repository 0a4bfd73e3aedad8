import { fail, ok, type Failure, type Result } from '../core/result.ts';
import type { GameTypes, Rules, Status } from '../core/rules.ts';
import { SIDES, type Side, type Viewer } from '../core/sides.ts';
import { checkSize, gameSize, resized, type GameSize } from './game-size.ts';
import { applyEntry, buildHistory, isAside, undoPoint, type Frame, type History } from './history.ts';
import { isTimeless, Judge, onlyConcedes, onlyNotes } from './judge.ts';
import { lastTurnsOf, type LastTurns } from './last-turns.ts';
import { NO_MOMENT, whyWaiting, type Command, type Latest } from './match.ts';
import { detailsOf, type Entry, type GameDetails, type GameRecord } from './record.ts';
import { SeenLogs, type LogChange } from './seen-logs.ts';

/** One change to a record: its first `keep` entries stay, and `add` follows them. An undo also spares the other side's notes. */
export interface Step<T extends GameTypes = GameTypes> {
  /** `notes` is a change of them by a side that does not have the decision. */
  readonly cause: Command['type'] | 'details' | 'notes';
  readonly keep: number;
  readonly add: readonly Entry<T>[];
  readonly details?: Partial<GameDetails>;
}

/** `unsaved`: storage is full or blocked, and play goes on. `stale`: someone else has changed the stored game. */
export type SaveResult = 'saved' | 'unsaved' | 'stale';

/** Stores a step. `record` and the public `view` are those that it leads to. If it throws, nothing changes. */
export type Save<T extends GameTypes = GameTypes> = (change: {
  readonly step: Step<T>;
  readonly record: GameRecord<T>;
  readonly view: T['view'];
  /** Why the rest of the command was not carried out. */
  readonly refusal: Failure | null;
}) => Promise<SaveResult>;

/** All that one viewer is told. */
export interface Update<T extends GameTypes = GameTypes> extends LogChange<T> {
  readonly details: GameDetails;
  readonly view: T['view'];
  readonly lastTurns: LastTurns;
  /** A side's own notes; null for an onlooker. */
  readonly notes: T['notes'] | null;
  readonly noUndo: string | null;
  readonly noRedo: string | null;
}

export const DECISION_PASSED: Failure = {
  code: 'decision-passed',
  message: 'The game has moved on since that was sent, so it was not done.',
};
export const CHANGED_ELSEWHERE: Failure = {
  code: 'changed-elsewhere',
  message: 'This game was changed somewhere else, so that was not done.',
};
const NO_REDO: Failure = { code: 'no-redo', message: 'Nothing to redo: no order has been undone.' };

/**
 * The only holder of a game's state and seed, in the page and on a server alike.
 * It takes a command from a seat, judges it, stores it, and only then tells each viewer what that viewer may see.
 */
export class Referee<T extends GameTypes = GameTypes> {
  readonly rules: Rules<T>;
  readonly #save: Save<T>;
  readonly #freshSeed: (() => number) | undefined;
  readonly #history: History<T>;
  readonly #logs: SeenLogs<T>;
  readonly #listeners = new Set<(step: Step<T>) => void>();
  /** The status after each number of entries, where it has been asked for. */
  readonly #statuses: (Status | undefined)[] = [];
  #record: GameRecord<T>;
  #frame: Frame<T>;
  #size: GameSize;
  /** The steps that have been undone, the latest last. */
  #undone: (readonly Entry<T>[])[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  /** With `freshSeed`, every order that rolls gets new dice, so that no roll tells anything of the next. */
  constructor(rules: Rules<T>, record: GameRecord<T>, save: Save<T>, freshSeed?: () => number) {
    this.rules = rules;
    this.#save = save;
    this.#freshSeed = freshSeed;
    this.#record = record;
    this.#history = buildHistory(rules, record);
    this.#logs = new SeenLogs(rules, record);
    this.#frame = this.#history.at(this.#history.length);
    this.#size = gameSize(rules, record);
  }

  /** With every secret. Whoever holds the Referee decides who may have it. */
  get record(): GameRecord<T> {
    return this.#record;
  }

  get status(): Status {
    return this.rules.status(this.#frame.state);
  }

  /** `decision` is the one that the sender was looking at. The command is dropped if that has passed. */
  send(by: Side, decision: string, command: Command<T>): Promise<Result<null>> {
    return this.#enqueue(() => {
      const { status } = this;
      if (status.decision !== decision && !isTimeless(this.rules, command)) return fail(DECISION_PASSED);
      if (status.toAct === by || onlyConcedes(command)) return this.#carryOut(by, command);
      if (status.outcome || !onlyNotes(command)) return fail(whyWaiting(status));
      const aside = { order: null, events: [], notes: { [by]: command.notes } };
      return this.#commit({ cause: 'notes', keep: this.#history.length, add: [aside] });
    });
  }

  setDetails(change: (details: GameDetails) => Partial<GameDetails>): Promise<Result<null>> {
    return this.#enqueue(() =>
      this.#commit({
        cause: 'details',
        keep: this.#history.length,
        add: [],
        details: change(detailsOf(this.#record)),
      }),
    );
  }

  /** Catches up with steps that are stored already. `read` is called once every earlier command is done. */
  follow(read: () => Promise<readonly Step<T>[]>): Promise<void> {
    return this.#enqueue(async () => {
      for (const step of await read()) this.#apply(step, this.#recordAfter(step), this.#sizeAfter(step));
    });
  }

  /** Resolves once every command sent so far is done. */
  idle(): Promise<void> {
    return this.#enqueue(() => undefined);
  }

  revisionOf(viewer: Viewer): number {
    return this.#logs.revisionOf(viewer);
  }

  /** With `since`, the log holds only what is new after that revision. Once the game is over, the View hides nothing. */
  seenBy(viewer: Viewer, since?: number): Update<T> {
    const { status } = this;
    const waiting = status.toAct === viewer ? null : whyWaiting(status).message;
    const point = undoPoint(this.rules, this.#record.entries, status.toAct);
    return {
      ...this.#logs.changeFor(viewer, since),
      details: detailsOf(this.#record),
      view: this.rules.viewFor(this.#frame.state, status.outcome ? 'all' : viewer),
      lastTurns: this.#lastTurnsFor(viewer),
      notes: viewer === 'public' || viewer === 'all' ? null : this.#frame.notes[viewer],
      noUndo: waiting ?? (point.ok ? null : point.error.message),
      noRedo: waiting ?? (this.#undone.length > 0 ? null : NO_REDO.message),
    };
  }

  /** What a viewer could see when its log had this many items. */
  viewAt(viewer: Viewer, logLength: number): Result<T['view']> {
    const length = Number.isInteger(logLength) ? this.#logs.lengthsOf(viewer)[logLength - 1] : undefined;
    if (length === undefined) return fail(NO_MOMENT);
    return ok(this.rules.viewFor(this.#history.at(length).state, viewer));
  }

  /** The step that has just been taken, as a viewer sees it. */
  latestFor(viewer: Viewer, { keep, add }: Step<T>): Latest<T> {
    const events = add.flatMap((entry) => this.rules.eventsFor(entry.events, viewer));
    return { before: this.rules.viewFor(this.#history.at(keep).state, viewer), events };
  }

  /** The listener hears of every step, so it must not pass on even that news to a viewer whose revision stands. */
  subscribe(listener: (step: Step<T>) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #lastTurnsFor(viewer: Viewer): LastTurns {
    const lengths = this.#logs.lengthsOf(viewer);
    return lastTurnsOf(lengths.length, (item) => {
      const length = lengths[item - 1] ?? 0;
      return (this.#statuses[length] ??= this.rules.status(this.#history.at(length).state));
    });
  }

  /** Saving takes a moment, so each command waits for the last and sees its result. */
  #enqueue<R>(task: () => R | Promise<R>): Promise<R> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => null);
    return done;
  }

  async #carryOut(by: Side, command: Command<T>): Promise<Result<null>> {
    const keep = this.#history.length;
    if (command.type === 'undo') {
      const point = undoPoint(this.rules, this.#record.entries, by);
      return point.ok ? this.#commit({ cause: 'undo', keep: point.value, add: [] }) : point;
    }
    if (command.type === 'redo') {
      const add = this.#undone.at(-1);
      return add ? this.#commit({ cause: 'redo', keep, add }) : fail(NO_REDO);
    }
    const judge = new Judge(this.rules, this.rules.copy(this.#frame.state), this.#freshSeed);
    const { entries: add, failure } = judge.judge(by, command, this.#standingNotes());
    const stored = add.length > 0 ? await this.#commit({ cause: 'orders', keep, add }, failure) : ok(null);
    return stored.ok && failure ? fail(failure) : stored;
  }

  /** A side that has been handed to the computer is not bound by its player's standing replies. */
  #standingNotes(): Partial<Record<Side, T['notes']>> {
    const people = SIDES.filter((side) => this.#record.players[side].control === 'human');
    return Object.fromEntries(people.map((side) => [side, this.#frame.notes[side]]));
  }

  /** All that follows the entries which a step keeps. */
  #tailOf({ keep, add }: Step<T>): readonly Entry<T>[] {
    const { toAct } = this.status;
    const aside = this.#record.entries.slice(keep).findLast((entry) => isAside(entry, toAct));
    return aside ? [aside, ...add] : add;
  }

  #recordAfter(step: Step<T>): GameRecord<T> {
    const entries = this.#record.entries.slice(0, step.keep).concat(this.#tailOf(step));
    return { ...this.#record, ...step.details, entries };
  }

  #sizeAfter(step: Step<T>): GameSize {
    return resized(this.rules, this.#size, this.#record.entries.slice(step.keep), this.#tailOf(step));
  }

  async #commit(step: Step<T>, refusal: Failure | null = null): Promise<Result<null>> {
    const size = checkSize(this.#sizeAfter(step));
    if (!size.ok) return size;
    const record = this.#recordAfter(step);
    const frame = this.#history.at(step.keep);
    for (const entry of step.add) applyEntry(this.rules, frame, entry);
    const saved = await this.#save({
      step,
      record,
      view: this.rules.viewFor(frame.state, 'public'),
      refusal,
    });
    if (saved === 'stale') return fail(CHANGED_ELSEWHERE);
    this.#apply(step, record, size.value);
    return ok(null);
  }

  #apply(step: Step<T>, record: GameRecord<T>, size: GameSize): void {
    // Working this out later would take a replay from the last checkpoint.
    this.#statuses[this.#history.length] = this.status;
    const { toAct } = this.status;
    const undone =
      step.cause === 'undo' ? this.#history.cut(step.keep).filter((entry) => !isAside(entry, toAct)) : [];
    if (step.cause === 'undo') this.#undone.push(undone);
    else if (step.cause === 'redo') this.#undone.pop();
    else if (step.cause === 'orders') this.#undone = [];
    this.#statuses.length = step.keep + 1;
    for (const entry of record.entries.slice(step.keep)) this.#history.push(entry);
    this.#frame = this.#history.at(this.#history.length);
    this.#record = record;
    this.#size = size;
    this.#logs.advance(record, step.keep, [...undone, ...step.add], step.cause === 'details');
    for (const listener of this.#listeners) listener(step);
  }
}
