import { createStore, type StoreApi } from 'zustand';
import type { GameTypes } from '../core/rules.ts';
import type { Viewer } from '../core/sides.ts';
import type { Latest, Log } from '../match/match.ts';
import {
  buildOutline,
  nextBeat,
  nextStop,
  type OutlineRules,
  type ReplayOutline,
  type Stride,
} from '../match/outline.ts';
import type { ReplaySource } from '../match/replay-source.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8] as const;

export interface ReplayState<T extends GameTypes = GameTypes> {
  readonly at: number;
  readonly view: T['view'];
  /** The log and the outline hold only what the View's viewer has seen. */
  readonly log: Log<T>;
  readonly outline: ReplayOutline;
  /** What has just been played forward from the moment `from`, to be animated. Null after a jump. */
  readonly change: (Latest<T> & { readonly from: number }) | null;
  readonly playing: boolean;
  readonly speed: number;
  /** The replay is waiting for a yes before it shows this viewer's secrets. */
  readonly question: { readonly viewer: Viewer; readonly proceed: () => void } | null;
}

/** One viewing of a game: the moment, the viewer and the playback. */
export class Replay<T extends GameTypes = GameTypes> {
  readonly source: ReplaySource<T>;
  readonly store: StoreApi<ReplayState<T>>;
  readonly #rules: OutlineRules<T>;
  /** The viewers that the player has said yes to. They are never stored, so that no address or reload can answer. */
  readonly #allowed = new Set<Viewer>();

  constructor(source: ReplaySource<T>, rules: OutlineRules<T>) {
    this.source = source;
    this.#rules = rules;
    this.store = createStore<ReplayState<T>>(() => ({
      ...this.#seenBy(source.firstViewer, 0),
      at: 0,
      playing: false,
      speed: 1,
      question: null,
    }));
  }

  get length(): number {
    return this.source.statuses.length - 1;
  }

  get finished(): boolean {
    return Boolean(this.source.statuses.at(-1)?.outcome);
  }

  get #now(): ReplayState<T> {
    return this.store.getState();
  }

  #seenBy(viewer: Viewer, at: number): Pick<ReplayState<T>, 'view' | 'log' | 'outline' | 'change'> {
    const log = this.source.logFor(viewer);
    const outline = buildOutline(this.#rules, this.source.statuses, log);
    return { view: this.source.viewAt(at, viewer), log, outline, change: null };
  }

  #go(to: number, animated: boolean, playing: boolean): void {
    const { at: from, view: before, log } = this.#now;
    const at = Math.max(0, Math.min(this.length, Math.trunc(to) || 0));
    this.store.setState({
      at,
      view: this.source.viewAt(at, before.viewer),
      change: animated && at > from ? { events: log.slice(from + 1, at + 1).flat(), before, from } : null,
      playing: playing && at < this.length,
    });
  }

  seek(at: number): void {
    this.#go(at, false, false);
  }

  step(stride: Stride, way: 1 | -1): void {
    const to = nextStop(this.#now.outline, this.#now.at, stride, way);
    if (way === 1 && stride === 'mark' && to > this.#now.at) this.seek(to - 1);
    this.#go(to, stride === 'order' || stride === 'mark', false);
  }

  /** Plays the next order, or the next few routine ones. */
  advance(): void {
    this.#go(nextBeat(this.#now.outline, this.#now.at), true, this.#now.playing);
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

  /** Does something that shows a viewer's secrets: at once if that is harmless, or else after a yes. It ignores a viewer who is not on offer. */
  withSecrets(viewer: Viewer, proceed: () => void): void {
    if (!this.source.viewers.includes(viewer)) return;
    if (!this.source.spoils(viewer) || this.#allowed.has(viewer) || this.#allowed.has('all')) proceed();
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
    if (viewer !== this.#now.view.viewer)
      this.withSecrets(viewer, () => this.store.setState(this.#seenBy(viewer, this.#now.at)));
  }
}
