import { INK, LIVERIES, SHADOW } from '../../../art/palette.ts';
import { polar } from '../../../art/scatter.ts';
import { picture } from '../../../art/token.ts';
import { addDisc, fill, stroke } from '../../../board/canvas.ts';
import { between, outlineOf } from '../../../board/geometry.ts';
import type { Picture } from '../../../board/scene.ts';
import { distance, type Hex } from '../../../hex/coords.ts';
import { boundsOf, centreOf } from '../../../hex/layout.ts';
import { addLine } from '../../../board/canvas.ts';
import type { Structure } from '../rules/state.ts';
import { toned } from './schemes.ts';

/** What of a structure shows on the table. */
export type Masonry = Pick<Structure, 'side' | 'rating' | 'rooms' | 'walls' | 'height'>;

/** For masonry of no side, by Armor rating. None is near either side's colour. */
const BRICKS = ['#e8c93c', '#c8433a', '#8d959e', '#5c616b', '#3d4049'];
/** Dull, so that ruins are not taken for a model. */
const LOOSE_BRICKS = ['#b9b2a3', '#9aa09a', '#c9bd9a'];
const FLOOR = '#d9c99a';
const COURSE = 5;
const MOST_COURSES = 4;
const THICKNESS = { wall: 20, room: 11 };
const BRICK_LENGTH = 20;

const colourOf = ({ side, rating }: Masonry): string =>
  side ? LIVERIES[side].face : (BRICKS[rating - 1] ?? INK);

/** Lays courses of bricks along a line, each a little higher on the page, with studs on the last. */
function lay(
  context: CanvasRenderingContext2D,
  line: Path2D,
  width: number,
  colour: string,
  courses: number,
): void {
  context.save();
  context.lineCap = 'butt';
  context.lineJoin = 'miter';
  context.translate(3, courses * COURSE * 0.5 + 3);
  stroke(context, line, SHADOW, width + 2);
  context.translate(-3, -3);
  for (let course = 0; course <= courses; course++) {
    context.setLineDash([]);
    stroke(context, line, toned(colour, -0.7), width + 2.4);
    context.setLineDash([BRICK_LENGTH - 1.2, 1.2]);
    context.lineDashOffset = (course % 2) * (BRICK_LENGTH / 2);
    stroke(context, line, toned(colour, course === courses ? 0.1 : -0.25), width);
    if (course < courses) context.translate(0, -COURSE);
  }
  context.lineCap = 'round';
  context.setLineDash([0, BRICK_LENGTH / 2]);
  context.lineDashOffset = BRICK_LENGTH / 4;
  stroke(context, line, toned(colour, -0.4), 7);
  context.translate(0, -1.4);
  stroke(context, line, toned(colour, 0.45), 6);
  context.restore();
}

/** From each hex to its neighbours in the wall, and out to the edge of a hex where the wall ends. */
function lineOf(walls: readonly Hex[]): Path2D {
  const line = new Path2D();
  for (const hex of walls) {
    const centre = centreOf(hex);
    const next = walls.filter((other) => distance(hex, other) === 1);
    const [only] = next;
    if (!only) addLine(line, { x: centre.x - 30, y: centre.y }, { x: centre.x + 30, y: centre.y });
    else if (next.length === 1) addLine(line, centre, between(centre, centreOf(only), -0.43));
    for (const other of next) if (other > hex) addLine(line, centre, centreOf(other));
  }
  return line;
}

function paintFloor(context: CanvasRenderingContext2D, rooms: readonly Hex[]): void {
  const { x, y, width, height } = boundsOf(rooms);
  const studs = new Path2D();
  for (let across = 6; across < width; across += 14)
    for (let down = 6; down < height; down += 14) addDisc(studs, { x: x + across, y: y + down }, 3.6);
  context.save();
  context.clip(outlineOf(rooms));
  fill(context, outlineOf(rooms), FLOOR);
  fill(context, studs, toned(FLOOR, -0.2));
  context.translate(0, -1.2);
  fill(context, studs, toned(FLOOR, 0.3));
  for (const room of rooms) stroke(context, outlineOf([room]), toned(FLOOR, -0.3), 1);
  context.restore();
}

/** A building has no roof, so that those inside can be seen. */
export function paintMasonry(context: CanvasRenderingContext2D, masonry: Masonry): void {
  const { rooms, walls, height } = masonry;
  const colour = colourOf(masonry);
  if (rooms.length > 0) {
    paintFloor(context, rooms);
    lay(context, outlineOf(rooms), THICKNESS.room, colour, 3);
  }
  if (walls.length > 0)
    lay(context, lineOf(walls), THICKNESS.wall, colour, Math.min(MOST_COURSES, Math.ceil(height)));
}

export function paintRubble(context: CanvasRenderingContext2D, hex: Hex): void {
  const centre = centreOf(hex);
  fill(context, outlineOf([hex]), 'rgb(70 60 50 / 0.25)');
  for (let n = 0; n < 7; n++) {
    const from = polar(centre, n * 2.4 + centre.x, 8 + n * 2.6);
    const brick = new Path2D();
    addLine(brick, from, polar(from, n * 1.3 + centre.y, BRICK_LENGTH - 2));
    lay(context, brick, 10, LOOSE_BRICKS[n % LOOSE_BRICKS.length] ?? INK, 1);
  }
}

const inOneHex = (key: string, hex: Hex, paint: Picture['draw']): Picture =>
  picture(`${key} ${hex}`, 104, (context) => {
    const { x, y } = centreOf(hex);
    context.save();
    context.translate(-x, -y);
    paint(context);
    context.restore();
  });

const SAMPLE = '1010';

/** One hex of a wall or building, by itself. */
export function masonryPicture(
  kind: 'wall' | 'room',
  { side, rating, height }: Omit<Masonry, 'rooms' | 'walls'>,
): Picture {
  const [rooms, walls] = kind === 'room' ? [[SAMPLE], []] : [[], [SAMPLE]];
  return inOneHex(`masonry ${kind} ${side} ${rating} ${height}`, SAMPLE, (context) =>
    paintMasonry(context, { side, rating, height, rooms, walls }),
  );
}

export const RUBBLE: Picture = inOneHex('rubble', SAMPLE, (context) => paintRubble(context, SAMPLE));
