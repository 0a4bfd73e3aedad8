import { BLAST, SHELL, SMOKE } from '../../../art/animation/effects.ts';
import { disc, drawParts, type Part } from '../../../art/drawing.ts';
import { groundOf } from '../../../art/ground.ts';
import { LIVERIES, type Livery } from '../../../art/palette.ts';
import { scatterAt } from '../../../art/scatter.ts';
import { contextOn, drawAt, fill } from '../../../board/canvas.ts';
import type { Side } from '../../../core/sides.ts';
import { HELLTANK_MAP } from '../../../hex/helltank-map.ts';
import type { UnitType } from '../rules/pieces.ts';
import { FACTORIES } from './factories.ts';
import { rocketPicture } from './missile-picture.ts';
import { ROBOTS } from './robots.ts';
import { sitePicture } from './salvage-picture.ts';

/** The part that always shows, about the middle of the horizon. Sky and ground run on past it. */
const SCENE = { width: 1100, above: 290, below: 250 };
const HAZE = '247 196 128';
const UNNAMED_MAP = { ...HELLTANK_MAP, places: {} };

/** How far the picture reaches from the middle of the horizon. */
interface Reach {
  readonly side: number;
  readonly above: number;
  readonly below: number;
}

function paintSky(context: CanvasRenderingContext2D, { side, above }: Reach): void {
  const sky = context.createLinearGradient(0, -Math.max(330, above), 0, 0);
  ['#1b2750', '#593d66', '#d4633a', `rgb(${HAZE})`].forEach((colour, n) =>
    sky.addColorStop([0, 0.35, 0.72, 1][n] ?? 1, colour),
  );
  context.fillStyle = sky;
  context.fillRect(-side, -above, 2 * side, above + 2);
  for (const [radius, alpha] of [
    [215, 0.08],
    [175, 0.14],
    [138, 1],
  ] as const) {
    fill(context, new Path2D(disc(0, -62, radius)), `rgb(255 232 170 / ${alpha})`);
  }
}

function paintSkyline(
  context: CanvasRenderingContext2D,
  { side }: Reach,
  tallest: number,
  colour: string,
): void {
  const towers = new Path2D();
  const pitch = tallest / 3.4;
  for (let n = Math.floor(-side / pitch); n * pitch < side; n++) {
    const random = scatterAt({ x: n, y: tallest }, 11);
    const [x, width, height] = [
      n * pitch,
      pitch * (0.6 + random() * 0.38),
      tallest * (0.15 + random() ** 2 * 0.85),
    ];
    towers.moveTo(x, 2);
    for (const share of [0, 0.3, 0.42, 0.7, 1])
      towers.lineTo(x + width * share, -height + random() * pitch * 0.55);
    towers.lineTo(x + width, 2);
    for (let y = pitch * 0.7 - height; y < -pitch * 0.4; y += pitch * 0.3) {
      for (const share of [0.18, 0.43, 0.68])
        if (random() < 0.4) towers.rect(x + width * share, y, width * 0.13, pitch * 0.15);
    }
  }
  context.fillStyle = colour;
  context.fill(towers, 'evenodd');
}

/** The real map, laid flat: each line of the picture is a strip of it, wider as it comes nearer. */
function paintPlain(context: CanvasRenderingContext2D, { side, below }: Reach, pixel: number): void {
  const ground = groundOf(UNNAMED_MAP, 'light');
  const { x, y, width, height } = ground.bounds;
  const area = { x: x + 80, y: y + 60, width: width - 160, height: height - 120 };
  const map = document.createElement('canvas');
  // Painted as for a small scale, which leaves the hex numbers out.
  ground.paint(contextOn(map, area, 1.5), area, 0.5);
  const vanishing = below * 0.42;
  const nearness = (line: number): number => 1 + line / vanishing;
  const depth = (line: number): number => (1 - 1 / nearness(line)) * map.height * 0.98;
  const strip = Math.max(pixel, 0.75);
  for (let line = 0; line < below; line += strip) {
    const seen = map.width / nearness(line);
    const thickness = depth(line + strip) - depth(line);
    context.drawImage(
      map,
      (map.width - seen) / 2,
      depth(line),
      seen,
      thickness,
      -side,
      line,
      2 * side,
      strip + pixel,
    );
  }
  map.width = 0;
  const dusk = context.createLinearGradient(0, 0, 0, below);
  dusk.addColorStop(0, `rgb(${HAZE} / 0.95)`);
  dusk.addColorStop(0.3, 'rgb(232 150 84 / 0.3)');
  dusk.addColorStop(1, 'rgb(70 36 60 / 0.5)');
  context.fillStyle = dusk;
  context.fillRect(-side, 0, 2 * side, below);
}

