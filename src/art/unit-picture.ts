import { write } from '../board/canvas.ts';
import type { Picture } from '../board/scene.ts';
import { PIECE_SIZE } from '../board/slots.ts';
import type { Side, Unit, UnitType } from '../engine/pieces.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { drawParts } from './drawing.ts';
import { ALARM, CREAM, GRADE_COLOURS, INK, LIVERIES, type Livery } from './palette.ts';
import { ROBOTS } from './robots.ts';
import { drawBadge, drawCard, drawIconBadge, picture, shapeOf } from './token.ts';

/** A unit, or just a side and a type for a counter with no badges. */
export type UnitLook = Pick<Unit, 'side' | 'type'> & Partial<Unit>;

export const HALF: number = PIECE_SIZE / 2;
/** Room for the badges and the shadow. */
export const COUNTER_SIZE = 62;
export const BAND_TOP = 8.5;
export const BAND_MIDDLE = 16.8;

const HOOK = 'M1.5-5.5v4a3.4 3.4 0 1 1-5 3';
const TICK = 'M-4.2.5l3 3.2l5.4-7';
const CROSS = 'M-3.5-3.5l7 7M3.5-3.5l-7 7';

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
  const { side, type, chit, rp = 0, tow, spent = false } = unit;
  const { strength, move } = ruleset.units[type];
  const moved = Boolean(unit.steps) || Boolean(unit.halted);
  const grade = chit?.grade;
  const towing = Boolean(tow);
  const key = ['unit', side, type, strength, move, grade, rp, towing, spent, moved].join(' ');
  return picture(key, COUNTER_SIZE, (context) => {
    const livery = LIVERIES[side];
    drawCard(context, shapeOf(side, HALF), livery, BAND_TOP);
    drawRobot(context, type, side, livery);
    const lettering = { y: BAND_MIDDLE, size: 18.5, colour: livery.lettering };
    write(context, type, { ...lettering, x: -14.4, width: 17 });
    write(context, `${strength}–${move}`, { ...lettering, x: 10.6, width: 25 });
    const topRight = { x: 21, y: -21 };
    if (grade) drawBadge(context, topRight, grade, GRADE_COLOURS[grade]);
    else if (rp > 0) drawBadge(context, topRight, String(rp));
    else if (spent) drawIconBadge(context, topRight, CROSS, ALARM, CREAM);
    if (moved) drawIconBadge(context, { x: -21, y: -21 }, TICK, INK, CREAM);
    if (towing) drawIconBadge(context, { x: -21, y: -1.5 }, HOOK, LIVERIES.wreck.face, CREAM);
  });
}
