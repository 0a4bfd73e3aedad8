import type { Picture, Piece } from '../../../../../board/scene.ts';
import { SIDE_NAMES } from '../../../../../core/sides.ts';
import { capital } from '../../../../../core/text.ts';
import { complexPicture } from '../../../art/complex-picture.ts';
import { missilePicture } from '../../../art/missile-picture.ts';
import { salvagePicture, sitePicture } from '../../../art/salvage-picture.ts';
import { unitPicture } from '../../../art/unit-picture.ts';
import { homeId } from '../../../rules/pieces.ts';
import type { Ruleset } from '../../../rules/ruleset.ts';
import type { Scenario } from '../../../rules/scenario.ts';
import { COMPLEX_NAMES } from '../../../rules/wording.ts';
import { idOf, placedIn, type PieceTemplate } from '../edits/position-edits.ts';

// A draft may be one that the engine cannot lay out, so its pieces are drawn straight from the file's form.

export function pictureOf({ list, piece }: PieceTemplate, ruleset: Ruleset, inside = 0): Picture {
  switch (list) {
    case 'complexes':
      return complexPicture(
        { side: piece.side ?? null, grade: piece.grade, damage: piece.damage ?? 0 },
        inside,
      );
    case 'units': {
      const chit = piece.chit ? ({ kind: 'chit', id: '', grade: piece.chit } as const) : null;
      const tow = piece.tow ? ({ kind: 'wreck', id: '', side: null, ...piece.tow } as const) : null;
      return unitPicture({ ...piece, chit, tow }, ruleset);
    }
    case 'wrecks':
      return salvagePicture({ kind: 'wreck', type: piece.type, side: piece.side ?? null });
    case 'sites':
      return sitePicture(piece.grade);
    case 'looseChits':
      return salvagePicture({ kind: 'chit', grade: piece.grade });
    case 'missiles':
      return missilePicture(piece);
  }
}

export function pieceName({ list, piece }: PieceTemplate): string {
  switch (list) {
    case 'complexes':
      return capital(
        COMPLEX_NAMES[piece.grade === 'neutral' || !piece.side ? 'neutral' : homeId(piece.side)],
      );
    case 'units':
      return `${SIDE_NAMES[piece.side]} ${piece.type}`;
    case 'wrecks':
      return `${piece.type} wreck`;
    case 'sites':
      return `Grade ${piece.grade} site`;
    case 'looseChits':
      return `Loose ${piece.grade} chit`;
    case 'missiles':
      return `${SIDE_NAMES[piece.side]} ${piece.kind} missile`;
  }
}

export function piecesIn({ position, ruleset }: Scenario): Piece[] {
  if (!position) return [];
  return placedIn(position).map((placed) => {
    const { list, hex } = placed;
    const inside = list === 'complexes' ? position.units.filter((unit) => unit.hex === hex).length : 0;
    const rank = list === 'complexes' ? 'base' : list === 'units' ? 'major' : 'minor';
    return { id: idOf(placed), hex, rank, picture: pictureOf(placed, ruleset, inside) };
  });
}
