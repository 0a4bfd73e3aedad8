import { durationOf, poseAt, type Actor, type Animation, type Pose, type Shot } from './animation.ts';
import type { Camera } from './camera.ts';
import type { Figure } from './figures.ts';
import { between, clamp } from './geometry.ts';
import type { Piece } from './scene.ts';
import { placeOf, type Slot } from './slots.ts';

/** Captions and dice look no smaller than they would at this zoom. */
const LEGIBLE_ZOOM = 0.8;

function legible({ picture, about }: Actor, pose: Pose, { area, zoom }: Camera): Figure {
  if (!about) return { ...pose, picture, paintedAt: 1 };
  const growth = Math.max(1, LEGIBLE_ZOOM / zoom);
  const { x, y } = between(about, pose, growth);
  const [across, down] = [(picture.width * growth) / 2, (picture.height * growth) / 2];
  return {
    ...pose,
    picture,
    x: clamp(x, area.x + across, area.x + area.width - across),
    y: clamp(y, area.y + down, area.y + area.height - down),
    scale: pose.scale * growth,
    paintedAt: Math.ceil(growth),
  };
}

/** An animation under way. */
export class Playback {
  readonly done: Promise<void>;
  /** Resolves once the last die has been shown, or the animation is over. */
  readonly told: Promise<void>;
  readonly #animation: Animation;
  readonly #speed: number;
  readonly #start: number;
  #finish = (): void => {};

  /** It begins after `delay`, and ends by a timer, since a tab in the background gets no frames. */
  constructor(animation: Animation, speed: number, onEnd: () => void, delay = 0) {
    this.#animation = animation;
    this.#speed = speed;
    this.#start = performance.now() + delay;
    this.done = new Promise((resolve) => {
      const timer = setTimeout(() => this.stop(), delay + durationOf(animation) / speed);
      this.#finish = () => {
        clearTimeout(timer);
        onEnd();
        resolve();
      };
    });
    const { toldAt = 0 } = animation;
    this.told = Promise.race([
      this.done,
      new Promise<void>((told) => setTimeout(told, delay + toldAt / speed)),
    ]);
  }

  get #time(): number {
    return Math.max(0, performance.now() - this.#start) * this.#speed;
  }

  /** What the camera should show by now. */
  get shot(): Shot | undefined {
    const time = this.#time;
    return this.#animation.shots?.findLast(({ at }) => at <= time);
  }

  /** Milliseconds until it looks different: 0 while anything moves. */
  get unchangedFor(): number {
    const { still, actors } = this.#animation;
    if (!still) return 0;
    const time = this.#time;
    const changes = actors.flatMap(({ frames }) => [frames[0]?.at ?? 0, frames.at(-1)?.at ?? 0]);
    const ahead = changes.filter((at) => at > time);
    return ahead.length === 0 ? 0 : (Math.min(...ahead) - time) / this.#speed;
  }

  stop(): void {
    this.#finish();
  }

  hides({ piece }: Pick<Slot, 'piece'>): boolean {
    return this.#time < (this.#animation.hidden.get(piece.id) ?? 0);
  }

  /** The pieces that stand still now: as they were if their turn is yet to come, or else as the scene has them. */
  resting(pieces: readonly Piece[]): readonly Piece[] {
    const time = this.#time;
    const waiting = (this.#animation.waiting ?? [])
      .filter(({ until }) => time < until)
      .map(({ piece }) => piece);
    const settled = pieces.filter(
      (piece) => !this.hides({ piece }) && !waiting.some(({ id }) => id === piece.id),
    );
    return waiting.length === 0 && settled.length === pieces.length ? pieces : [...waiting, ...settled];
  }

  figures(slots: readonly Slot[], camera: Camera): Figure[] {
    const time = this.#time;
    return this.#animation.actors.flatMap((actor) => {
      const pose = time >= (actor.from ?? 0) && poseAt(actor, time, (id) => placeOf(slots, id));
      return pose ? [legible(actor, pose, camera)] : [];
    });
  }
}
