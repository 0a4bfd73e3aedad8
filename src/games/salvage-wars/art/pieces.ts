import type { Piece } from '../../../board/scene.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { Notes } from '../rules/notes.ts';
import type { View } from '../rules/view.ts';
import { complexPicture } from './complex-picture.ts';
import { missilePicture } from './missile-picture.ts';
import { salvagePicture, sitePicture } from './salvage-picture.ts';
import { unitPicture } from './unit-picture.ts';

/** What anyone can see on the table. */
export type PiecesShown = Pick<View, 'scenario' | 'units' | 'complexes' | 'sites' | 'debris' | 'missiles'>;

export const siteId = (hex: Hex): string => `site-${hex}`;

export function piecesOf(
  { scenario, units, complexes, sites, debris, missiles }: PiecesShown,
  orders: Notes['orders'] = {},
): Piece[] {
  const piece = (rank: Piece['rank'], id: string, hex: Hex, picture: Piece['picture']): Piece => ({
    id,
    hex,
    picture,
    rank,
  });
  return [
    ...complexes.map((complex) => {
      const inside = units.filter(({ hex, side }) => hex === complex.hex && side === complex.side);
      return piece('base', complex.id, complex.hex, complexPicture(complex, inside.length));
    }),
    ...units.map((unit) =>
      piece(
        'major',
        unit.id,
        unit.hex,
        unitPicture({ ...unit, order: orders[unit.id]?.kind }, scenario.ruleset),
      ),
    ),
    ...Object.entries(sites).map(([hex, grade]) => piece('minor', siteId(hex), hex, sitePicture(grade))),
    ...debris.map(({ hex, item }) => piece('minor', item.id, hex, salvagePicture(item))),
    ...missiles.map((missile) => piece('minor', missile.id, missile.hex, missilePicture(missile))),
  ];
}
