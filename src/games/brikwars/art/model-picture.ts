import { GOLD, INK, LIVERIES, type Livery } from '../../../art/palette.ts';
import { castShadow, picture, shapeOf } from '../../../art/token.ts';
import { fill, roundedBox, stroke, write } from '../../../board/canvas.ts';
import type { Picture } from '../../../board/scene.ts';
import { PIECE_SIZE } from '../../../board/slots.ts';
import type { Side } from '../../../core/sides.ts';
import type { Design } from '../rules/design/design.ts';
import { drawingKey, drawingOf, PORTRAIT, type Pose } from './drawing-of.ts';
import type { Damage } from './look-of.ts';
import type { Drawing } from './render.ts';

export interface ModelLook {
  readonly design: Design;
  /** Null for a model of no side. */
  readonly side: Side | null;
  /** One of the six directions. The model turns to it, and its base gets a pointer. */
  readonly facing?: number | null;
  readonly damage?: Damage;
  /** A few letters and figures that tell it from the others. */
  readonly tag?: string;
}

const SIZE = 88;
const PLATE = { width: 46, height: 17, y: 25 };
const ROOM = { trooper: 48, other: 60 };
const POINTER = 'M30-10L43 0L30 10l2-10z';
const PLATES = { rust: '#a63c05', cobalt: '#1a45a3', neutral: INK };
const SKEWS = [0.3, 0, 0, -0.3, -0.2, 0.2];

/** Centres a drawing on the origin, in a square of this size. */
export function paintDrawing(
  context: CanvasRenderingContext2D,
  drawing: Drawing,
  room: number,
  ink: string,
): void {
  const { x, y, width, height } = drawing.bounds;
  const scale = room / Math.max(width, height);
  context.save();
  context.scale(scale, scale);
  context.translate(-x - width / 2, -y - height / 2);
  stroke(context, new Path2D(drawing.silhouette), ink, 2.2 / scale);
  for (const patch of drawing.patches) {
    const path = new Path2D(patch.path);
    fill(context, path, patch.fill);
    if (patch.edge !== 'none') stroke(context, path, patch.edge, 0.3 / scale);
  }
  context.restore();
}

/** Rust's bases are square and Cobalt's are domed, so that they differ without their hues. */
function drawBase(context: CanvasRenderingContext2D, { side, design }: ModelLook, livery: Livery): void {
  const shape = shapeOf(side, PIECE_SIZE / 2 - (design.kind === 'trooper' ? 4 : 0));
  castShadow(context, shape);
  fill(context, shape, side === 'cobalt' ? '#c3d6fb' : livery.band);
  stroke(context, shape, livery.outline, 4.6);
  stroke(context, shape, livery.face, 3);
}

function drawPointer(context: CanvasRenderingContext2D, facing: number): void {
  const pointer = new Path2D(POINTER);
  context.save();
  context.rotate((facing * Math.PI) / 3);
  fill(context, pointer, GOLD);
  stroke(context, pointer, INK, 1.6);
  context.restore();
}

function drawTag(context: CanvasRenderingContext2D, tag: string, { outline }: Livery, face: string): void {
  const { width, height, y } = PLATE;
  const plate = roundedBox(-width / 2, y - height / 2, width, height, 4);
  fill(context, plate, face);
  stroke(context, plate, outline, 1.4);
  write(context, tag, { x: 0, y, size: 20, colour: '#fff', width: width - 5 });
}

/** A model's counter. */
export function modelPicture(model: ModelLook): Picture {
  const { design, side, facing, damage, tag = '' } = model;
  // Seen exactly from the side, a model would look flat.
  const heading = typeof facing === 'number' ? (facing * Math.PI) / 3 + (SKEWS[facing] ?? 0) : PORTRAIT;
  const pose: Pose = { side: side ?? 'neutral', heading, damage };
  return picture(`brikwars ${tag} ${facing} ${drawingKey(design, pose)}`, SIZE, (context) => {
    const livery = LIVERIES[damage?.wrecked ? 'wreck' : (side ?? 'neutral')];
    drawBase(context, model, livery);
    const room = design.kind === 'trooper' ? ROOM.trooper : ROOM.other;
    const rise = tag ? 6 : 0;
    context.translate(0, -rise);
    paintDrawing(context, drawingOf(design, pose), room, livery.outline);
    context.translate(0, rise);
    if (typeof facing === 'number') drawPointer(context, facing);
    if (tag) drawTag(context, tag, livery, PLATES[side ?? 'neutral']);
  });
}
