import { LIVERIES } from '../../../art/palette.ts';
import type { Picture, Piece, PieceKind } from '../../../board/scene.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { Notes } from '../rules/notes.ts';
import type { Unit } from '../rules/pieces.ts';
import { programmedTypeOf } from '../rules/programs.ts';
import type { View } from '../rules/view.ts';
import { complexPicture } from './complex-picture.ts';
import { missilePicture } from './missile-picture.ts';
import { salvagePicture, sitePicture } from './salvage-picture.ts';
import { unitPicture } from './unit-picture.ts';

/** What anyone can see on the table, and the programs that the viewer knows. */
export type PiecesShown = Pick<View, 'scenario' | 'units' | 'complexes' | 'sites' | 'debris' | 'missiles'> &
  Partial<Pick<View, 'programs'>>;

export const siteId = (hex: Hex): string => `site-${hex}`;

/** A BOPPER's counter, with its prey if the viewer may know it. */
export const counterOf = (table: PiecesShown, unit: Unit, orders: Notes['orders'] = {}): Picture => {
  const program = programmedTypeOf(table, unit);
  const prey = program && table.programs?.[unit.side][program];
  return unitPicture({ ...unit, order: orders[unit.id]?.kind, prey }, table.scenario.ruleset);
};

export const kindOf = ({ side, type }: Pick<Unit, 'side' | 'type'>): PieceKind => ({
  name: type,
  face: LIVERIES[side].face,
  ink: LIVERIES[side].lettering,
});

const hasMoved = ({ steps, halted }: Unit): number => Number(steps > 0 || halted);

/** A BOPPER that has yet to move lies on top of those that have. */
export function piecesOf(table: PiecesShown, orders: Notes['orders'] = {}): Piece[] {
  const { units, complexes, sites, debris, missiles } = table;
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
    ...units
      .toSorted((one, other) => hasMoved(one) - hasMoved(other))
      .map((unit) => ({
        ...piece('major', unit.id, unit.hex, counterOf(table, unit, orders)),
        kind: kindOf(unit),
      })),
    ...Object.entries(sites).map(([hex, grade]) => piece('minor', siteId(hex), hex, sitePicture(grade))),
    ...debris.map(({ hex, item }) => piece('minor', item.id, hex, salvagePicture(item))),
    ...missiles.map((missile) => piece('minor', missile.id, missile.hex, missilePicture(missile))),
  ];
}
