import type { Hex } from '../hex/coords.ts';
import { centreOf, cornerOf } from '../hex/layout.ts';
import type { Animation } from './animation.ts';
import { addDisc, addLine, fill, roundedBox, stroke, write } from './canvas.ts';
import { addPolygon, between } from './geometry.ts';
import { HALO } from './marks.ts';
import type { Label, Picture } from './scene.ts';

const INK = '#1d1a16';
const GOLD = '#ffd23f';
const ORIGIN: Hex = '0000';

const corners = (radius: number): ReturnType<typeof cornerOf>[] =>
  [0, 1, 2, 3, 4, 5].map((corner) => cornerOf(ORIGIN, corner, radius));

/** A line with a contrasting edge, so that it shows on any ground. */
function edged(
  key: string,
  colour: string,
  edge: string,
  width: number,
  trace: (path: Path2D) => void,
): Picture {
  return {
    key: `${key} ${colour}`,
    width: 98,
    height: 98,
    draw(context) {
      const path = new Path2D();
      trace(path);
      stroke(context, path, edge, width + 2.6);
      stroke(context, path, colour, width);
    },
  };
}

export const ring = (colour: string): Picture =>
  edged('ring', colour, HALO, 3.2, (path) => addPolygon(path, corners(40.5)));

export const crosshair = (colour: string): Picture =>
  edged('crosshair', colour, HALO, 3.2, (path) => {
    addDisc(path, { x: 0, y: 0 }, 38);
    for (const [x, y] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ] as const) {
      addLine(path, { x: x * 29, y: y * 29 }, { x: x * 45, y: y * 45 });
    }
  });

export const HOVER: Picture = edged('hover', HALO, 'rgb(0 0 0 / 0.3)', 1.6, (path) =>
  addPolygon(path, corners(39)),
);

export const CURSOR: Picture = edged('cursor', '#fff', INK, 4, (path) =>
  corners(41).forEach((corner, n, all) => {
    for (const turn of [1, 5]) addLine(path, corner, between(corner, all[(n + turn) % 6] ?? corner, 0.28));
  }),
);

export const SELECTION: Picture = edged('selection', GOLD, INK, 4.5, (path) =>
  path.roundRect(-29, -29, 58, 58, 9),
);

export function plate({ text, colour = INK }: Label): Picture {
  const width = Math.max(24, 11 + text.length * 8.6);
  return {
    key: `plate ${colour} ${text}`,
    width: width + 4,
    height: 28,
    draw(context) {
      const shape = roundedBox(-width / 2, -12, width, 24, 12);
      fill(context, shape, '#fffaf0');
      stroke(context, shape, colour, 2.4);
      write(context, text, { x: 0, y: 0, size: 19, colour: INK, width: width - 7 });
    },
  };
}

/** Draws the eye to some hexes. */
export function flashOf(hexes: readonly Hex[]): Animation {
  const picture = edged('flash', GOLD, INK, 5, (path) => addPolygon(path, corners(39)));
  const beats = [
    { at: 0, scale: 1.8, alpha: 0 },
    { at: 220, scale: 1 },
    { at: 420, scale: 1.2 },
    { at: 620, scale: 1 },
    { at: 900 },
    { at: 1100, alpha: 0 },
  ];
  return {
    hidden: new Map(),
    actors: hexes.map((hex) => ({
      picture,
      telling: true,
      frames: beats.map((beat) => ({ ...beat, ...centreOf(hex) })),
    })),
  };
}
