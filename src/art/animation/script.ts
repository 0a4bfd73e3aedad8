import { durationOf, type Actor, type Animation, type Keyframe, type Shot } from '../../board/animation.ts';
import { overlaps } from '../../board/geometry.ts';
import type { Picture, Piece } from '../../board/scene.ts';
import { placeOf, slotsOf, type Slot } from '../../board/slots.ts';
import type { Hex } from '../../hex/coords.ts';
import type { Box, Point } from '../../hex/layout.ts';
import type { HexMap } from '../../hex/map.ts';

/** A longer animation, such as a whole turn's, is sped up to fit. */
const MOST_MS = 7000;
const READING_MS = 420;

/** A keyframe, timed from the start of its own effect. */
export type Beat = Omit<Keyframe, keyof Point> & Partial<Point>;

/** Plays a piece's part until the scene's own piece takes over. */
interface StandIn {
  readonly picture: Picture;
  readonly frames: Keyframe[];
  /** When it first stirs. */
  readonly from: number;
  gone: boolean;
}

/** What every game’s View says of where it is played. */
interface Setting {
  readonly scenario: { readonly map: HexMap };
}

const boxAt = ({ width, height }: Picture, { x, y }: Point): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** An animation being written, one event after another. */
export class Script<Before extends Setting = Setting> {
  /** When the next thing starts, in milliseconds. */
  now = 0;
  readonly before: Before;
  readonly #pieces: () => readonly Piece[];
  #table: { readonly pieces: readonly Piece[]; readonly slots: readonly Slot[] } | null = null;
  #toldAt = 0;
  readonly #shots: Shot[] = [];
  readonly #waiting = new Map<Piece, number>();
  readonly #standIns = new Map<string, StandIn>();
  readonly #backdrops: Actor[] = [];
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
    const place = placeOf(this.#tableBefore().slots, id);
    return place && { at: 0, ...place };
  }

  /** Waits until these pieces, or all pieces, have stopped moving. */
  waitFor(ids: Iterable<string> = this.#standIns.keys()): void {
    for (const id of ids) this.now = Math.max(this.now, this.#standIns.get(id)?.frames.at(-1)?.at ?? 0);
  }

  /** Shows a picture from now, at `place` unless its beats say otherwise. */
  effect(
    picture: Picture,
    place: Point,
    beats: readonly Beat[],
    manner: Pick<Actor, 'telling' | 'about'> = {},
  ): void {
    this.#effects.push({ picture, ...manner, frames: this.#framesOf(place, beats) });
  }

  /** Whether a picture shown here from now would lie on a caption that is still being read. */
  coversCaption(shown: Picture, place: Point): boolean {
    return this.#effects.some(({ about, picture, frames }) => {
      const last = frames.at(-1);
      return about && last && last.at > this.now && overlaps(boxAt(picture, last), boxAt(shown, place));
    });
  }

  /** Like an effect, but under every piece that moves. */
  backdrop(picture: Picture, place: Point, beats: readonly Beat[]): void {
    this.#backdrops.push({ picture, frames: this.#framesOf(place, beats) });
  }

  /** Brings on a piece that was not on the map. */
  enter(id: string, picture: Picture, place: Point, beats: readonly Beat[]): void {
    const earlier = this.#standIns.get(id);
    if (earlier) this.#retired.push(earlier);
    this.#standIns.set(id, { picture, frames: this.#framesOf(place, beats), from: this.now, gone: false });
  }

  /** Moves a piece, which until now has waited where it was and as it looked. */
  move(id: string, beats: readonly Beat[]): void {
    const place = this.placeOf(id);
    const standIn = this.#standIns.get(id);
    const picture = (standIn ?? this.#pieceOf(id))?.picture;
    if (!place || !picture) return;
    this.waitFor([id]);
    if (!standIn) this.hold(id);
    const frames = standIn?.frames ?? [place];
    frames.push({ ...place, at: this.now }, ...this.#framesOf(place, beats));
    this.#standIns.set(id, { picture, frames, from: standIn?.from ?? this.now, gone: false });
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

  /** Keeps a piece where it was, and as it looked, until now. */
  hold(id: string): void {
    const piece = this.#pieceOf(id);
    if (piece) this.#waiting.set(piece, this.now);
  }

  /** A die has been shown, so what came of it may be told. */
  tell(): void {
    this.#toldAt = this.now;
  }

  /** Keeps these hexes in sight from now on. One shot covers a whole run of such calls. */
  follow(hexes: readonly Hex[]): void {
    const last = this.#shots.at(-1);
    if (last && !last.close) this.#shots.splice(-1, 1, { ...last, hexes: [...last.hexes, ...hexes] });
    else this.#shots.push({ at: this.now, hexes, close: false });
  }

  /** It first leaves time to read the last die. */
  closeIn(hexes: readonly Hex[]): void {
    if (this.#toldAt > 0) this.now = Math.max(this.now, this.#toldAt + READING_MS);
    this.#shots.push({ at: this.now, hexes, close: true });
  }

  finish(): Animation {
    const hidden = new Map(this.#hidden);
    const standIns = [...this.#standIns].map(([id, { picture, frames, from, gone }]) => {
      if (gone) return { picture, frames, from };
      hidden.set(id, frames.at(-1)?.at ?? 0);
      const last = frames.length - 1;
      return {
        picture,
        from,
        frames: frames.map((frame, n) => (n === last ? { ...frame, restsAs: id } : frame)),
      };
    });
    const captionsLast = this.#effects.toSorted((one, other) => Number(!!one.about) - Number(!!other.about));
    const actors: Actor[] = [...this.#backdrops, ...this.#retired, ...standIns, ...captionsLast];
    const pace = Math.min(1, MOST_MS / durationOf({ actors, hidden }));
    return {
      actors: actors.map((actor) => ({
        ...actor,
        from: (actor.from ?? 0) * pace,
        frames: actor.frames.map((frame) => ({ ...frame, at: frame.at * pace })),
      })),
      hidden: new Map([...hidden].map(([id, until]) => [id, until * pace])),
      waiting: [...this.#waiting].map(([piece, until]) => ({ piece, until: until * pace })),
      shots: this.#shots.map((shot) => ({ ...shot, at: shot.at * pace })),
      toldAt: this.#toldAt * pace,
    };
  }

  #tableBefore(): { readonly pieces: readonly Piece[]; readonly slots: readonly Slot[] } {
    if (!this.#table) {
      const pieces = this.#pieces();
      this.#table = { pieces, slots: slotsOf(pieces) };
    }
    return this.#table;
  }

  #pieceOf(id: string): Piece | undefined {
    return this.#tableBefore().pieces.find((piece) => piece.id === id);
  }

  #framesOf({ x, y, scale }: Point & { scale?: number }, beats: readonly Beat[]): Keyframe[] {
    return beats.map((beat) => ({ x, y, scale, ...beat, at: this.now + beat.at }));
  }
}
