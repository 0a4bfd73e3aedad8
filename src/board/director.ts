import { boundsOf, centreOf, HEX_RADIUS, HEX_WIDTH } from '../hex/layout.ts';
import type { Shot } from './animation.ts';
import type { Camera, Framing } from './camera.ts';
import { between, grown, holds } from './geometry.ts';

/** How long the camera follows an animation: `briefly` is until the mouse comes back to the map. */
export type Follow = 'fully' | 'briefly' | 'no';

const GLIDE_MS = 320;
/** The camera stays this long after the last shot, in case another follows. */
const LINGER_MS = 350;
/** A close-up makes a hex this many pixels wide, if the screen has room for this many hexes. */
const CLOSE_UP = { pixels: 100, hexes: 5.5 };

/** Borrows the camera to follow an animation, and gives the player's own view back afterwards. */
export class Director {
  readonly #camera: Camera;
  readonly #redraw: () => void;
  /** The player's view, while the camera is elsewhere. */
  #own: Framing | null = null;
  #glide: { readonly from: Framing; readonly to: Framing; readonly start: number } | null = null;
  #follow: Follow = 'no';
  #shot: Shot | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(camera: Camera, redraw: () => void) {
    this.#camera = camera;
    this.#redraw = redraw;
  }

  get hasCamera(): boolean {
    return this.#own !== null;
  }

  get gliding(): boolean {
    return this.#glide !== null;
  }

  /** Starts on an animation's shots, and says how long the animation must wait. A battle leaves time of its own. */
  begin(shots: readonly Shot[], follow: Follow): number {
    this.#follow = follow;
    const first = (this.#shot = follow === 'no' ? undefined : shots.find(({ at }) => at === 0));
    return first && this.take(first) && !first.close ? GLIDE_MS : 0;
  }

  /** Says whether the camera has to move for it. */
  take(shot: Shot): boolean {
    clearTimeout(this.#timer);
    const now = this.#camera.framing;
    const own = this.#own ?? now;
    const to = this.#framingFor(shot, own);
    this.#camera.framing = now;
    if (to === own && !this.#own) return false;
    this.#own = own;
    this.#glideTo(to);
    return true;
  }

  /** The last shot is over. */
  wrap(): void {
    clearTimeout(this.#timer);
    if (this.#own) this.#timer = setTimeout(() => this.#goHome(), LINGER_MS);
  }

  mouseMoved(): void {
    if (this.#follow === 'briefly') this.glideBack();
  }

  glideBack(): void {
    this.#follow = 'no';
    this.#goHome();
  }

  cutBack(): void {
    if (this.#own) this.#camera.framing = this.#own;
    this.letGo();
  }

  /** Leaves the camera where it is, for a player who has taken hold of it. */
  letGo(): void {
    this.#follow = 'no';
    clearTimeout(this.#timer);
    if (this.#own) this.#redraw();
    this.#own = this.#glide = null;
  }

  /** Moves the camera on. Call it before each frame, with the shot that is due. */
  advance(shot?: Shot): void {
    if (shot && shot !== this.#shot && this.#follow !== 'no') this.take((this.#shot = shot));
    if (!this.#glide) return;
    const { from, to, start } = this.#glide;
    const time = Math.min(1, (performance.now() - start) / GLIDE_MS);
    const share = time * time * (3 - 2 * time);
    const zoom = 1 / ((1 - share) / from.zoom + share / to.zoom);
    this.#camera.framing =
      time < 1 ? { centre: between(from.centre, to.centre, share), zoom, fitted: false } : to;
    if (time === 1) this.#glide = null;
    if (time === 1 && to === this.#own) this.#own = null;
    this.#redraw();
  }

  #goHome(): void {
    if (this.#own && this.#glide?.to !== this.#own) this.#glideTo(this.#own);
  }

  #glideTo(to: Framing): void {
    this.#glide = { from: this.#camera.framing, to, start: performance.now() };
    this.#redraw();
  }

  /** `own` itself if that shows enough. It moves the camera to find out. */
  #framingFor({ hexes, close }: Shot, own: Framing): Framing {
    const camera = this.#camera;
    camera.framing = own;
    const { width, height } = camera;
    const closeZoom = Math.min(CLOSE_UP.pixels, Math.min(width, height) / CLOSE_UP.hexes) / HEX_WIDTH;
    const wanted = close ? Math.max(own.zoom, closeZoom) : own.zoom;
    const inView = grown(camera.area, close ? -2 * HEX_RADIUS : -HEX_RADIUS / 2);
    if (wanted === own.zoom && hexes.every((hex) => holds(inView, centreOf(hex)))) return own;
    const box = grown(boundsOf(hexes), HEX_RADIUS);
    camera.zoomBy(Math.min(wanted, width / box.width, height / box.height) / camera.zoom);
    camera.centreOn({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    return camera.framing;
  }
}
