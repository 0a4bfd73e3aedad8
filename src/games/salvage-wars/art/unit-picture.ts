import { drawParts } from '../../../art/drawing.ts';
import { ALARM, CREAM, GOLD, INK, LIVERIES, type Livery } from '../../../art/palette.ts';
import { drawBadge, drawCard, drawIconBadge, picture, shapeOf } from '../../../art/token.ts';
import { fill, stroke, write } from '../../../board/canvas.ts';
import type { Picture } from '../../../board/scene.ts';
import { PIECE_SIZE } from '../../../board/slots.ts';
import type { Side } from '../../../core/sides.ts';
import type { StandingOrder } from '../rules/notes.ts';
import type { Unit, UnitType } from '../rules/pieces.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { GRADE_COLOURS } from './grade-colours.ts';
import { ROBOTS } from './robots.ts';

/** A unit, or just a side and a type for a counter with no badges. */
export type UnitLook = Pick<Unit, 'side' | 'type'> &
  Partial<Unit> & { readonly order?: StandingOrder['kind']; readonly prey?: UnitType | null };

export const HALF: number = PIECE_SIZE / 2;
/** Room for the badges and the shadow. */
export const COUNTER_SIZE = 62;
export const BAND_TOP = 8.5;
export const BAND_MIDDLE = 16.8;

const HOOK = 'M1.5-5.5v4a3.4 3.4 0 1 1-5 3';
const TICK = 'M-4.2.5l3 3.2l5.4-7';
const CROSS = 'M-3.5-3.5l7 7M3.5-3.5l-7 7';

const ORDER_ICONS: Readonly<Record<StandingOrder['kind'], string>> = {
  goTo: 'M-5 0h9M1-4l4 4l-4 4',
  hunt: 'M0-6v3M0 3v3M-6 0h3M3 0h3M0 0v.1',
  guard: 'M-4-4h8v4q0 3-4 5q-4-2-4-5z',
  salvage: 'M0-5.5v6M-3.5 1h7l-3.5 4.5z',
  haul: 'M-5 0h10M-2.5-3l-3 3l3 3M2.5-3l3 3l-3 3',
  goHome: 'M-4 4v-5l4-4l4 4v5z',
};
/** A longer id would not be legible. */
const LONGEST_TAG = 3;

function drawTag(context: CanvasRenderingContext2D, id: string): void {
  const width = 3 + id.length * 5.2;
  const x = HALF + 3 - width;
  context.fillStyle = INK;
  context.beginPath();
  context.roundRect(x, -4, width, 12, 3);
  context.fill();
  write(context, id, { x: x + width / 2, y: 2, size: 12.5, colour: CREAM, width: width - 2 });
}

/** A flag, pale so that a crowd of them does not drown the sides' colours. */
function drawPrey(context: CanvasRenderingContext2D, prey: UnitType): void {
  const flag = new Path2D('M-29.5-6h16l4 6.5l-4 6.5h-16z');
  fill(context, flag, '#fff');
  stroke(context, flag, ALARM, 1.2);
  write(context, prey, { x: -20.6, y: 0.5, size: 14.5, colour: '#a3120c', width: 15 });
}

function drawRobot(
  context: CanvasRenderingContext2D,
  type: UnitType,
  side: Side | null,
  livery: Livery,
): void {
  // A dome has less room at the shoulders.
  const scale = side === 'cobalt' ? 0.95 : 1;
  context.save();
  context.translate(0, BAND_TOP - 0.6 - 15 * scale);
  context.scale(scale, scale);
  drawParts(context, ROBOTS[type], livery);
  context.restore();
}

export function unitPicture(unit: UnitLook, ruleset: Ruleset): Picture {
  const { side, type, chit, rp = 0, tow, spent = false, id = '', order, prey } = unit;
  const { strength, move } = ruleset.units[type];
  const moved = Boolean(unit.steps) || Boolean(unit.halted);
  const grade = chit?.grade;
  const towing = Boolean(tow);
  const tag = id.length <= LONGEST_TAG ? id : '';
  const key = ['unit', side, type, tag, order, prey, strength, move, grade, rp, towing, spent, moved].join(
    ' ',
  );
  return picture(key, COUNTER_SIZE, (context) => {
    const livery = LIVERIES[side];
    drawCard(context, shapeOf(side, HALF), livery, BAND_TOP);
    drawRobot(context, type, side, livery);
    const lettering = { y: BAND_MIDDLE, size: 18.5, colour: livery.lettering };
    write(context, type, { ...lettering, x: -14.4, width: 17 });
    write(context, `${strength}–${move}`, { ...lettering, x: 10.6, width: 25 });
    if (tag) drawTag(context, tag);
    if (prey) drawPrey(context, prey);
    if (order) drawIconBadge(context, { x: 0, y: -21 }, ORDER_ICONS[order], GOLD, INK);
    const topRight = { x: 21, y: -21 };
    if (grade) drawBadge(context, topRight, grade, GRADE_COLOURS[grade]);
    else if (rp > 0) drawBadge(context, topRight, String(rp));
    else if (spent) drawIconBadge(context, topRight, CROSS, ALARM, CREAM);
    if (moved) drawIconBadge(context, { x: -21, y: -21 }, TICK, INK, CREAM);
    if (towing) drawIconBadge(context, { x: -21, y: -1.5 }, HOOK, LIVERIES.wreck.face, CREAM);
  });
}
