import type { Side } from '../../../core/sides.ts';
import type { Colour, Design, DesignKind } from '../rules/design/design.ts';
import { lookOf, type Damage } from './look-of.ts';
import { modelSolids } from './model.ts';
import { render, type Drawing } from './render.ts';
import { BURNT, COLOUR_SCHEMES, SIDE_SCHEMES } from './schemes.ts';
import { boundsOf, mapped, moved, type Solid } from './solids.ts';

export interface Pose {
  /** Without one, the model is in its design's own colour. */
  readonly side?: Side | 'neutral';
  /** Where its front points, in radians clockwise from the right of the page. */
  readonly heading?: number;
  readonly damage?: Damage;
}

/** Toward the viewer and to the right, which shows its face and one flank. */
export const PORTRAIT: number = Math.PI * 0.3;

const USUAL_COLOURS: Readonly<Record<DesignKind, Colour>> = {
  robot: 'teal',
  trooper: 'blue',
  vehicle: 'yellow',
  building: 'red',
};

export const colourOf = (design: Design): Colour => design.colour ?? USUAL_COLOURS[design.kind];

/** On its side. Its studs would face the wrong way, so it loses them. */
function toppled(solids: readonly Solid[]): Solid[] {
  const lying = mapped(solids, ([x, y, z]) => [x, z, -y]).map((solid) => ({ ...solid, studs: undefined }));
  const [, [right, left], [low]] = boundsOf(lying);
  return moved(lying, [0, -(right + left) / 2, -low]);
}

/** Equal keys mean equal drawings. */
export const drawingKey = (design: Design, { side, heading = PORTRAIT, damage }: Pose = {}): string =>
  JSON.stringify([
    lookOf(design, damage),
    side ?? colourOf(design),
    heading,
    !!damage?.down,
    !!damage?.wrecked,
  ]);

/** The one picture of a design, for the workshop, the printed card and the counter. */
export function drawingOf(design: Design, { side, heading = PORTRAIT, damage = {} }: Pose = {}): Drawing {
  const standing = modelSolids(lookOf(design, damage));
  const scheme = damage.wrecked ? BURNT : side ? SIDE_SCHEMES[side] : COLOUR_SCHEMES[colourOf(design)];
  return render(damage.down ? toppled(standing) : standing, scheme, heading);
}
