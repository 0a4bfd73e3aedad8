import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** The board draws only sprites. Pixi's renderers import these whether or not they are used. */
const UNUSED = [
  'scene/graphics/canvas/CanvasGraphicsAdaptor',
  'scene/graphics/gl/GlGraphicsAdaptor',
  'scene/particle-container/shared/ParticleBuffer',
  'rendering/mask/alpha/AlphaMaskPipe',
  'rendering/mask/stencil/CanvasStencilMaskPipe',
  'rendering/renderers/shared/texture/sources/VideoSource',
  'spritesheet/spritesheetAsset',
];

/** Builds the page without Pixi's vector graphics, masks, particles, video and sprite sheets. */
export function leanPixi(): Plugin {
  const replaced = new Set<string>();
  return {
    name: 'lean-pixi',
    apply: 'build',
    enforce: 'pre',
    load(id) {
      const path = UNUSED.find((unused) => id.endsWith(`/pixi.js/lib/${unused}.mjs`));
      if (!path) return null;
      replaced.add(path);
      // An extension of no type is registered nowhere.
      return `export class ${basename(path)} { static extension = { type: [] }; }`;
    },
    buildEnd(error) {
      const moved = UNUSED.filter((path) => !replaced.has(path));
      if (!error && moved.length > 0)
        this.error(`Pixi no longer has ${moved.join(', ')}. Correct the list in scripts/lean-pixi.ts.`);
    },
  };
}
