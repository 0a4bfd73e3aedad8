import { addLine, contextOn, stroke } from '../../board/canvas.ts';
import { clamp, outlineOf } from '../../board/geometry.ts';
import { cornerOf } from '../../hex/layout.ts';
import { scatterAt } from '../scatter.ts';
import { fillShifted, type Brush } from './brush.ts';

/** Map units to a pixel of the mottle, which is stretched into soft stains. */
const MOTTLE_SIZE = 46;
const MOTTLE_PIXELS = 32;

const mottles = new Map<string, HTMLCanvasElement>();

function mottleOf(paper: string): HTMLCanvasElement {
  const known = mottles.get(paper);
  if (known) return known;
  const canvas = document.createElement('canvas');
  const context = contextOn(canvas, { x: 0, y: 0, width: MOTTLE_PIXELS, height: MOTTLE_PIXELS }, 1);
  const random = scatterAt({ x: 0, y: 0 }, 12);
  context.fillStyle = paper;
  context.fillRect(0, 0, MOTTLE_PIXELS, MOTTLE_PIXELS);
  for (let n = 0; n < MOTTLE_PIXELS ** 2; n++) {
    context.fillStyle = `rgb(${random() < 0.5 ? '150 110 40' : '120 140 60'} / ${random() ** 2 * 0.11})`;
    context.fillRect(n % MOTTLE_PIXELS, Math.floor(n / MOTTLE_PIXELS), 1, 1);
  }
  mottles.set(paper, canvas);
  return canvas;
}

export function paintGrid({ context, colours, cells, scale }: Brush): void {
  context.strokeStyle = colours.grid;
  context.lineWidth = clamp(0.8 / scale, 0.7, 2.8);
  // A path for each hex: one long path of thin lines is far slower to fill in.
  for (const { hex } of cells) {
    context.beginPath();
    for (let corner = 0; corner < 4; corner++) {
      const { x, y } = cornerOf(hex, corner);
      context.lineTo(x, y);
    }
    context.stroke();
  }
}

export function paintRim({ context, colours, cells }: Brush): void {
  const rim = new Path2D();
  for (const { hex, links } of cells.filter((cell) => cell.links.length < 6)) {
    for (let side = 0; side < 6; side++) {
      if (!links.some((link) => link.direction === side))
        addLine(rim, cornerOf(hex, side), cornerOf(hex, side + 1));
    }
  }
  stroke(context, rim, colours.margin, 9);
  stroke(context, rim, colours.rim, 2.2);
}

export function paintPaper({ context, colours, cells }: Brush): void {
  const paper = outlineOf(cells.map((cell) => cell.hex));
  fillShifted(context, paper, 'rgb(0 0 0 / 0.25)', 7, 10);
  const mottle = context.createPattern(mottleOf(colours.paper), 'repeat');
  mottle?.setTransform(new DOMMatrix().rotate(25).scale(MOTTLE_SIZE));
  context.fillStyle = mottle ?? colours.paper;
  context.fill(paper);
}
