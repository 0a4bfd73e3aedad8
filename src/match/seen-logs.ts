import type { GameTypes, Rules } from '../core/rules.ts';
import { seesSecretsOf, SIDES, type Viewer } from '../core/sides.ts';
import type { Log } from './match.ts';
import type { Entry, GameRecord } from './record.ts';

type Revisions = Readonly<Record<Viewer, number>>;

/** One viewer's log. For each of its items, `lengths` has the number of entries up to and including that one. */
interface ViewerLog<T extends GameTypes> {
  readonly items: (readonly T['seen'][])[];
  readonly lengths: number[];
  /** How many entries have been looked at. */
  scanned: number;
}

/** How to bring a log up to date: keep its first `keep` items, and add these. */
export interface LogChange<T extends GameTypes = GameTypes> {
  readonly revision: number;
  readonly keep: number;
  readonly added: Log<T>;
}

/**
 * What each viewer has seen of a record. A count is information too, so each viewer has its own revision,
 * and a change that it cannot see leaves that as it is.
 */
export class SeenLogs<T extends GameTypes> {
  readonly #rules: Rules<T>;
  readonly #logs = new Map<Viewer, ViewerLog<T>>();
  #record: GameRecord<T>;
  #revisions: Revisions = { rust: 0, cobalt: 0, public: 0, all: 0 };
  /** For each entry, the revisions that its arrival led to. */
  readonly #arrivals: Revisions[];

  constructor(rules: Rules<T>, record: GameRecord<T>) {
    this.#rules = rules;
    this.#record = record;
    this.#arrivals = record.entries.map(() => this.#revisions);
  }

  revisionOf(viewer: Viewer): number {
    return this.#revisions[viewer];
  }

  /**
   * Goes on to a record that has the first `keep` entries of the last. `changed` are those that have come or gone.
   * Everyone sees a change of details.
   */
  advance(record: GameRecord<T>, keep: number, changed: readonly Entry<T>[], detailsChanged: boolean): void {
    const next = (viewer: Viewer): number =>
      this.#revisions[viewer] + Number(detailsChanged || changed.some((entry) => this.#shows(entry, viewer)));
    this.#revisions = {
      rust: next('rust'),
      cobalt: next('cobalt'),
      public: next('public'),
      all: next('all'),
    };
    this.#record = record;
    this.#arrivals.length = record.entries.length;
    this.#arrivals.fill(this.#revisions, keep);
    for (const log of this.#logs.values()) {
      log.items.length = log.lengths.length = log.lengths.findLastIndex((length) => length <= keep) + 1;
      log.scanned = Math.min(log.scanned, keep);
    }
  }

  /** What has changed for a viewer who is at revision `since`; without one, its whole log. */
  changeFor(viewer: Viewer, since?: number): LogChange<T> {
    const { items, lengths } = this.#logOf(viewer);
    const revision = this.#revisions[viewer];
    const keep =
      since === undefined || since > revision
        ? 0
        : lengths.findLastIndex((length) => (this.#arrivals[length - 1]?.[viewer] ?? 0) <= since) + 1;
    return { revision, keep, added: items.slice(keep) };
  }

  /** For each item of a viewer's log, the number of entries up to and including it. */
  lengthsOf(viewer: Viewer): readonly number[] {
    return this.#logOf(viewer).lengths;
  }

  #shows({ events, notes }: Entry<T>, viewer: Viewer): boolean {
    return (
      this.#rules.eventsFor(events, viewer).length > 0 ||
      SIDES.some((side) => notes?.[side] && seesSecretsOf(viewer, side))
    );
  }

  #logOf(viewer: Viewer): ViewerLog<T> {
    const { opening, entries } = this.#record;
    const log = this.#logs.get(viewer) ?? {
      items: [this.#rules.eventsFor(opening, viewer)],
      lengths: [0],
      scanned: 0,
    };
    this.#logs.set(viewer, log);
    for (const { events } of entries.slice(log.scanned)) {
      const seen = this.#rules.eventsFor(events, viewer);
      log.scanned++;
      if (seen.length === 0) continue;
      // Most entries hide nothing, and a server holds the logs of many games.
      const same = seen.length === events.length && seen.every((event, n) => event === events[n]);
      log.items.push(same ? events : seen);
      log.lengths.push(log.scanned);
    }
    return log;
  }
}
