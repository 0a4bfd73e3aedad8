import { durationOf, type Actor, type Animation, type Keyframe } from '../../board/animation.ts';
import type { Picture, Piece } from '../../board/scene.ts';
import { slotsOf, type Slot } from '../../board/slots.ts';
import type { Point } from '../../hex/layout.ts';
import type { HexMap } from '../../hex/map.ts';

/** A longer animation, such as a whole turn's, is sped up to fit. */
const MOST_MS = 7000;

/** A keyframe, timed from the start of its own effect. */
export type Beat = Omit<Keyframe, keyof Point> & Partial<Point>;

/** Plays a piece's part until the scene's own piece takes over. */
interface StandIn {
  readonly picture: Picture;
  readonly frames: Keyframe[];
  gone: boolean;
}

/** What every game’s View says of where it is played. */
interface Setting {
  readonly scenario: { readonly map: HexMap };
}

/** An animation being written, one event after another. */
export class Script<Before extends Setting = Setting> {
  /** When the next thing starts, in milliseconds. */
  now = 0;
  readonly before: Before;
  readonly #pieces: () => readonly Piece[];
  #slots: Slot[] | null = null;
  readonly #standIns = new Map<string, StandIn>();
  readonly #retired: Actor[] = [];
  readonly #effects: Actor[] = [];
  readonly #hidden = new Map<string, number>();

  /** `pieces` gives what stood on the map before the first event. It is asked only if something moves. */
  constructor(before: Before, pieces: () => readonly Piece[]) {
    this.#pieces = pieces;
    this.before = before;
  }

  /** Where a piece is now, if it is on the map. */
  placeOf(id: string): Keyframe | undefined {
    const standIn = this.#standIns.get(id);
    if (standIn) return standIn.gone ? undefined : standIn.frames.at(-1);
    const slot = this.#slotOf(id);
    return slot && { at: 0, x: slot.x, y: slot.y, scale: slot.scale };
  }

  /** Waits until these pieces, or all pieces, have stopped moving. */
  waitFor(ids: Iterable<string> = this.#standIns.keys()): void {
    for (const id of ids) this.now = Math.max(this.now, this.#standIns.get(id)?.frames.at(-1)?.at ?? 0);
  }

  /** Shows a picture from now, at `place` unless its beats say otherwise. */
  effect(picture: Picture, place: Point, beats: readonly Beat[], telling = false): void {
    this.#effects.push({ picture, telling, frames: this.#framesOf(place, beats) });
  }

  /** Brings on a piece that was not on the map. */
  enter(id: string, picture: Picture, place: Point, beats: readonly Beat[]): void {
    const earlier = this.#standIns.get(id);
    if (earlier) this.#retired.push(earlier);
    this.#standIns.set(id, { picture, frames: this.#framesOf(place, beats), gone: false });
  }

  /** Moves a piece, which until now has waited where it was and as it looked. */
  move(id: string, beats: readonly Beat[]): void {
    const place = this.placeOf(id);
    const picture = this.#standIns.get(id)?.picture ?? this.#slotOf(id)?.piece.picture;
    if (!place || !picture) return;
    this.waitFor([id]);
    const frames = this.#standIns.get(id)?.frames ?? [place];
    frames.push({ ...place, at: this.now }, ...this.#framesOf(place, beats));
    this.#standIns.set(id, { picture, frames, gone: false });
  }

  /** Takes a piece off the map. */
  exit(id: string, beats: readonly Beat[]): void {
    this.move(id, beats);
    const standIn = this.#standIns.get(id);
    if (standIn) standIn.gone = true;
  }

  /** Keeps a piece of the final scene out of sight until now. */
  withhold(id: string): void {
    this.#hidden.set(id, this.now);
  }

  finish(): Animation {
    const hidden = new Map(this.#hidden);
    const standIns = [...this.#standIns].map(([id, { picture, frames, gone }]) => {
      if (gone) return { picture, frames };
      hidden.set(id, frames.at(-1)?.at ?? 0);
      const last = frames.length - 1;
      return { picture, frames: frames.map((frame, n) => (n === last ? { ...frame, restsAs: id } : frame)) };
    });
    const captionsLast = this.#effects.toSorted((one, other) => Number(one.telling) - Number(other.telling));
    const actors = [...this.#retired, ...standIns, ...captionsLast];
    const pace = Math.min(1, MOST_MS / durationOf({ actors, hidden }));
    return {
      actors: actors.map((actor) => ({
        ...actor,
        frames: actor.frames.map((frame) => ({ ...frame, at: frame.at * pace })),
      })),
      hidden: new Map([...hidden].map(([id, until]) => [id, until * pace])),
    };
  }

  #slotOf(id: string): Slot | undefined {
    this.#slots ??= slotsOf(this.#pieces());
    return this.#slots.find((slot) => slot.piece.id === id);
  }

  #framesOf({ x, y, scale }: Point & { scale?: number }, beats: readonly Beat[]): Keyframe[] {
    return beats.map((beat) => ({ x, y, scale, ...beat, at: this.now + beat.at }));
  }
}
