import { LIVERIES } from '../../../art/palette.ts';
import type { Piece } from '../../../board/scene.ts';
import type { Mine } from '../rules/pieces.ts';
import type { View } from '../rules/view.ts';
import { TYPE_CODES } from './machines.ts';
import { minePicture, unitPicture } from './unit-picture.ts';

export const mineId = ({ side, hex }: Pick<Mine, 'side' | 'hex'>): string => `mine-${side}-${hex}`;

/** A unit that has yet to execute lies on top of those that have. */
export function piecesOf({ units = [], mines = [] }: Partial<Pick<View, 'units' | 'mines'>>): Piece[] {
  return [
    ...units
      .toSorted((one, other) => Number(one.executed) - Number(other.executed))
      .map((unit): Piece => {
        const { face, lettering: ink } = LIVERIES[unit.side];
        const kind = { name: unit.type ? TYPE_CODES[unit.type] : '?', face, ink };
        return { id: unit.id, hex: unit.hex, rank: 'major', picture: unitPicture(unit), kind };
      }),
    ...mines.map((mine): Piece => ({
      id: mineId(mine),
      hex: mine.hex,
      rank: 'minor',
      picture: minePicture(mine),
    })),
  ];
}
