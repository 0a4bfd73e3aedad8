import type { Hex } from '../hex/coords.ts';
import type { Point } from '../hex/layout.ts';
import type { Picture, Piece } from './scene.ts';

export interface Pose extends Point {
  readonly scale: number;
  readonly alpha: number;
  /** Radians, clockwise. */
  readonly rotation: number;
}

export interface Keyframe extends Point, Partial<Omit<Pose, keyof Point>> {
  /** Milliseconds from the animation's start. */
  readonly at: number;
  /** Takes the place and size that this piece has in the scene instead, if it is there. */
  readonly restsAs?: string;
}

/** A picture that shows from its first keyframe to its last. */
export interface Actor {
  readonly picture: Picture;
  readonly frames: readonly Keyframe[];
  /** Stays in sight, unmoving, when motion is reduced: it says something. */
  readonly telling?: boolean;
  /** What it speaks of. It then grows away from that point as the map shrinks, and stays on screen. */
  readonly about?: Point;
  /** It is not drawn before this time, while the piece that it plays is still `waiting`. */
  readonly from?: number;
}

/** What the camera should show from a time on. */
export interface Shot {
  readonly at: number;
  readonly hexes: readonly Hex[];
  /** It closes in on them even if they are in sight. */
  readonly close: boolean;
}

/** Played over a scene that already shows how things end. Later actors lie on top. */
export interface Animation {
  readonly actors: readonly Actor[];
  /** Pieces of the scene to keep out of sight, each until a time. */
  readonly hidden: ReadonlyMap<string, number>;
  /** Pieces as they were before. Each keeps its place in its stack, and its badges, until a time. */
  readonly waiting?: readonly { readonly piece: Piece; readonly until: number }[];
  readonly shots?: readonly Shot[];
  /** When the last die has been shown. */
  readonly toldAt?: number;
  /** Its actors only come and go, so nothing needs drawing in between. */
  readonly still?: boolean;
}

export const durationOf = ({ actors }: Animation): number =>
  actors.reduce((latest, actor) => Math.max(latest, actor.frames.at(-1)?.at ?? 0), 0);

type Rest = (piece: string) => (Point & { readonly scale: number }) | undefined;

function poseOf(frame: Keyframe, restOf: Rest): Pose {
  const { x, y, scale = 1 } = (frame.restsAs === undefined ? undefined : restOf(frame.restsAs)) ?? frame;
  return { x, y, scale, alpha: frame.alpha ?? 1, rotation: frame.rotation ?? 0 };
}

export function poseAt({ frames }: Actor, time: number, restOf: Rest): Pose | null {
  const next = frames.findIndex((frame) => frame.at > time);
  const [before, after] = [frames[next - 1], frames[next]];
  if (!before || !after) return null;
  const [from, to] = [poseOf(before, restOf), poseOf(after, restOf)];
  const share = (time - before.at) / (after.at - before.at);
  const mix = (field: keyof Pose): number => from[field] + (to[field] - from[field]) * share;
  return { x: mix('x'), y: mix('y'), scale: mix('scale'), alpha: mix('alpha'), rotation: mix('rotation') };
}

/** The same news without the motion: each telling actor stands still where it ends. */
export function stilled({ actors }: Animation): Animation {
  const telling = actors.filter((actor) => actor.telling);
  const start = Math.min(...telling.map((actor) => actor.frames[0]?.at ?? 0));
  return {
    still: true,
    hidden: new Map(),
    actors: telling.map(({ picture, frames, about }) => {
      const { x = 0, y = 0 } = frames.at(-1) ?? {};
      return { picture, about, frames: frames.map(({ at }) => ({ at: at - start, x, y })) };
    }),
  };
}
