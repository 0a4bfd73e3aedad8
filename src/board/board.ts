import type { Hex } from '../hex/coords.ts';
import { boundsOf, centreOf, HEX_RADIUS, HEX_WIDTH, type Point } from '../hex/layout.ts';
import { stilled, type Animation } from './animation.ts';
import { Camera } from './camera.ts';
import { Composer } from './composer.ts';
import { Director, type Follow } from './director.ts';
import { Display } from './display.ts';
import { grown } from './geometry.ts';
import { listenForGestures, type GestureTarget } from './gestures.ts';
import { flashOf } from './markers.ts';
import { Playback } from './playback.ts';
import { Pointing } from './pointing.ts';
import type { MapPick, Scene, Stroke, Underlay } from './scene.ts';
import { handleOf } from './slots.ts';
import { pngOf } from './snapshot.ts';
import type { Layers } from './stage.ts';

export interface BoardListener {
  onPick(pick: MapPick): void;
  onHover(pick: MapPick | null): void;
  /** True at `start` claims the drag, which would otherwise pan. */
  onStroke(stroke: Stroke): boolean;
}

export interface PlayOptions {
  readonly speed?: number;
  readonly follow?: Follow;
  /** Called once the last die has been shown. */
  readonly onTold?: () => void;
}

/** A zoom is over after this long with no change. */
const SETTLE_MS = 140;
const PAINT_AHEAD_MS = 8;
const LOW = 0.6;
/** Hex widths on screen. */
const FINGER_PX = { least: 28, ample: 46 };

/** Shows a scene and reports what the player points at. It draws a frame only when something has changed. */
export class Board {
  /** How many frames it has drawn. */
  frames = 0;
  readonly #camera = new Camera();
  readonly #display = new Display(() => this.#redraw());
  readonly #director = new Director(this.#camera, () => this.#refresh());
  readonly #pointing = new Pointing(this.#camera, () => this.#refresh());
  readonly #composer = new Composer();
  #scene: Scene | null = null;
  #underlay: Underlay | null = null;
  #playback: Playback | null = null;
  #reducedMotion = false;
  /** Null when they must be worked out again. A pan keeps them. */
  #layers: Layers | null = null;
  #frameDue = false;
  #zoomTimer = 0;
  #stillTimer = 0;
  #paintDue = false;

  get reducedMotion(): boolean {
    return this.#reducedMotion;
  }

  /** The whole map is in view, and stays so through a resize. */
  get fitted(): boolean {
    return this.#camera.framing.fitted;
  }

  get renderer(): string {
    return this.#display.stage?.renderer.name ?? 'none';
  }

