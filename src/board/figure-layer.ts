import { Container, Sprite, type Texture } from 'pixi.js';
import type { Box } from '../hex/layout.ts';
import { contextOn } from './canvas.ts';
import type { Figure } from './figures.ts';
import { grown, holds } from './geometry.ts';
import type { Picture } from './scene.ts';
import { freeTexture, textureOf } from './tile-layer.ts';

function paint(picture: Picture, scale: number): Texture {
  // An even size puts the picture's centre between pixels, so that it lands on the screen's unblurred.
  const even = (length: number): number => (2 * Math.ceil((length * scale) / 2)) / scale;
  const [width, height] = [even(picture.width), even(picture.height)];
  const canvas = document.createElement('canvas');
  picture.draw(contextOn(canvas, { x: -width / 2, y: -height / 2, width, height }, scale));
  return textureOf(canvas);
}

/** Rings, labels and counters come and go with every click, so this many small textures outlive their showing. */
const SPARE = { most: 80, pixels: 256 * 256 };

/** Shows figures as sprites. Equal pictures share a texture. */
export class FigureLayer {
  readonly container: Container = new Container();
  readonly #sprites: Sprite[] = [];
  #textures = new Map<string, Texture>();
  #last: { figures: readonly Figure[]; paintScale: number; scale: number } | null = null;

  update(figures: readonly Figure[], paintScale: number, scale: number): void {
    const last = this.#last;
    if (last?.figures === figures && last.paintScale === paintScale && last.scale === scale) return;
    this.#last = { figures, paintScale, scale };
    const textures = new Map<string, Texture>();
    figures.forEach(({ picture, x, y, scale: size = 1, alpha = 1, rotation = 0, paintedAt }, n) => {
      const painted = paintScale * (paintedAt ?? size);
      const key = `${painted} ${picture.key}`;
      const texture = textures.get(key) ?? this.#textures.get(key) ?? paint(picture, painted);
      textures.set(key, texture);
      const sprite = (this.#sprites[n] ??= this.container.addChild(new Sprite({ anchor: 0.5 })));
      sprite.texture = texture;
      sprite.position.set(Math.round(x * scale), Math.round(y * scale));
      sprite.scale.set((scale * size) / painted);
      sprite.alpha = alpha;
      sprite.rotation = rotation;
    });
    for (const sprite of this.#sprites.splice(figures.length)) sprite.destroy();
    let room = last?.paintScale === paintScale ? SPARE.most : 0;
    // The most recently shown come first.
    for (const [key, texture] of this.#textures) {
      if (textures.has(key)) continue;
      if (texture.width * texture.height <= SPARE.pixels && room-- > 0) textures.set(key, texture);
      else freeTexture(texture);
    }
    this.#textures = textures;
  }

  /** Hides what lies wholly outside `area`, since each sprite drawn costs time whether it is seen or not. */
  cull({ x, y, width, height }: Box, scale: number): void {
    const box = { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
    for (const sprite of this.#sprites)
      sprite.visible = holds(grown(box, Math.max(sprite.width, sprite.height)), sprite.position);
  }

  clear(): void {
    this.#last = null;
    this.update([], 1, 1);
  }
}
