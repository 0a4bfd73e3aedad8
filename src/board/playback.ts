import { durationOf, poseAt, type Animation } from './animation.ts';
import type { Figure } from './figures.ts';
import type { Slot } from './slots.ts';

/** An animation under way. */
export class Playback {
  readonly done: Promise<void>;
  readonly #animation: Animation;
  readonly #speed: number;
  readonly #start = performance.now();
  #finish = (): void => {};

  /** It ends by a timer, since a tab in the background gets no frames. */
  constructor(animation: Animation, speed: number, onEnd: () => void) {
    this.#animation = animation;
    this.#speed = speed;
    this.done = new Promise((resolve) => {
      const timer = setTimeout(() => this.stop(), durationOf(animation) / speed);
      this.#finish = () => {
        clearTimeout(timer);
        onEnd();
        resolve();
      };
    });
  }

  get #time(): number {
    return (performance.now() - this.#start) * this.#speed;
  }

  stop(): void {
    this.#finish();
  }

  hides({ piece }: Slot): boolean {
    return this.#time < (this.#animation.hidden.get(piece.id) ?? 0);
  }

  figures(slots: readonly Slot[]): Figure[] {
    const time = this.#time;
    return this.#animation.actors.flatMap((actor) => {
      const pose = poseAt(actor, time, (id) => slots.find((slot) => slot.piece.id === id));
      return pose ? [{ ...pose, picture: actor.picture, moving: true }] : [];
    });
  }
}
