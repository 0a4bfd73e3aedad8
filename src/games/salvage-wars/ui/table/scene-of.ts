import { groundOf } from '../../../../art/ground.ts';
import { SIDE_COLOURS, type Theme } from '../../../../art/palette.ts';
import type { Scene } from '../../../../board/scene.ts';
import { SIDES } from '../../../../core/sides.ts';
import { piecesOf } from '../../art/pieces.ts';
import { scrapyardMarks } from '../../art/scrapyard-marks.ts';
import { findUnit } from '../../rules/lookup.ts';
import { NO_NOTES, type Notes } from '../../rules/notes.ts';
import type { View } from '../../rules/view.ts';

/** The table as anyone sees it: the pieces, the scrapyards and objectives, and what each missile is after. */
export function sceneOf(
  view: View,
  theme: Theme,
  selected: readonly string[] = [],
  notes: Notes = NO_NOTES,
): Scene {
  const objectives = SIDES.map((side) => ({
    side,
    points: Object.entries(view.scenario.sides[side].objectives),
  }));
  const scrapyards = scrapyardMarks(view);
  return {
    ground: groundOf(view.scenario.map, theme),
    pieces: piecesOf(view, notes.orders).map((piece) =>
      selected.includes(piece.id) ? { ...piece, selected: true } : piece,
    ),
    zones: scrapyards.zones
      .concat(
        objectives
          .filter(({ points }) => points.length > 0)
          .map(({ side, points }) => ({
            hexes: points.map(([hex]) => hex),
            colour: SIDE_COLOURS[side],
            pattern: 'outline',
          })),
      )
      .map((zone) => ({ ...zone, lasting: true })),
    routes: view.missiles.flatMap(({ hex, side, target }) => {
      const prey = findUnit(view, target);
      return prey ? [{ hexes: [hex, prey.hex], colour: SIDE_COLOURS[side], dashed: true, arrow: true }] : [];
    }),
    labels: scrapyards.labels,
  };
}
