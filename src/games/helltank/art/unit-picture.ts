import { disc, drawParts } from '../../../art/drawing.ts';
import { ALARM, CREAM, GOLD, INK, LIVERIES, type Livery } from '../../../art/palette.ts';
import { drawBadge, drawCard, drawIconBadge, picture, shapeOf } from '../../../art/token.ts';
import { fill, stroke, write } from '../../../board/canvas.ts';
import type { Picture } from '../../../board/scene.ts';
import { PIECE_SIZE } from '../../../board/slots.ts';
import type { Mine, Piece } from '../rules/pieces.ts';
import { MACHINES, TYPE_CODES } from './machines.ts';

/** A unit, or just a side and a type for a counter with no badges. */
export type UnitLook = Readonly<Pick<Piece, 'side' | 'type'> & Partial<Piece>>;

const BAND_TOP = 8.5;
const TICK = 'M-4.2.5l3 3.2l5.4-7';
const FLASH = 'M0-5.5v11M-4.8-2.8l9.6 5.6M-4.8 2.8l9.6-5.6';
/** A longer id would not be legible. */
const LONGEST_TAG = 3;

function drawNetting(context: CanvasRenderingContext2D, livery: Livery): void {
  const net = new Path2D();
  for (let x = -60; x <= 26; x += 11) net.addPath(new Path2D(`M${x} -26l34 34M${x + 34} -26l-34 34`));
  stroke(context, net, `${livery.outline}55`, 2);
}

/** `spent` has nothing left to fire in this turn. */
function firingOf({ evading, fired, weapons = [] }: UnitLook): 'evading' | 'spent' | 'fired' | null {
  if (evading) return 'evading';
  if (!fired) return null;
  return weapons.every(({ used, disabled }) => used || disabled) ? 'spent' : 'fired';
}

/** One that is face down lies under a net, through which only its owner sees it. */
export function unitPicture(unit: UnitLook): Picture {
  const { side, type, id = '', executed = false, faceDown = false, damage = 0 } = unit;
  const tag = id.length <= LONGEST_TAG ? id.replace(/^[rc](?=\d)/, '') : '';
  const firing = firingOf(unit);
  const key = ['helltank', side, type, tag, executed, faceDown, firing, damage].join(' ');
  return picture(key, 62, (context) => {
    const livery = LIVERIES[side];
    const shape = shapeOf(side, PIECE_SIZE / 2);
    drawCard(context, shape, livery, BAND_TOP, () => faceDown && drawNetting(context, livery));
    if (type) {
      // A dome has less room at the shoulders.
      const scale = side === 'cobalt' ? 0.94 : 1;
      context.save();
      context.translate(0, BAND_TOP - 15.6 * scale);
      context.scale(scale, scale);
      drawParts(context, MACHINES[type], livery);
      context.restore();
    } else write(context, '?', { x: 0, y: -8, size: 36, colour: livery.hull, halo: livery.outline });
    if (executed) fill(context, shape, 'rgb(96 92 86 / 0.4)');
    const lettering = { y: 16.8, colour: livery.lettering };
    if (type) write(context, TYPE_CODES[type], { ...lettering, size: 20, x: tag ? -8 : 0, width: 31 });
    write(context, tag, { ...lettering, size: type ? 15 : 20, x: type ? 16.5 : 0, width: 15 });
    if (executed) drawIconBadge(context, { x: -21, y: -21 }, TICK, INK, CREAM);
    const corner = { x: 21, y: -21 };
    if (firing === 'evading') drawBadge(context, corner, 'EV', GOLD);
    else if (firing === 'spent') drawIconBadge(context, corner, FLASH, ALARM, CREAM);
    else if (firing) drawIconBadge(context, corner, FLASH, CREAM, ALARM);
    if (damage > 0) drawBadge(context, { x: 0, y: -21.5 }, String(damage), ALARM, CREAM);
    else if (faceDown && type) drawBadge(context, { x: 0, y: -21.5 }, '?');
  });
}

export const minePicture = ({ side, round }: Pick<Mine, 'side' | 'round'>): Picture =>
  picture(`mine ${side} ${round}`, 56, (context) => {
    const { face, outline, hull } = LIVERIES[side];
    const spikes = new Path2D('M0-22V22M-22 0H22M-15.5-15.5l31 31M-15.5 15.5l31-31');
    const body = new Path2D(disc(0, 0, 15));
    stroke(context, spikes, CREAM, 8);
    stroke(context, spikes, outline, 4.5);
    fill(context, body, face);
    stroke(context, body, outline, 2.5);
    write(context, round === 'emf' ? 'M' : 'S', { x: 0, y: 0, size: 24, colour: hull, halo: outline });
  });
