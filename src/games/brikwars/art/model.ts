import { buildingSolids } from './building.ts';
import type { Look } from './look.ts';
import { machineSolids } from './machine.ts';
import { boundsOf, moved, type Solid } from './solids.ts';
import { trooperSolids } from './trooper.ts';

const FLYING_HEIGHT = 1.5;

/** The whole model, standing on the ground or flying a little above it. */
export function modelSolids(look: Look): Solid[] {
  if (look.kind === 'trooper') return trooperSolids(look);
  if (look.kind === 'building') return buildingSolids(look);
  const solids = machineSolids(look);
  const flies =
    look.systems.length > 0 && look.systems.every(({ kind }) => kind === 'flyer' || kind === 'hover');
  return moved(solids, [0, 0, (flies ? FLYING_HEIGHT : 0) - boundsOf(solids)[2][0]]);
}
