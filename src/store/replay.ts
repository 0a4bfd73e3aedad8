import { createStore, type StoreApi } from 'zustand';
import { enemyOf, type Viewer } from '../core/sides.ts';
import { historyOf, type SalvageRecord } from '../games/salvage-wars/files/record.ts';
import { SALVAGE_RULES, type SalvageTypes } from '../games/salvage-wars/rules/contract.ts';
import type { SeenEvent } from '../games/salvage-wars/rules/events.ts';
import type { GameState } from '../games/salvage-wars/rules/state.ts';
import { viewFor, type View } from '../games/salvage-wars/rules/view.ts';
import { eventsFor } from '../games/salvage-wars/rules/visibility.ts';
import type { History } from '../match/history.ts';
import { beatFrom, nextStop, outlineOf, type Outline, type Stride } from '../match/outline.ts';
import { branch } from '../match/record.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8] as const;

export interface ReplayState {
  readonly at: number;
  readonly view: View;
  /** What has just been played forward, to be animated. Null after a jump. */
  readonly change: {
    readonly events: readonly SeenEvent[];
    readonly before: View;
    readonly from: number;
  } | null;
  readonly playing: boolean;
  readonly speed: number;
  /** Waits for a yes before secrets are shown. */
  readonly question: { readonly viewer: Viewer; readonly proceed: () => void } | null;
}

/** One sitting in front of a recorded game. It never changes the record. */
export class Replay {
  readonly record: SalvageRecord;
  readonly outline: Outline;
  readonly finished: boolean;
  readonly store: StoreApi<ReplayState>;
  readonly #history: History<SalvageTypes>;
  /** In memory only, so that no address or reload can answer for the player. */
  readonly #allowed = new Set<Viewer>(['public']);

  constructor(record: SalvageRecord) {
    this.record = record;
    this.outline = outlineOf(record);
    this.#history = historyOf(this.outline.record);
    this.finished = this.stateAt(this.length).outcome !== null;
    this.store = createStore<ReplayState>(() => ({
      at: 0,
      view: viewFor(this.stateAt(0), this.defaultViewer),
      change: null,
      playing: false,
      speed: 1,
      question: null,
    }));
  }

  get length(): number {
    return this.#history.length;
  }

  get defaultViewer(): Viewer {
    return this.finished ? 'all' : 'public';
  }

  get #now(): ReplayState {
    return this.store.getState();
  }

  /** With every secret: see `withSecrets`. */
  stateAt(at: number): GameState {
    return this.#history.at(at).state;
  }

  #go(to: number, animated: boolean, playing: boolean): void {
    const { at: from, view: before } = this.#now;
    const at = Math.max(0, Math.min(this.length, Math.trunc(to) || 0));
    const passed = animated && at > from ? this.outline.record.entries.slice(from, at) : null;
    const events = passed?.flatMap((entry) => eventsFor(entry.events, before.viewer));
    this.store.setState({
      at,
      view: viewFor(this.stateAt(at), before.viewer),
      change: events ? { events, before, from } : null,
      playing: playing && at < this.length,
    });
  }

  seek(at: number): void {
    this.#go(at, false, false);
  }

  step(stride: Stride, way: 1 | -1): void {
    const to = nextStop(this.outline, this.#now.at, stride, way);
    if (way === 1 && stride === 'mark' && to > this.#now.at) this.seek(to - 1);
    this.#go(to, stride === 'order' || stride === 'mark', false);
  }

  /** The next beat of playback. */
  advance(): void {
    this.#go(beatFrom(this.outline, this.#now.at), true, this.#now.playing);
  }

  pause(): void {
    this.store.setState({ playing: false });
  }

  /** At the end, playing starts again from the beginning. */
  togglePlay(): void {
    const { playing, at } = this.#now;
    if (playing) this.pause();
    else this.#go(at === this.length ? 0 : at, false, true);
  }

  setSpeed(speed: number): void {
    this.store.setState({ speed });
  }

  /** Someone who plays the computer may see their own side unasked. */
  #isOpen(viewer: Viewer): boolean {
    if (this.finished || this.#allowed.has(viewer) || this.#allowed.has('all')) return true;
    if (viewer === 'all' || viewer === 'public') return false;
    const { players } = this.record;
    return players[viewer].control === 'human' && players[enemyOf(viewer)].control !== 'human';
  }

  /** Does something that shows this viewer's secrets: at once if that is harmless, or else after a yes. */
  withSecrets(viewer: Viewer, proceed: () => void): void {
    if (this.#isOpen(viewer)) proceed();
    else this.store.setState({ question: { viewer, proceed }, playing: false });
  }

  answer(yes: boolean): void {
    const { question } = this.#now;
    this.store.setState({ question: null });
    if (!question || !yes) return;
    this.#allowed.add(question.viewer);
    question.proceed();
  }

  watchAs(viewer: Viewer): void {
    this.withSecrets(viewer, () =>
      this.store.setState({ view: viewFor(this.stateAt(this.#now.at), viewer) }),
    );
  }

  /** A new game from the present moment, with its own dice. */
  branch(seed: number): SalvageRecord {
    return branch(SALVAGE_RULES, this.record, this.outline.lengths[this.#now.at] ?? 0, seed);
  }
}
