import { Container } from 'pixi.js';
import type { Camera } from './camera.ts';
import { FigureLayer } from './figure-layer.ts';
import type { Figure } from './figures.ts';
import type { Sheet } from './marks.ts';
import type { Renderer } from './renderer.ts';
import type { Underlay } from './scene.ts';
import { tiledArea, TileLayer } from './tile-layer.ts';
import { UnderlayLayer } from './underlay-layer.ts';

/** Everything in one frame, from the bottom up. */
export interface Layers {
  readonly ground: Sheet;
  readonly underlay: Underlay | null;
  readonly tracing: Sheet | null;
  /** The trails and the lasting zones. */
  readonly lasting: Sheet;
  readonly zones: Sheet;
  readonly pieces: readonly Figure[];
  readonly routes: Sheet;
  readonly markers: readonly Figure[];
}

/** What may be stretched instead of painted afresh: all while the zoom changes, and tiles for a short close-up. */
export type Stretching = 'all' | 'tiles' | 'none';

/** How far a zoom under way may stretch the pictures before they are painted again. */
const LEAST_STRETCH = 0.6;
const MOST_STRETCH = 2.5;

const TILED = ['ground', 'tracing', 'lasting', 'zones', 'routes'] as const;
const FIGURED = ['pieces', 'markers'] as const;

/** The Pixi scene graph. It works in device pixels, so that at rest nothing is resampled. */
export class Stage {
  readonly renderer: Renderer;
  readonly #root = new Container();
  readonly #world = this.#root.addChild(new Container({ isRenderGroup: true }));
  readonly #layers = {
    ground: new TileLayer(),
    underlay: new UnderlayLayer(),
    tracing: new TileLayer(),
    lasting: new TileLayer(),
    zones: new TileLayer(),
    pieces: new FigureLayer(),
    routes: new TileLayer(),
    markers: new FigureLayer(),
  };
  #paintScale = 0;
  #figureScale = 1;
  #size = '';
  #last: { layers: Layers; scale: number; paintScale: number; tiles: string } | null = null;
  #paintedAhead = false;

  constructor(renderer: Renderer) {
    this.renderer = renderer;
    for (const layer of Object.values(this.#layers)) this.#world.addChild(layer.container);
  }

  draw(layers: Layers, camera: Camera, stretching: Stretching): void {
    const scale = camera.zoom * devicePixelRatio;
    const stretch = scale / this.#paintScale;
    if (stretching === 'none' || stretch < LEAST_STRETCH || stretch > MOST_STRETCH) this.#paintScale = scale;
    const paintScale = this.#paintScale;
    if (stretching !== 'all' || paintScale === scale) this.#figureScale = scale;
    const { area } = camera;
    this.#resize(camera);
    const last = this.#last;
    const changed = last?.layers !== layers || last.scale !== scale || last.paintScale !== paintScale;
    if (changed) {
      this.#layers.underlay.update(layers.underlay, scale);
      for (const name of FIGURED) this.#layers[name].update(layers[name], this.#figureScale, scale);
    }
    const tiled = tiledArea(area, paintScale);
    const tiles = Object.values(tiled).join();
    if (changed || last.tiles !== tiles) {
      const moved = last?.scale !== scale || last.paintScale !== paintScale || last.tiles !== tiles;
      for (const name of TILED)
        if (moved || last.layers[name] !== layers[name])
          this.#layers[name].update(layers[name], area, paintScale, scale);
      for (const name of FIGURED) this.#layers[name].cull(tiled, scale);
      this.#last = { layers, scale, paintScale, tiles };
      this.#paintedAhead = false;
    }
    this.#world.position.set(Math.round(-area.x * scale), Math.round(-area.y * scale));
    this.renderer.render(this.#root);
  }

  get hasPaintingLeft(): boolean {
    return this.#last !== null && !this.#paintedAhead;
  }

  /** Does a little of the painting that a pan would need. */
  paintAhead(): void {
    this.#paintedAhead = !TILED.some((name) => this.#layers[name].paintAhead());
  }

  /** Frees every texture. The next frame paints what it needs. */
  clear(): void {
    for (const layer of Object.values(this.#layers)) layer.clear();
    this.#last = null;
  }

  #resize(camera: Camera): void {
    const { canvas } = this.renderer;
    const [width, height] = [
      Math.ceil(camera.width * devicePixelRatio),
      Math.ceil(camera.height * devicePixelRatio),
    ];
    const size = `${width} ${height} ${devicePixelRatio}`;
    if (size === this.#size) return;
    this.#size = size;
    this.renderer.resize(width, height);
    canvas.style.width = `${width / devicePixelRatio}px`;
    canvas.style.height = `${height / devicePixelRatio}px`;
  }
}