/** Off its counter a machine has no coloured ground behind it, so it wears its side's colour itself. */
const warPaint = (side: Side): Livery => ({
  ...LIVERIES[side],
  hull: side === 'rust' ? '#f58b2e' : '#4a83ee',
  trim: side === 'rust' ? '#fff1d6' : '#dbe8ff',
});

/** Where its feet are, its size (less than 0 to face left) and its tilt. */
type Stance = readonly [x: number, y: number, size: number, tilt?: number];

function stand(
  context: CanvasRenderingContext2D,
  parts: readonly Part[],
  livery: Livery,
  [x, y, size, tilt = 0]: Stance,
): void {
  const scale = Math.abs(size);
  if (y > 0) {
    const shadow = new Path2D();
    shadow.ellipse(x, y, scale * 21, scale * 3, 0, 0, 2 * Math.PI);
    fill(context, shadow, 'rgb(40 18 30 / 0.4)');
  }
  context.save();
  context.translate(x, y - 15 * scale);
  context.rotate(tilt);
  context.scale(size, scale);
  drawParts(context, parts, livery, { weight: 0.4 + 1.2 / scale, shaded: true });
  context.restore();
}

const ARMIES: readonly (readonly [Side, UnitType, Stance])[] = [
  ['cobalt', 'DB', [250, -160, 3.1, -0.3]],
  ['rust', 'RB', [-165, 22, 1.9]],
  ['cobalt', 'LB', [95, 34, -1.7]],
  ['cobalt', 'SB', [395, 150, -3.4]],
  ['rust', 'JB', [-440, 160, 3.6]],
  ['cobalt', 'JB', [190, 206, -5.4, 0.04]],
  ['rust', 'BB', [-215, 226, 5.8]],
  ['rust', 'TB', [-45, 232, 2.6, 0.15]],
];

function paintBattle(context: CanvasRenderingContext2D): void {
  stand(context, FACTORIES.rust, warPaint('rust'), [-400, 42, 4.4]);
  stand(context, FACTORIES.cobalt, warPaint('cobalt'), [410, 42, 4.4]);
  for (let n = 0; n < 9; n++)
    drawAt(context, SMOKE, { x: -128 + n * 16, y: -62 - n * 22 + n * n * 0.8 }, 0.75 - n * 0.055);
  context.save();
  context.translate(58, -214);
  context.rotate(-0.42);
  drawAt(context, rocketPicture({ side: 'rust' }), { x: 0, y: 0 }, 1.9);
  context.restore();
  stand(context, ROBOTS.RB, LIVERIES.wreck, [497, 128, -1.9, Math.PI - 0.5]);
  for (const [side, type, stance] of ARMIES) stand(context, ROBOTS[type], warPaint(side), stance);
  drawAt(context, BLAST, { x: -64, y: 92 }, 0.7);
  drawAt(context, SHELL, { x: 16, y: 90 }, 2);
  drawAt(context, sitePicture('A'), { x: 38, y: 208 }, 1);
}

/** Two armies meet at sunset on the Helltank map. Fills any shape of canvas, sized in CSS pixels. */
export function paintTitle(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  pixelRatio: number,
): void {
  const scale = Math.min(width / SCENE.width, height / (SCENE.above + SCENE.below));
  const spare = height / scale - SCENE.above - SCENE.below;
  const reach = {
    side: width / scale / 2,
    above: SCENE.above + spare * 0.75,
    below: SCENE.below + spare * 0.25,
  };
  const area = { x: -reach.side, y: -reach.above, width: width / scale, height: height / scale };
  const context = contextOn(canvas, area, scale * pixelRatio);
  paintSky(context, reach);
  paintSkyline(context, reach, 150, '#c9744f');
  paintSkyline(context, reach, 92, '#7a4248');
  paintPlain(context, reach, 1 / (scale * pixelRatio));
  paintBattle(context);
}
