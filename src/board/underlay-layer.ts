import { Container, Sprite } from 'pixi.js';
import { contextOn } from './canvas.ts';
import type { Underlay } from './scene.ts';
import { freeTexture, textureOf } from './tile-layer.ts';

/** The longest side that every graphics card takes. */
const MOST_PIXELS = 4096;
/** The rest is left for the terrain to show through. */
const MOST_ALPHA = 0.75;

function sizeOf(image: CanvasImageSource): { width: number; height: number } {
  if ('naturalWidth' in image) return { width: image.naturalWidth, height: image.naturalHeight };
  if ('displayWidth' in image) return { width: image.displayWidth, height: image.displayHeight };
  return { width: Number(image.width), height: Number(image.height) };
}

export class UnderlayLayer {
  readonly container: Container = new Container();
  #shown: { image: CanvasImageSource; sprite: Sprite; shrink: number } | null = null;

  update(underlay: Underlay | null, scale: number): void {
    if (underlay?.image !== this.#shown?.image) this.clear();
    if (!underlay) return;
    const { sprite, shrink } = (this.#shown ??= this.#load(underlay.image));
    sprite.position.set(underlay.x * scale, underlay.y * scale);
    sprite.scale.set((underlay.scale * scale) / shrink);
    sprite.angle = underlay.rotation;
    sprite.alpha = underlay.opacity * MOST_ALPHA;
  }

  clear(): void {
    if (!this.#shown) return;
    const { texture } = this.#shown.sprite;
    this.#shown.sprite.destroy();
    freeTexture(texture);
    this.#shown = null;
  }

  #load(image: CanvasImageSource): { image: CanvasImageSource; sprite: Sprite; shrink: number } {
    const size = sizeOf(image);
    const shrink = Math.min(1, MOST_PIXELS / Math.max(size.width, size.height));
    const canvas = document.createElement('canvas');
    contextOn(canvas, { x: 0, y: 0, ...size }, shrink).drawImage(image, 0, 0);
    const sprite = this.container.addChild(new Sprite({ texture: textureOf(canvas), anchor: 0.5 }));
    return { image, sprite, shrink };
  }
}
