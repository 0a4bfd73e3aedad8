import { drawParts } from '../../../art/drawing.ts';
import { ALARM, CREAM, GOLD, INK, LIVERIES } from '../../../art/palette.ts';
import { drawBadge, drawCard, picture, shapeOf } from '../../../art/token.ts';
import { fill, roundedBox, stroke, write } from '../../../board/canvas.ts';
import type { Picture } from '../../../board/scene.ts';
import type { Complex } from '../rules/pieces.ts';
import { FACTORIES } from './factories.ts';

type ComplexLook = Pick<Complex, 'side' | 'grade'> & Partial<Complex>;

const FLAME = 'M0 0q-7-2-5-9q2 2 3 1q-1-5 4-9q0 5 3 8q3 7-5 9z';
const FIRES = [
  [20, -4],
  [-20, 12],
  [13, 14],
] as const;

function drawFire(context: CanvasRenderingContext2D, x: number, y: number): void {
  const flame = new Path2D(FLAME);
  context.save();
  context.translate(x, y);
  fill(context, flame, ALARM);
  stroke(context, flame, INK, 1);
  context.scale(0.55, 0.55);
  fill(context, flame, GOLD);
  context.restore();
}

/** `inside` is how many BOPPERs it shelters. Damage not yet recorded shows too. */
export function complexPicture(complex: ComplexLook, inside = 0): Picture {
  const { side, grade } = complex;
  const damage = (complex.damage ?? 0) + (complex.pendingDamage ?? 0);
  return picture(['complex', side, grade, damage, inside].join(' '), 80, (context) => {
    const livery = LIVERIES[side ?? 'neutral'];
    drawCard(context, shapeOf(side, 33), livery, 16);
    drawParts(context, FACTORIES[grade === 'neutral' ? grade : (side ?? 'neutral')], livery);
    const name = { inferior: 'BCPC', superior: 'BCPC +', neutral: 'NEUTRAL' }[grade];
    // The BOPPERs inside stand where the name would be.
    if (inside === 0) write(context, name, { x: 0, y: 24, size: 17, colour: livery.lettering, width: 58 });
    for (const [x, y] of FIRES.slice(0, Math.ceil(damage / 2))) drawFire(context, x, y);
    if (inside > 0) drawBadge(context, { x: 28, y: -28 }, String(inside));
    if (damage === 0) return;
    const tag = roundedBox(-38, -37, 24, 18, 3);
    fill(context, tag, ALARM);
    stroke(context, tag, CREAM, 1.3);
    write(context, `-${damage}`, { x: -26, y: -28, size: 17, colour: '#fff', width: 20 });
  });
}
