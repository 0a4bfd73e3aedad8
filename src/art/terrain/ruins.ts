import { addLine, fill, stroke } from '../../board/canvas.ts';
import { addPolygon, apart, between, loopsOf } from '../../board/geometry.ts';
import type { Cell } from '../../hex/grid.ts';
import { centreOf, type Point } from '../../hex/layout.ts';
import { isRuins } from '../../hex/terrain.ts';
import { placed, polar, scatterAt } from '../scatter.ts';
import { DETAIL_SCALE, fillShifted, type Brush } from './brush.ts';
import { roadPoints } from './roads.ts';

type Plan = (x: number, y: number) => Point;

/** The lots of one quarter of a hex, between its two streets: middle, half width and half depth. */
const QUARTERS: readonly (readonly (readonly [number, number, number, number])[])[] = [
  [
    [10, 10, 5.8, 5.8],
    [24, 9, 5.4, 4.8],
    [10, 24, 5.4, 5],
  ],
  [
    [16.5, 9.5, 12, 5.2],
    [11, 23, 6.6, 5],
  ],
  [
    [9.5, 16.5, 5.2, 12],
    [23, 11, 5, 6.6],
  ],
  [[13.5, 13.5, 9, 9]],
];

function streetPlanOf(cell: Cell): { centre: Point; angle: number } {
  const centre = centreOf(cell.hex);
  return { centre, angle: (Math.floor(scatterAt(centre, 6)() * 3) * Math.PI) / 3 };
}

function polygonOf(points: readonly Point[]): Path2D {
  const path = new Path2D();
  addPolygon(path, points);
  return path;
}

/** A pitched roof, lit on one side of its ridge. */
function paintRoof({ context, colours }: Brush, at: Plan, x: number, y: number, roof: string): void {
  const whole = polygonOf([at(-x, -y), at(x, -y), at(x, y), at(-x, y)]);
  const [ridgeX, ridgeY] = x > y ? [x, 0] : [0, y];
  fillShifted(context, whole, colours.cast, 2, 2.6);
  fill(context, whole, roof);
  fill(
    context,
    polygonOf([at(-x, -y), at(ridgeX, -y), at(ridgeX, ridgeY), at(-x, ridgeY)]),
    'rgb(255 255 255 / 0.26)',
  );
  stroke(context, whole, colours.wall, 0.8);
}

/** A block `2x` by `2y`. A ruin is roofed with a corner blown off, or a roofless shell. */
function paintBuilding(brush: Brush, at: Plan, x: number, y: number, random: () => number): void {
  const { context, colours, scale, towns } = brush;
  const roof = colours.roofs[Math.floor(random() * colours.roofs.length)] ?? colours.wall;
  const whole = polygonOf([at(-x, -y), at(x, -y), at(x, y), at(-x, y)]);
  if (scale < DETAIL_SCALE) return fill(context, whole, roof);
  if (towns === 'whole') return paintRoof(brush, at, x, y, roof);
  const [biteX, biteY] = [x * (0.5 + random() * 0.7), y * (0.6 + random() * 0.7)];
  const [top, foot] = [at(x, y - biteY), at(x - biteX, y)];
  const lines = new Path2D();
  fill(context, whole, colours.floor);
  if (random() < 0.3) {
    [top, at(x, -y), at(-x, -y), at(-x, y), foot].forEach((corner) => lines.lineTo(corner.x, corner.y));
    addLine(lines, at(-x * 0.1, -y), at(-x * 0.1, y * 0.1));
    stroke(context, lines, colours.wall, 1.6);
  } else {
    const breach = [
      at(x - biteX * 0.45, y - biteY * 0.7),
      at(x - biteX * 0.7, y - biteY * 0.95),
      at(x - biteX * 0.7, y - biteY * 0.35),
    ];
    const standing = polygonOf([at(-x, -y), at(x, -y), top, ...breach, foot, at(-x, y)]);
    fillShifted(context, standing, colours.cast, 1.6, 2);
    fill(context, standing, roof);
    fill(
      context,
      polygonOf([at(-x, -y), at(x, -y), at(x, -y * 0.35), at(-x, -y * 0.35)]),
      'rgb(255 255 255 / 0.2)',
    );
    stroke(context, standing, colours.wall, 0.8);
  }
  context.fillStyle = colours.wall;
  for (let n = 0; n < 4; n++) {
    const brick = at(x + 1 - random() * biteX * 0.8, y + 1 - random() * biteY * 0.7);
    context.fillRect(brick.x - 0.6, brick.y - 0.6, 0.8 + random(), 0.8 + random());
  }
}

/** Follows the hexsides, crumbling up to `decay` in from them. */
function pavingOf(cells: readonly Cell[], decay: number): Path2D {
  const path = new Path2D();
  for (const loop of loopsOf(cells.map((cell) => cell.hex))) {
    const crumbled = loop.flatMap((corner, n) => {
      const next = loop[(n + 1) % loop.length] ?? corner;
      const inward = Math.atan2(next.y - corner.y, next.x - corner.x) + Math.PI / 2;
      const random = scatterAt(corner, 7);
      return [0.1, 0.3, 0.5, 0.7, 0.9].map((share) =>
        polar(between(corner, next, share), inward, 0.5 + random() * decay),
      );
    });
    addPolygon(path, crumbled);
  }
  return path;
}

export function paintPaving({ context, colours, around, cells, towns }: Brush): void {
  // On a hill the slope must show all round, so there the streets stand on bare ground.
  const paving = pavingOf(
    around.filter((cell) => isRuins(cell) && cell.elevation === 0),
    towns === 'whole' ? 0 : 3,
  );
  fill(context, paving, colours.paving);
  stroke(context, paving, colours.kerb, 0.9);
  const streets = new Path2D();
  for (const cell of cells.filter(isRuins)) {
    const { centre, angle } = streetPlanOf(cell);
    const at = placed(centre, angle);
    addLine(streets, at(-31, 0), at(31, 0));
    addLine(streets, at(0, -32), at(0, 32));
  }
  stroke(context, streets, colours.street, 4);
}

export function paintBuildings(brush: Brush): void {
  for (const cell of brush.cells.filter(isRuins)) {
    const { centre, angle } = streetPlanOf(cell);
    const random = scatterAt(centre, 8);
    const road = roadPoints(cell);
    for (let quarter = 0; quarter < 4; quarter++) {
      const turned = angle + (quarter * Math.PI) / 2;
      const lots = QUARTERS[road.length > 0 ? 0 : Math.floor(random() * QUARTERS.length)] ?? [];
      for (const [x, y, halfWidth, halfDepth] of lots) {
        const middle = placed(centre, turned)(x, y);
        if (road.some((point) => apart(point, middle) < 10)) continue;
        const plan = placed(middle, turned + (random() < 0.5 ? 0 : Math.PI) + (random() - 0.5) * 0.1);
        paintBuilding(brush, plan, halfWidth, halfDepth, random);
      }
    }
  }
}
