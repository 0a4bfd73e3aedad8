import { known } from '../core/known.ts';
import { ok, type Result } from '../core/result.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';
import type { Command, Match, Snapshot } from './match.ts';
import type { SeatPort, UpdateMessage } from './protocol.ts';
import type { GameRecord } from './record.ts';

/** A game whose Referee is elsewhere. It holds only what its one seat has been told. */
export class RemoteMatch<T extends GameTypes = GameTypes> implements Match<T> {
  readonly #rules: Rules<T>;
  readonly #side: Side | null;
  readonly #port: SeatPort<T>;
  readonly #listeners = new Set<() => void>();
  #snapshot: Snapshot<T>;

  /** A null side is an onlooker. */
  constructor(rules: Rules<T>, side: Side | null, port: SeatPort<T>, first: UpdateMessage<T>) {
    this.#rules = rules;
    this.#side = side;
    this.#port = port;
    this.#snapshot = this.#snapshotAfter(null, first);
  }

  receive(message: UpdateMessage<T>): void {
    this.#snapshot = this.#snapshotAfter(this.#snapshot, message);
    for (const listener of this.#listeners) listener();
  }

  getSnapshot(): Snapshot<T> {
    return this.#snapshot;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  send(command: Command<T>): Promise<Result<null>> {
    return this.#port.send({ decision: this.#snapshot.status.decision, command });
  }

  async viewAt(logLength: number): Promise<Result<T['view']>> {
    const found = await this.#port.viewAt(logLength);
    return found.ok ? ok({ ...found.value, scenario: this.#snapshot.view.scenario } as T['view']) : found;
  }

  record(): Promise<Result<GameRecord<T>>> {
    return this.#port.record();
  }

  close(): void {
    this.#listeners.clear();
    this.#port.close();
  }

  #snapshotAfter(last: Snapshot<T> | null, message: UpdateMessage<T>): Snapshot<T> {
    const { revision, details, notes, keep, added, noUndo, noRedo } = message;
    // What is worked out from a scenario is cached by its identity, so the first one stays.
    const scenario = known(last?.view.scenario ?? message.scenario, 'scenario');
    const view = { ...message.view, scenario } as T['view'];
    const status = this.#rules.status(view);
    const acting = this.#side !== null && status.toAct === this.#side;
    const cut = last !== null && keep < last.log.length;
    const latest =
      last && (cut || added.length > 0)
        ? { before: last.view, events: cut ? [] : added.flat() }
        : (last?.latest ?? null);
    return {
      revision,
      details,
      status,
      seats: this.#side ? [this.#side] : [],
      view,
      own: acting ? view : null,
      notes,
      log: [...(last?.log.slice(0, keep) ?? []), ...added],
      lastTurns: message.lastTurns,
      latest,
      noUndo,
      noRedo,
      handOver: null,
      link: 'ok',
    };
  }
}
