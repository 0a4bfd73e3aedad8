import type { Hex } from '../hex/coords.ts';
import { centreOf, HEX_RADIUS, type Box, type Point } from '../hex/layout.ts';
import { addDisc, addLine, fill, stroke } from './canvas.ts';
import { addPolygon, apart, between, grown, holds, outlineOf, overlaps } from './geometry.ts';
import type { Route, Zone } from './scene.ts';

/** A layer of the board that is painted in tiles. */
export interface Sheet {
  /** Equal keys mean that `area` looks the same; an empty key, that it is blank. */
  keyOf(area: Box): string;
  /** Boxes that hold all that it paints in `area`, if it leaves most of the map blank. */
  inkIn?(area: Box): readonly Box[];
  /** Where it differs from an older sheet, if it can tell. */
  changesSince?(older: Sheet): readonly Box[] | null;
  paint(context: CanvasRenderingContext2D, area: Box, scale: number): void;
}

/** Keeps a coloured line clear of whatever terrain it crosses. */
export const HALO = 'rgb(255 252 240 / 0.85)';
const FAINT_HALO = 'rgb(255 252 240 / 0.3)';
const HATCH_GAP = 13;
/** No part of a route lies farther than this from the line between its hexes. */
const ROUTE_MARGIN = 16;
/** No part of a zone lies farther than this from the centre of one of its hexes. */
const ZONE_MARGIN = HEX_RADIUS + 8;

const hexesNear = (hexes: readonly Hex[], area: Box): Hex[] => {
  const reach = grown(area, ZONE_MARGIN);
  return hexes.filter((hex) => holds(reach, centreOf(hex)));
};

function* hatching({ x, y, width, height }: Box): Generator<Path2D> {
  for (let n = Math.floor((x + y) / HATCH_GAP); n * HATCH_GAP <= x + y + width + height + HATCH_GAP; n++) {
    const line = new Path2D();
    addLine(line, { x: n * HATCH_GAP - y, y }, { x: n * HATCH_GAP - y - height, y: y + height });
    yield line;
  }
}

function dotting(hexes: readonly Hex[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of hexes.map(centreOf)) {
    addDisc(path, { x, y }, 2.8);
    for (let n = 0; n < 6; n++) {
      const angle = (n * Math.PI) / 3;
      addDisc(path, { x: x + 23 * Math.cos(angle), y: y + 23 * Math.sin(angle) }, 2.8);
    }
  }
  return path;
}

function paintZone(context: CanvasRenderingContext2D, { hexes, colour, pattern }: Zone, area: Box): void {
  const near = hexesNear(hexes, area);
  if (near.length === 0) return;
  const outline = outlineOf(near);
  context.save();
  context.globalAlpha = pattern === 'fill' ? 0.26 : 0.08;
  if (pattern !== 'outline') fill(context, outline, colour);
  context.globalAlpha = 0.6;
  if (pattern === 'dots') {
    const dots = dotting(near);
    stroke(context, dots, HALO, 1.6);
    fill(context, dots, colour);
  }
  if (pattern === 'hatch') {
    context.clip(outline);
    // Line by line, since one long path of them is far slower to fill in.
    for (const line of hatching(grown(area, 4))) {
      stroke(context, line, FAINT_HALO, 3.4);
      stroke(context, line, colour, 1.8);
    }
  }
  context.restore();
  const width = pattern === 'fill' || pattern === 'outline' ? 3 : 1.6;
  stroke(context, outline, HALO, width * 1.8);
  stroke(context, outline, colour, width);
}

export function zoneSheet(zones: readonly Zone[]): Sheet {
  return {
    keyOf: (area) =>
      zones
        .map(({ hexes, colour, pattern }) => {
          const near = hexesNear(hexes, area);
          return near.length > 0 ? colour + pattern + near.join('') : '';
        })
        .join(''),
    inkIn: (area) =>
      zones
        .map(({ hexes }) => hexesNear(hexes, area))
        .filter((near) => near.length > 0)
        .map((near) => grown(boxAround(near.map(centreOf)), ZONE_MARGIN)),
    paint: (context, area) => zones.forEach((zone) => paintZone(context, zone, area)),
  };
}