  /** Moves the board into `host`, which gets `data-ready` with the first frame. Returns what takes it out. */
  attach(host: HTMLElement, listener: BoardListener): () => void {
    const listening = new AbortController();
    const measure = (): void => {
      if (host.clientWidth > 0 && host.clientHeight > 0)
        this.#camera.resize(host.clientWidth, host.clientHeight);
      this.#refresh();
    };
    const sizes = new ResizeObserver(measure);
    sizes.observe(host);
    measure();
    listenForGestures(host, this.#gestureTarget(listener), listening.signal);
    this.#display.moveTo(host);
    this.fit();
    return () => {
      listening.abort();
      sizes.disconnect();
      if (this.#display.host !== host) return;
      this.skip();
      this.#pointing.move(null);
      this.#display.moveTo(null);
    };
  }

  show(scene: Scene, underlay: Underlay | null = null): void {
    this.#pointing.show(scene, this.#composer.slotsOf(scene.pieces));
    this.#scene = scene;
    this.#underlay = underlay;
    this.#camera.frame(scene.ground.bounds);
    this.#refresh();
  }

  /** Cuts short whatever was playing. Resolves when this one is over or skipped. */
  play(animation: Animation, { speed = 1, follow = 'no', onTold }: PlayOptions = {}): Promise<void> {
    this.stop();
    const shown = this.#reducedMotion ? stilled(animation) : animation;
    if (!this.#display.host || shown.actors.length === 0) return Promise.resolve();
    this.#pointing.fanOut(null);
    const delay = this.#director.begin(shown.shots ?? [], follow);
    const ended = (): void => {
      this.#playback = null;
      this.#director.wrap();
      this.#refresh();
    };
    this.#playback = new Playback(shown, speed, ended, delay);
    if (onTold) void this.#playback.told.then(onTold);
    this.#refresh();
    return this.#playback.done;
  }

  stop(): void {
    this.#playback?.stop();
  }

  /** Stops the animation, and gives the player's own view back at once. */
  skip(): void {
    this.stop();
    this.#director.cutBack();
  }

  /** Gives the player's own view back at once, with no stack fanned out. An animation plays on. */
  settle(): void {
    this.#director.cutBack();
    this.#pointing.fanOut(null);
  }

  setReducedMotion(reduced: boolean): void {
    this.#reducedMotion = reduced;
  }

  /** Brings the first of these hexes into view, and draws the eye to them all. */
  flash(hexes: readonly Hex[]): void {
    if (hexes[0]) this.reveal(hexes[0]);
    void this.play(flashOf(hexes));
  }

  /** Pans only if the hex is out of sight. */
  reveal(hex: Hex): void {
    this.settle();
    this.#camera.reveal(centreOf(hex), HEX_RADIUS);
    this.#redraw();
  }

  /** Pans, and zooms out if it must, until all these hexes are in sight. */
  revealAll(hexes: readonly Hex[]): void {
    this.settle();
    this.#camera.takeIn(grown(boundsOf(hexes), HEX_RADIUS));
    this.#refresh();
  }

  /** Where hexes are too small for a finger, zooms in on this one. */
  closeIn(hex: Hex, width: number = FINGER_PX.ample): void {
    if (HEX_WIDTH * this.#camera.zoom < FINGER_PX.least) this.lookAt(hex, width);
  }

  /** The same, but the hex stays under the finger, ready for a second tap. */
  magnify(hex: Hex): void {
    const width = HEX_WIDTH * this.#camera.zoom;
    if (width < FINGER_PX.least) this.zoomBy(FINGER_PX.ample / width, this.#camera.toScreen(centreOf(hex)));
  }

  /** Whether a hex is in the lower part of the map as it is shown. */
  isLow(hex: Hex): boolean {
    return this.#camera.toScreen(centreOf(hex)).y > (this.#display.host?.clientHeight ?? Infinity) * LOW;
  }

  /** Puts a hex in the middle, this many pixels wide. */
  lookAt(hex: Hex, width: number = HEX_WIDTH * this.#camera.zoom): void {
    this.#director.letGo();
    this.#camera.zoomBy(width / (HEX_WIDTH * this.#camera.zoom));
    this.#camera.centreOn(centreOf(hex));
    this.#refresh();
  }

  fit(): void {
    this.#director.letGo();
    this.#camera.fit();
    this.#refresh();
  }

  zoomBy(factor: number, anchor?: Point): void {
    this.#director.letGo();
    this.#camera.zoomBy(factor, anchor);
    clearTimeout(this.#zoomTimer);
    this.#zoomTimer = window.setTimeout(() => {
      this.#zoomTimer = 0;
      this.#refresh();
    }, SETTLE_MS);
    this.#redraw();
  }

  /** The map point in the middle of the screen. */
  get centre(): Point {
    return this.#camera.centre;
  }

  /** In the window's pixels, as a pointer event has them. */
  pointOf(hex: Hex): Point {
    return this.#toClient(centreOf(hex));
  }

  /** Where a pick means this piece. One that is hidden in a stack is fanned out first. */
  pointOfPiece(id: string): Point | null {
    this.settle();
    const pieces = this.#scene?.pieces ?? [];
    const handle = handleOf(this.#composer.slotsOf(pieces), id);
    if (!handle) this.#pointing.fanOut(pieces.find((piece) => piece.id === id)?.hex ?? null);
    const point = handle ?? this.#pointing.fan?.slots.find(({ piece }) => piece.id === id);
    return point ? this.#toClient(point) : null;
  }

  /** The whole map with its pieces, whatever part is in view. */
  toPng(): Promise<Blob> {
    return this.#scene ? pngOf(this.#scene) : Promise.reject(new Error('The board shows no map yet.'));
  }

  #toClient(point: Point): Point {
    const { left = 0, top = 0 } = this.#display.host?.getBoundingClientRect() ?? {};
    const { x, y } = this.#camera.toScreen(point);
    return { x: left + x, y: top + y };
  }

  #gestureTarget(listener: BoardListener): GestureTarget {
    const pointing = this.#pointing;
    return {
      tap: (contact) => {
        const pick = pointing.tap(contact);
        this.#director.glideBack();
        if (pick) listener.onPick(pick);
      },
      hover: (contact) => {
        if (contact) this.#director.mouseMoved();
        if (!pointing.move(contact)) return;
        this.#refresh();
        listener.onHover(pointing.hover);
      },
      stroke: (stage, at) => {
        const claimed = listener.onStroke(pointing.strokeAt(stage, at));
        if (claimed) pointing.fanOut(null);
        return claimed;
      },
      pan: (x, y) => {
        this.#director.letGo();
        pointing.fanOut(null);
        this.#camera.panBy(x, y);
        this.#redraw();
      },
      zoom: (factor, anchor) => this.zoomBy(factor, anchor),
    };
  }

  #refresh(): void {
    this.#layers = null;
    this.#redraw();
  }

  #redraw(): void {
    if (this.#frameDue) return;
    this.#frameDue = true;
    requestAnimationFrame(() => {
      this.#frameDue = false;
      const { stage, host } = this.#display;
      if (!stage || !host || !this.#scene) return;
      const director = this.#director;
      director.advance(this.#playback?.shot);
      this.#layers ??= this.#composer.layersOf(this.#scene, this.#camera, {
        underlay: this.#underlay,
        hover: this.#pointing.hover?.hex ?? null,
        fan: this.#pointing.fan,
        playback: this.#playback,
      });
      const zooming = this.#zoomTimer !== 0 || director.gliding;
      stage.draw(this.#layers, this.#camera, zooming ? 'all' : director.hasCamera ? 'tiles' : 'none');
      this.frames++;
      host.dataset['ready'] ??= 'true';
      if (this.#playback) this.#refreshAfter(this.#playback.unchangedFor);
      this.#paintAhead();
    });
  }

  #refreshAfter(ms: number): void {
    clearTimeout(this.#stillTimer);
    if (ms === 0) this.#refresh();
    else this.#stillTimer = window.setTimeout(() => this.#refresh(), ms);
  }

  #paintAhead(): void {
    if (this.#paintDue || !this.#display.stage?.hasPaintingLeft) return;
    this.#paintDue = true;
    setTimeout(() => {
      this.#paintDue = false;
      const { stage } = this.#display;
      if (this.#zoomTimer !== 0 || this.#director.hasCamera || !stage?.hasPaintingLeft) return;
      stage.paintAhead();
      this.#paintAhead();
    }, PAINT_AHEAD_MS);
  }
}
