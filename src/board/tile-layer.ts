import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import type { Box } from '../hex/layout.ts';
import { contextOn } from './canvas.ts';
import { clamp, overlaps } from './geometry.ts';
import type { Sheet } from './marks.ts';

/** In device pixels. */
const TILE = 384;
/** How many tiles beyond the edge of the view are kept painted. */
const KEPT_RINGS = 2;
/** Tiles farther out are kept too, for the pan back, while the layer has no more than this many: about 75 MB. */
const SPARE_UP_TO = 128;
/** Making a canvas costs more than painting a zone on it, so a layer keeps a few blank ones. */
const MOST_BLANKS = 6;

interface Tile {
  readonly id: number;
  readonly column: number;
  readonly row: number;
}

interface Painted {
  /** The sheet that `key` was last checked against. */
  sheet: Sheet;
  key: string;
  readonly sprite: Sprite | null;
  /** The part of the tile that the sprite covers. Blank pixels would cost as much to draw as any. */
  readonly pixels: Box;
}

export const textureOf = (canvas: HTMLCanvasElement): Texture =>
  new Texture({ source: new CanvasSource({ resource: canvas }) });

/** Gives the pixels back now: left to the garbage collector, canvases run out on tablets. */
export function freeTexture(texture: Texture): void {
  const canvas = texture.source.resource as HTMLCanvasElement;
  texture.destroy(true);
  canvas.width = 0;
}

const tileAt = (at: number, paintScale: number): number => Math.floor((at * paintScale) / TILE);

/** The part of the map that the tiles under `area` cover. A pan changes it only now and then. */
export function tiledArea({ x, y, width, height }: Box, paintScale: number): Box {
  const edge = (at: number, past: number): number => ((tileAt(at, paintScale) + past) * TILE) / paintScale;
  const [left, top] = [edge(x, 0), edge(y, 0)];
  return { x: left, y: top, width: edge(x + width, 1) - left, height: edge(y + height, 1) - top };
}

const WHOLE: Box = { x: 0, y: 0, width: TILE, height: TILE };

/** The pixels of a tile that hold these boxes of the map. */
function pixelsOf(tile: Box, boxes: readonly Box[], scale: number): Box {
  const span = (axis: 'x' | 'y', length: 'width' | 'height'): [start: number, length: number] => {
    const from = Math.min(...boxes.map((box) => box[axis])) - tile[axis];
    const to = Math.max(...boxes.map((box) => box[axis] + box[length])) - tile[axis];
    const start = clamp(Math.floor(from * scale), 0, TILE - 1);
    return [start, clamp(Math.ceil(to * scale), start + 1, TILE) - start];
  };
  const [[x, width], [y, height]] = [span('x', 'width'), span('y', 'height')];
  return { x, y, width, height };
}

/** The part of the map under these pixels of a tile. */
const areaOf = (tile: Box, { x, y, width, height }: Box, scale: number): Box => ({
  x: tile.x + x / scale,
  y: tile.y + y / scale,
  width: width / scale,
  height: height / scale,
});

/** Repaints the part of a whole tile that holds these boxes. Its edges lie between pixels, so that no seam shows. */
function patch(texture: Texture, tile: Box, boxes: readonly Box[], sheet: Sheet, scale: number): void {
  const context = (texture.source.resource as HTMLCanvasElement).getContext('2d');
  if (!context) return;
  const pixels = pixelsOf(tile, boxes, scale);
  const { x, y, width, height } = pixels;
  const inMapUnits = context.getTransform();
  context.save();
  context.resetTransform();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  context.clearRect(x, y, width, height);
  context.setTransform(inMapUnits);
  sheet.paint(context, areaOf(tile, pixels, scale), scale);
  context.restore();
  texture.source.update();
}

/** Shows a sheet as tiles that are painted pixel for pixel, as they come near the part in view. */
export class TileLayer {
  readonly container: Container = new Container();
  readonly #painted = new Map<number, Painted>();
  readonly #blanks: Texture[] = [];
  readonly #scratch = document.createElement('canvas');
  #sheet: Sheet | null = null;
  #paintScale = 1;
  #area: Box = { x: 0, y: 0, width: 0, height: 0 };