/** Several sheets as one, the last on top. */
export const stacked = (sheets: readonly Sheet[]): Sheet => ({
  keyOf: (area) => sheets.map((sheet) => sheet.keyOf(area)).join(''),
  inkIn: (area) => sheets.flatMap((sheet) => sheet.inkIn?.(area) ?? area),
  paint: (context, area, scale) => sheets.forEach((sheet) => sheet.paint(context, area, scale)),
});

export const towards = (from: Point, to: Point, length: number): Point =>
  between(from, to, length / (apart(from, to) || 1));

/** A line with rounded bends through all but the first and last of `points`, which `start` and `end` replace. */
export function lineThrough(start: Point, points: readonly Point[], end: Point): Path2D {
  const line = new Path2D();
  line.moveTo(start.x, start.y);
  points.slice(1, -1).forEach((bend, n) => {
    const [entry, exit] = [towards(bend, points[n] ?? bend, 22), towards(bend, points[n + 2] ?? bend, 22)];
    line.lineTo(entry.x, entry.y);
    line.quadraticCurveTo(bend.x, bend.y, exit.x, exit.y);
  });
  line.lineTo(end.x, end.y);
  return line;
}

function paintRoute(context: CanvasRenderingContext2D, route: Route): void {
  const points = route.hexes.map(centreOf);
  const [first, second, previous, last] = [points[0], points[1], points.at(-2), points.at(-1)];
  if (!first || !second || !previous || !last) return;
  const end = route.arrow ? towards(last, previous, 26) : last;
  const line = lineThrough(towards(first, second, 35), points, end);
  const head = new Path2D();
  const tip = towards(last, previous, 8);
  const [x, y] = [(tip.y - end.y) * 0.6, (end.x - tip.x) * 0.6];
  if (route.arrow) addPolygon(head, [tip, { x: end.x + x, y: end.y + y }, { x: end.x - x, y: end.y - y }]);
  else addDisc(head, last, 5);
  stroke(context, head, HALO, 4);
  context.setLineDash(route.dashed ? [7, 11] : []);
  stroke(context, line, HALO, route.dashed ? 7 : 9);
  stroke(context, line, route.colour, route.dashed ? 4 : 5.5);
  context.setLineDash([]);
  fill(context, head, route.colour);
}

function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export function routeSheet(routes: readonly Route[], paint: typeof paintRoute = paintRoute): Sheet {
  // A box for each step, since one around a slanting route takes in many tiles that it never crosses.
  const boxed = routes.map((route) => ({
    route,
    boxes: route.hexes
      .slice(1)
      .map((_, n) => grown(boxAround(route.hexes.slice(n, n + 2).map(centreOf)), ROUTE_MARGIN)),
  }));
  const within = (area: Box): Route[] =>
    boxed.filter(({ boxes }) => boxes.some((box) => overlaps(box, area))).map(({ route }) => route);
  return {
    keyOf: (area) => within(area).reduce((key, route) => key + JSON.stringify(route), ''),
    inkIn: (area) => boxed.flatMap(({ boxes }) => boxes.filter((box) => overlaps(box, area))),
    paint: (context, area) => within(area).forEach((route) => paint(context, route)),
  };
}

/** A grid bold enough to line a scan up with. */
export function tracingSheet(hexes: readonly Hex[]): Sheet {
  return {
    keyOf: (area) => hexesNear(hexes, area).join(''),
    paint(context, area, scale) {
      for (const hex of hexesNear(hexes, area))
        stroke(context, outlineOf([hex]), 'rgb(194 24 122 / 0.4)', Math.max(0.7, 1 / scale));
    },
  };
}
