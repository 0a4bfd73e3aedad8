import { addDisc, fill } from '../../board/canvas.ts';
import { apart } from '../../board/geometry.ts';
import type { Cell } from '../../hex/grid.ts';
import { centreOf, type Point } from '../../hex/layout.ts';
import { polar, scatterAt, shifted } from '../scatter.ts';
import { angleOf, blobOf, DETAIL_SCALE, roughLoops, type Brush } from './brush.ts';
import { roadPoints } from './roads.ts';

interface Tree extends Point {
  readonly radius: number;
  readonly shade: number;
}

/** Trees reach a hexside only where the wood goes on, so that slopes and neighbours stay clear. */
function treesOf(cell: Cell): Tree[] {
  const centre = centreOf(cell.hex);
  const random = scatterAt(centre, 4);
  const spots = [centre];
  const turn = random() * 7;
  const count = cell.elevation > 0 ? 6 : 8;
  for (let n = 0; n < count; n++)
    spots.push(polar(centre, turn + (n * 2 * Math.PI) / count, cell.elevation > 0 ? 17 : 21));
  for (const { to, direction } of cell.links) {
    if (to.terrain !== 'woods' || to.elevation !== cell.elevation) continue;
    spots.push(polar(centre, angleOf(direction) + 0.27, 33));
  }
  const road = roadPoints(cell);
  return spots
    .map((spot) => ({
      ...polar(spot, random() * 7, random() * 3.5),
      radius: 6.2 + random() * 3.4,
      shade: random(),
    }))
    .filter((tree) => road.every((point) => apart(point, tree) > 10));
}

function crownOf(tree: Tree, extra: number): Path2D {
  const path = new Path2D();
  const lobes = 7;
  const lobe = (n: number, reach: number): Point =>
    polar(tree, tree.shade * 20 + (n * 2 * Math.PI) / lobes, (tree.radius + extra) * reach);
  const start = lobe(0, 0.86);
  path.moveTo(start.x, start.y);
  for (let n = 0; n < lobes; n++) {
    const [bulge, end] = [lobe(n + 0.5, 1.26), lobe(n + 1, 0.86)];
    path.quadraticCurveTo(bulge.x, bulge.y, end.x, end.y);
  }
  return path;
}

export function paintUndergrowth({ context, colours, around }: Brush): void {
  const woods = around.filter((cell) => cell.terrain === 'woods');
  const floor = blobOf(
    roughLoops(
      woods.filter((cell) => cell.elevation === 0),
      5,
      3,
    ),
  );
  for (const tree of woods.filter((cell) => cell.elevation > 0).flatMap(treesOf)) addDisc(floor, tree, 13);
  fill(context, floor, colours.undergrowth);
}

export function paintTrees({ context, colours, cells, scale }: Brush): void {
  const trees = cells
    .filter((cell) => cell.terrain === 'woods')
    .flatMap(treesOf)
    .sort((one, other) => one.y - other.y);
  const disc = (at: Point, radius: number, colour: string): void => {
    context.beginPath();
    addDisc(context, at, radius);
    context.fillStyle = colour;
    context.fill();
  };
  const green = (tree: Tree): string =>
    colours.crowns[Math.floor(tree.shade * colours.crowns.length)] ?? colours.crownEdge;
  if (scale < DETAIL_SCALE) return trees.forEach((tree) => disc(tree, tree.radius + 1, green(tree)));
  for (const tree of trees) disc(shifted(tree, 2.2, 2.8), tree.radius, colours.cast);
  for (const tree of trees) {
    fill(context, crownOf(tree, 0.7), colours.crownEdge);
    fill(context, crownOf(tree, 0), green(tree));
    const lit = { ...tree, ...shifted(tree, -tree.radius * 0.2, -tree.radius * 0.25) };
    fill(context, crownOf(lit, -tree.radius * 0.48), colours.crownLight);
  }
}
