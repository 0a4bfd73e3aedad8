/** How a game's moments follow from its entries. The timeline knows nothing else about the game. */
export interface Reducer<Frame, Entry> {
  copy(moment: Frame): Frame;
  /** Changes `moment` in place. */
  advance(moment: Frame, entry: Entry): void;
}

/** A seek applies fewer entries than this, however long the game. */
const CHECKPOINT_EVERY = 64;

/** A list of entries that can grow, be cut back, and show any of its moments quickly. */
export class Timeline<Moment, Entry> {
  readonly #chronology: Reducer<Moment, Entry>;
  readonly #entries: Entry[] = [];
  readonly #checkpoints: Moment[];
  #latest: Moment;

  constructor(chronology: Reducer<Moment, Entry>, start: Moment, entries: readonly Entry[] = []) {
    this.#chronology = chronology;
    this.#checkpoints = [chronology.copy(start)];
    this.#latest = chronology.copy(start);
    for (const entry of entries) this.push(entry);
  }

  /** The list itself, which later calls change: copy it to keep it. */
  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get length(): number {
    return this.#entries.length;
  }

  push(entry: Entry): void {
    this.#chronology.advance(this.#latest, entry);
    this.#entries.push(entry);
    if (this.length % CHECKPOINT_EVERY === 0) this.#checkpoints.push(this.#chronology.copy(this.#latest));
  }

  /** The moment after this many entries, as a copy that the caller owns. */
  at(length: number): Moment {
    const checkpoint = Math.floor(length / CHECKPOINT_EVERY);
    const start = this.#checkpoints[checkpoint];
    if (!start || length > this.length)
      throw new RangeError(`There is no moment ${length} in ${this.length} entries.`);
    if (length === this.length) return this.#chronology.copy(this.#latest);
    const moment = this.#chronology.copy(start);
    for (const entry of this.#entries.slice(checkpoint * CHECKPOINT_EVERY, length))
      this.#chronology.advance(moment, entry);
    return moment;
  }

  /** Drops the entries after this many, and returns them. */
  cut(length: number): Entry[] {
    this.#latest = this.at(length);
    this.#checkpoints.length = Math.floor(length / CHECKPOINT_EVERY) + 1;
    return this.#entries.splice(length);
  }
}
