import type { Box, Point } from '../hex/layout.ts';
import { clamp, grown, holds, overlaps } from './geometry.ts';

/** Screen pixels to a map unit. At this a hex is about 280 pixels wide. */
const MOST_ZOOM = 4;
const MOST_FITTED_ZOOM = 1.6;
const FIT_MARGIN = 14;
/** Enough to bring an edge hex out from under the buttons that lie over the map. */
const EDGE_ROOM_PX = 60;

/** A view that the camera can go back to. */
export interface Framing {
  readonly centre: Point;
  readonly zoom: number;
  readonly fitted: boolean;
}

/** What part of the map shows. Screen points are CSS pixels from the board's top left corner. */
export class Camera {
  /** The map point in the middle of the screen. */
  centre: Point = { x: 0, y: 0 };
  zoom = 1;
  width = 1;
  height = 1;
  #bounds: Box = { x: 0, y: 0, width: 1, height: 1 };
  /** Until the player moves it, the camera keeps the whole map in view through resizes. */
  #fitted = true;

  get #fitZoom(): number {
    const { width, height } = grown(this.#bounds, FIT_MARGIN);
    return Math.min(this.width / width, this.height / height, MOST_FITTED_ZOOM);
  }

  get framing(): Framing {
    return { centre: this.centre, zoom: this.zoom, fitted: this.#fitted };
  }

  set framing({ centre, zoom, fitted }: Framing) {
    this.centre = centre;
    this.zoom = zoom;
    this.#fitted = fitted;
    if (fitted) this.fit();
  }

  /** The part of the map in view. */
  get area(): Box {
    return { ...this.toMap({ x: 0, y: 0 }), width: this.width / this.zoom, height: this.height / this.zoom };
  }

  toMap({ x, y }: Point): Point {
    return {
      x: this.centre.x + (x - this.width / 2) / this.zoom,
      y: this.centre.y + (y - this.height / 2) / this.zoom,
    };
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.centre.x) * this.zoom + this.width / 2,
      y: (y - this.centre.y) * this.zoom + this.height / 2,
    };
  }

  /** Takes a map’s new bounds. A view that the player has chosen is kept, if it still shows some of the map. */
  frame(bounds: Box): void {
    const fields = ['x', 'y', 'width', 'height'] as const;
    if (fields.every((field) => bounds[field] === this.#bounds[field])) return;
    this.#bounds = bounds;
    if (this.#fitted || !overlaps(this.area, bounds)) this.fit();
    else this.zoomBy(1);
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    if (this.#fitted) this.fit();
    else this.zoomBy(1);
  }

  fit(): void {
    const { x, y, width, height } = this.#bounds;
    this.centre = { x: x + width / 2, y: y + height / 2 };
    this.zoom = this.#fitZoom;
    this.#fitted = true;
  }

  panBy(x: number, y: number): void {
    this.#lookAt({ x: this.centre.x - x / this.zoom, y: this.centre.y - y / this.zoom });
  }

  /** The map point under `anchor` stays there. */
  zoomBy(factor: number, anchor: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const held = this.toMap(anchor);
    this.zoom = clamp(this.zoom * factor, this.#fitZoom * 0.7, MOST_ZOOM);
    const slipped = this.toScreen(held);
    this.panBy(anchor.x - slipped.x, anchor.y - slipped.y);
  }

  /** Centres on a point, unless it is already in view with `margin` map units to spare. */
  reveal(point: Point, margin: number): void {
    if (!holds(grown(this.area, -margin), point)) this.centreOn(point);
  }

  /** Centres on a box and zooms out to hold it, unless all of it is in view already. */
  takeIn(box: Box): void {
    const { x, y, width, height } = box;
    if (holds(this.area, box) && holds(this.area, { x: x + width, y: y + height })) return;
    this.zoomBy(Math.min(1, this.area.width / width, this.area.height / height));
    this.centreOn({ x: x + width / 2, y: y + height / 2 });
  }

  /** As near as it can without filling the screen with what lies beyond the map's edge. */
  centreOn(point: Point): void {
    const { x, y, width, height } = grown(this.#bounds, EDGE_ROOM_PX / this.zoom);
    const across = Math.min(this.area.width, width) / 2;
    const down = Math.min(this.area.height, height) / 2;
    this.#lookAt({
      x: clamp(point.x, x + across, x + width - across),
      y: clamp(point.y, y + down, y + height - down),
    });
  }

  /** The middle of the screen never leaves the map, so the map cannot be lost. */
  #lookAt(point: Point): void {
    const { x, y, width, height } = this.#bounds;
    this.centre = { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
    this.#fitted = false;
  }
}