  /** Tiles are painted at `paintScale`, and stretched to `scale` while a zoom is under way. */
  update(sheet: Sheet | null, area: Box, paintScale: number, scale: number): void {
    if (!sheet || paintScale !== this.#paintScale) this.clear();
    this.#sheet = sheet;
    this.#paintScale = paintScale;
    this.#area = area;
    if (!sheet) return;
    const shown = new Set<number>();
    const edge = (n: number): number => Math.round((n * TILE * scale) / paintScale);
    for (const tile of this.#tiles(0)) {
      const { id, column, row } = tile;
      const { sprite, pixels } = this.#paint(tile, sheet);
      shown.add(id);
      const [across, down] = [(edge(column + 1) - edge(column)) / TILE, (edge(row + 1) - edge(row)) / TILE];
      sprite?.position.set(edge(column) + pixels.x * across, edge(row) + pixels.y * down);
      sprite?.scale.set(across, down);
    }
    const kept = new Set(this.#tiles(KEPT_RINGS).map((tile) => tile.id));
    for (const [id, { sprite }] of this.#painted) {
      if (!kept.has(id) && (!sprite || this.container.children.length > SPARE_UP_TO)) this.#drop(id);
      else if (sprite) sprite.visible = shown.has(id);
    }
  }

  /** Paints one tile just out of view, ready for a pan. False when none is left to paint. */
  paintAhead(): boolean {
    const sheet = this.#sheet;
    if (!sheet) return false;
    for (const tile of [...this.#tiles(1), ...this.#tiles(KEPT_RINGS)]) {
      const old = this.#painted.get(tile.id)?.sprite;
      const { sprite } = this.#paint(tile, sheet);
      if (!sprite || sprite === old) continue;
      // A browser puts off a canvas's painting until it is first used, which would be in the middle of a pan.
      this.#scratch.getContext('2d')?.drawImage(sprite.texture.source.resource as HTMLCanvasElement, 0, 0);
      this.#scratch.width = 1;
      return true;
    }
    return false;
  }

  clear(): void {
    for (const id of this.#painted.keys()) this.#drop(id);
    for (const texture of this.#blanks.splice(0)) freeTexture(texture);
  }

  #tiles(margin: number): Tile[] {
    const { x, y, width, height } = this.#area;
    const index = (at: number): number => tileAt(at, this.#paintScale);
    const tiles: Tile[] = [];
    for (let row = index(y) - margin; row <= index(y + height) + margin; row++) {
      for (let column = index(x) - margin; column <= index(x + width) + margin; column++) {
        tiles.push({ id: row * 4096 + column, column, row });
      }
    }
    return tiles;
  }

  #paint({ id, column, row }: Tile, sheet: Sheet): Painted {
    const old = this.#painted.get(id);
    if (old?.sheet === sheet) return old;
    const side = TILE / this.#paintScale;
    const area = { x: column * side, y: row * side, width: side, height: side };
    const key = sheet.keyOf(area);
    if (old?.key === key) return Object.assign(old, { sheet });
    const changes = old?.sprite && key !== '' && sheet.changesSince?.(old.sheet);
    if (changes) {
      const inside = changes.filter((box) => overlaps(box, area));
      if (old.sprite && inside.length > 0) patch(old.sprite.texture, area, inside, sheet, this.#paintScale);
      return Object.assign(old, { sheet, key });
    }
    this.#drop(id);
    let sprite: Sprite | null = null;
    const ink = key === '' ? undefined : sheet.inkIn?.(area);
    const pixels = ink ? pixelsOf(area, ink, this.#paintScale) : WHOLE;
    if (key !== '') {
      const part = areaOf(area, pixels, this.#paintScale);
      const blank = this.#blanks.pop();
      const canvas =
        (blank?.source.resource as HTMLCanvasElement | undefined) ?? document.createElement('canvas');
      sheet.paint(contextOn(canvas, part, this.#paintScale), part, this.#paintScale);
      blank?.source.update();
      sprite = this.container.addChild(new Sprite({ texture: blank ?? textureOf(canvas), visible: false }));
    }
    const painted = { sheet, key, sprite, pixels };
    this.#painted.set(id, painted);
    return painted;
  }

  #drop(id: number): void {
    const sprite = this.#painted.get(id)?.sprite;
    this.#painted.delete(id);
    if (!sprite) return;
    const { texture } = sprite;
    sprite.destroy();
    if (this.#blanks.length < MOST_BLANKS) this.#blanks.push(texture);
    else freeTexture(texture);
  }
}
