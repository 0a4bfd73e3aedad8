import { drawParts, type Part } from '../../../art/drawing.ts';
import { GOLD, LIVERIES, type Livery } from '../../../art/palette.ts';
import { drawCard, picture, shapeOf } from '../../../art/token.ts';
import { fill, write } from '../../../board/canvas.ts';
import type { Picture } from '../../../board/scene.ts';
import type { Missile } from '../rules/pieces.ts';

type MissileLook = Pick<Missile, 'side' | 'kind'>;

const ROCKET: readonly Part[] = [
  ['trim', 'M-5-4l-9-6l2 10l-2 10l9-6z'],
  ['hull', 'M-12-4.5H9v9h-21z'],
  ['trim', 'M9-4.5q7 0 12 4.5q-5 4.5-12 4.5z'],
  ['line', 'M3-4.5v9'],
];

function drawRocket(context: CanvasRenderingContext2D, livery: Livery): void {
  fill(context, new Path2D('M-12-4q-7-1-14 4q7 5 14 4z'), GOLD);
  drawParts(context, ROCKET, livery);
}

export function missilePicture({ side, kind }: MissileLook): Picture {
  return picture(`missile ${side} ${kind}`, 56, (context) => {
    drawCard(context, shapeOf(side, 23), LIVERIES[side], 8);
    write(context, kind === 'air' ? 'AIR' : 'GND', {
      x: 0,
      y: 15,
      size: 16,
      colour: LIVERIES[side].lettering,
    });
    context.translate(1.5, -6.5);
    context.rotate(kind === 'air' ? -0.5 : 0);
    context.scale(0.82, 0.82);
    drawRocket(context, LIVERIES[side]);
  });
}

/** In flight, heading east. */
export const rocketPicture = ({ side }: Pick<Missile, 'side'>): Picture =>
  picture(`rocket ${side}`, 56, (context) =>
    drawRocket(context, { ...LIVERIES[side], trim: LIVERIES[side].face }),
  );
