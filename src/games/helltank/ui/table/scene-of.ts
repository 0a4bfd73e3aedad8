import { groundOf } from '../../../../art/ground.ts';
import { SIDE_COLOURS, type Theme } from '../../../../art/palette.ts';
import type { Scene, Zone } from '../../../../board/scene.ts';
import { SIDES, type Side } from '../../../../core/sides.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { piecesOf } from '../../art/pieces.ts';
import { edgeHexes, placeHexes } from '../../rules/regions.ts';
import { objectiveAt } from '../../rules/score.ts';
import type { View } from '../../rules/view.ts';

type Goals = Pick<View, 'scenario' | 'taken'>;

/** The objective hexes that a side has yet to score. */
const objectivesOf = ({ scenario, taken }: Goals, side: Side): Hex[] =>
  Object.keys(scenario.sides[side].objectives)
    .flatMap((place) => placeHexes(scenario.map, place))
    .filter((hex) => !taken[side].includes(hex));

/** Where a side must get to, or stay. */
function goalOf(view: Goals, side: Side): Zone {
  const { map, victory, sides } = view.scenario;
  const own = victory.kind !== 'points' && victory.side === side ? victory : null;
  const edge = own?.kind === 'breakthrough' ? own.edge : sides[side].escape?.edge;
  const hexes = [
    ...objectivesOf(view, side),
    ...(own?.kind === 'hold' ? placeHexes(map, own.place) : []),
    ...(edge ? edgeHexes(map, edge) : []),
  ];
  return { hexes, colour: SIDE_COLOURS[side], pattern: 'outline', lasting: true };
}

export const goalMarks = (view: Goals): Pick<Scene, 'zones' | 'labels'> => ({
  zones: SIDES.map((side) => goalOf(view, side)).filter(({ hexes }) => hexes.length > 0),
  labels: SIDES.flatMap((side) =>
    objectivesOf(view, side).map((hex) => ({
      hex,
      text: `${objectiveAt(view.scenario, side, hex)} VP`,
      colour: SIDE_COLOURS[side],
    })),
  ),
});

/** The table as a viewer sees it: the pieces, and what each side is after. */
export function sceneOf(view: View, theme: Theme, selected: readonly string[] = []): Scene {
  return {
    ground: groundOf(view.scenario.map, theme, 'whole'),
    pieces: piecesOf(view).map((piece) =>
      selected.includes(piece.id) ? { ...piece, selected: true } : piece,
    ),
    routes: [],
    ...goalMarks(view),
  };
}
