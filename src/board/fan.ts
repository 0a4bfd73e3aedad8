import type { Hex } from '../hex/coords.ts';
import { centreOf, type Box, type Point } from '../hex/layout.ts';
import { fill, roundedBox, stroke } from './canvas.ts';
import { pieceFigures, type Figure } from './figures.ts';
import { apart, clamp, holds } from './geometry.ts';
import type { Picture, Piece } from './scene.ts';
import { BASE_SIZE, PIECE_SIZE, type Slot } from './slots.ts';

/** The pieces of one hex, laid side by side on a plate next to it. */
export interface Fan {
  readonly hex: Hex;
  readonly box: Box;
  readonly slots: readonly Slot[];
}

/** However far the map is zoomed out, a fanned counter is this many pixels wide. */
const LEAST_COUNTER_PX = 48;
const PITCH = 64;
const PADDING = 5;
const MOST_COLUMNS = 6;
/** From the middle of the hex to the plate. */
const RISE = 35;
const RANKS: readonly Piece['rank'][] = ['base', 'major', 'minor'];

/** The pieces of a hex, if some of them are hidden or too small to read; otherwise none. */
export function crowdAt(pieces: readonly Piece[], hex: Hex): Piece[] {
  const here = pieces.filter((piece) => piece.hex === hex);
  const crowded = here.length > 2 || here.filter(({ rank }) => rank !== 'minor').length > 1;
  return crowded ? RANKS.flatMap((rank) => here.filter((piece) => piece.rank === rank)) : [];
}

/** It lies above the hex if there is room, and within the `area` in view. */
export function fanOf(pieces: readonly Piece[], hex: Hex, area: Box, zoom: number): Fan | null {
  const crowd = crowdAt(pieces, hex);
  if (crowd.length === 0) return null;
  const scale = Math.max(1, LEAST_COUNTER_PX / (PIECE_SIZE * zoom));
  const [pitch, padding] = [PITCH * scale, PADDING * scale];
  const most = clamp(Math.floor((area.width - 2 * padding) / pitch), 1, MOST_COLUMNS);
  const rows = Math.ceil(crowd.length / most);
  const columns = Math.ceil(crowd.length / rows);
  const [width, height] = [columns * pitch + 2 * padding, rows * pitch + 2 * padding];
  const centre = centreOf(hex);
  const x = clamp(centre.x - width / 2, area.x, area.x + area.width - width);
  const y = centre.y - RISE - height >= area.y ? centre.y - RISE - height : centre.y + RISE;
  const slots = crowd.map((piece, n) => ({
    piece,
    x: x + padding + ((n % columns) + 0.5) * pitch,
    y: y + padding + (Math.floor(n / columns) + 0.5) * pitch,
    scale: piece.rank === 'base' ? (scale * PIECE_SIZE) / BASE_SIZE : scale,
  }));
  return { hex, box: { x, y, width, height }, slots };
}

/** Any point of the plate means the nearest piece on it. */
export const fannedAt = ({ box, slots }: Fan, point: Point): Slot | undefined =>
  holds(box, point) ? slots.toSorted((one, other) => apart(one, point) - apart(other, point))[0] : undefined;

/** Whether a pointer here may be on its way from the hex to the plate. */
export function isOnTheWay({ hex, box }: Fan, point: Point): boolean {
  const { y } = centreOf(hex);
  const top = Math.min(box.y, y);
  return holds({ ...box, y: top, height: Math.max(box.y + box.height, y) - top }, point);
}

/** `tip` is where the plate points, from its own centre. */
function platePicture({ width, height }: Box, tip: Point): Picture {
  return {
    key: ['fan', width, height, tip.x, tip.y].join(' '),
    width: width + 8,
    height: 2 * Math.abs(tip.y) + 8,
    draw(context) {
      const edge = Math.sign(tip.y) * (height / 2 - 1);
      const plate = roundedBox(-width / 2, -height / 2, width, height, Math.min(width, height) / 9);
      const beak = new Path2D(`M${tip.x - 16} ${edge}L${tip.x} ${tip.y}L${tip.x + 16} ${edge}z`);
      for (const shape of [plate, beak]) stroke(context, shape, '#fffaf0', 5);
      for (const shape of [plate, beak]) fill(context, shape, '#2f2b25');
    },
  };
}

export function fanFigures({ hex, box, slots }: Fan): Figure[] {
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const centre = centreOf(hex);
  const tip = { x: centre.x - middle.x, y: Math.sign(centre.y - middle.y) * (box.height / 2 + 13) };
  return [{ picture: platePicture(box, tip), ...middle }, ...pieceFigures(slots)];
}
