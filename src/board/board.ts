import type { Hex } from '../hex/coords.ts';
import { centreOf, HEX_RADIUS, HEX_WIDTH, hexAt, type Point } from '../hex/layout.ts';
import { stilled, type Animation } from './animation.ts';
import { Camera } from './camera.ts';
import { Display } from './display.ts';
import { liesOnGround, markerFigures, pieceFigures } from './figures.ts';
import { directionTo } from './geometry.ts';
import { listenForGestures, type Contact, type GestureTarget } from './gestures.ts';
import { CURSOR, flashOf, HOVER } from './markers.ts';
import { routeSheet, tracingSheet, zoneSheet } from './marks.ts';
import { Playback } from './playback.ts';
import type { MapPick, Scene, Stroke, Underlay } from './scene.ts';
import { handleOf, slotAt, slotsOf, type Slot } from './slots.ts';
import { pngOf } from './snapshot.ts';
import type { Layers } from './stage.ts';

export interface BoardListener {
  onPick(pick: MapPick): void;
  onHover(pick: MapPick | null): void;
  /** True at `start` claims the drag, which would otherwise pan. */
  onStroke(stroke: Stroke): boolean;
}

/** A zoom is over after this long with no change. */
const SETTLE_MS = 140;
const PAINT_AHEAD_MS = 8;
/** Hex widths on screen. */
const FINGER_PX = { least: 28, ample: 46 };

/** Shows a scene and reports what the player points at. It draws a frame only when something has changed. */
export class Board {
  /** How many frames it has drawn. */
  frames = 0;
  readonly #camera = new Camera();
  readonly #display = new Display(() => this.#redraw());
  #scene: Scene | null = null;
  #slots: readonly Slot[] = [];
  #underlay: Underlay | null = null;
  #hover: MapPick | null = null;
  #playback: Playback | null = null;
  #reducedMotion = false;
  /** Null when they must be worked out again. A pan keeps them. */
  #layers: Layers | null = null;
  #frameDue = false;
  #zoomTimer = 0;
  #paintDue = false;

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
      this.#hover = null;
      this.#display.moveTo(null);
    };
  }

  show(scene: Scene, underlay: Underlay | null = null): void {
    if (scene.pieces !== this.#scene?.pieces) this.#slots = slotsOf(scene.pieces);
    this.#scene = scene;
    this.#underlay = underlay;
    this.#camera.frame(scene.ground.bounds);
    this.#refresh();
  }

  /** Cuts short whatever was playing. Resolves when this one is over or skipped. */
  play(animation: Animation, { speed = 1 }: { speed?: number } = {}): Promise<void> {
    this.skip();
    const shown = this.#reducedMotion ? stilled(animation) : animation;
    if (!this.#display.host || shown.actors.length === 0) return Promise.resolve();
    this.#playback = new Playback(shown, speed, () => {
      this.#playback = null;
      this.#refresh();
    });
    this.#refresh();
    return this.#playback.done;
  }

  skip(): void {
    this.#playback?.stop();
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
    this.#camera.reveal(centreOf(hex), HEX_RADIUS);
    this.#redraw();
  }

  /** Where hexes are too small for a finger, zooms in on this one. */
  closeIn(hex: Hex): void {
    if (HEX_WIDTH * this.#camera.zoom < FINGER_PX.least) this.lookAt(hex, FINGER_PX.ample);
  }

  /** Puts a hex in the middle, this many pixels wide. */
  lookAt(hex: Hex, width: number = HEX_WIDTH * this.#camera.zoom): void {
    this.#camera.zoomBy(width / (HEX_WIDTH * this.#camera.zoom));
    this.#camera.centreOn(centreOf(hex));
    this.#refresh();
  }

  fit(): void {
    this.#camera.fit();
    this.#refresh();
  }

  zoomBy(factor: number, anchor?: Point): void {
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

  pointOfPiece(id: string): Point | null {
    const slot = this.#slots.find(({ piece }) => piece.id === id);
    return slot ? this.#toClient(handleOf(slot)) : null;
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

  #strokeAt(stage: Stroke['stage'], at: Point): Stroke {
    const point = this.#camera.toMap(at);
    const under = hexAt(point);
    const hex = under !== null && this.#scene?.ground.hexes.includes(under) ? under : null;
    const piece = slotAt(this.#slots, point)?.piece.id ?? null;
    return { stage, point, hex, piece, direction: under === null ? 0 : directionTo(under, point) };
  }

  /** A piece that overhangs its hex still stands for that hex. */
  #pickAt(contact: Contact): MapPick | null {
    const piece = slotAt(this.#slots, this.#camera.toMap(contact))?.piece;
    const hex = piece?.hex ?? this.#strokeAt('move', contact).hex;
    if (hex === null) return null;
    return {
      hex,
      piece: piece?.id ?? null,
      pointer: contact.touch ? 'touch' : 'mouse',
      additive: contact.additive,
    };
  }

  #gestureTarget(listener: BoardListener): GestureTarget {
    return {
      tap: (contact) => {
        const pick = this.#pickAt(contact);
        if (pick) listener.onPick(pick);
      },
      hover: (contact) => {
        const pick = contact && this.#pickAt(contact);
        if (pick?.hex === this.#hover?.hex && pick?.piece === this.#hover?.piece) return;
        this.#hover = pick;
        this.#refresh();
        listener.onHover(pick);
      },
      stroke: (stage, at) => listener.onStroke(this.#strokeAt(stage, at)),
      pan: (x, y) => {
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
      stage.draw((this.#layers ??= this.#layersOf(this.#scene)), this.#camera, this.#zoomTimer !== 0);
      this.frames++;
      host.dataset['ready'] ??= 'true';
      if (this.#playback) this.#refresh();
      this.#paintAhead();
    });
  }

  #paintAhead(): void {
    if (this.#paintDue || !this.#display.stage?.hasPaintingLeft) return;
    this.#paintDue = true;
    setTimeout(() => {
      this.#paintDue = false;
      const { stage } = this.#display;
      if (this.#zoomTimer !== 0 || !stage?.hasPaintingLeft) return;
      stage.paintAhead();
      this.#paintAhead();
    }, PAINT_AHEAD_MS);
  }

  #layersOf(scene: Scene): Layers {
    const playback = this.#playback;
    return {
      ground: scene.ground,
      underlay: this.#underlay,
      tracing: this.#underlay && tracingSheet(scene.ground.hexes),
      zones: zoneSheet(scene.zones.filter(liesOnGround)),
      pieces: pieceFigures(this.#slots.filter((slot) => !playback?.hides(slot))),
      routes: routeSheet(scene.routes),
      markers: [
        ...(this.#hover ? [{ picture: HOVER, ...centreOf(this.#hover.hex) }] : []),
        ...markerFigures(scene, this.#camera.zoom),
        ...(scene.cursor ? [{ picture: CURSOR, ...centreOf(scene.cursor) }] : []),
        ...(playback?.figures(this.#slots) ?? []),
      ],
    };
  }
}
