import { SIDE_NAMES, type Side } from '../../../../../core/sides.ts';
import { setAt } from '../../../../../store/editor/paths.ts';
import type { GameTool } from '../../../../../store/editor/tools.ts';
import type { Scenario } from '../../../rules/scenario.ts';
import { lastArrival, putPiece, type PieceTemplate } from '../edits/position-edits.ts';
import { pieceName } from './pieces.ts';

const FIRST_POINTS = 5;

export const placingTool = (template: PieceTemplate): GameTool<Scenario> => ({
  kind: 'game',
  id: `place ${pieceName(template)}`,
  prompt: `Press a hex to place: ${pieceName(template)}.`,
  apply: (scenario, hex) =>
    setAt(scenario, ['position'], scenario.position && putPiece(scenario.position, template, hex)),
  selects: ({ position }, hex) => position && lastArrival(position, template.list, hex),
});

export const FIRST_SITE_TOOL: GameTool<Scenario> = {
  kind: 'game',
  id: 'first site',
  prompt: 'Press ruins to add or remove a first site.',
  apply(scenario, hex) {
    const others = scenario.firstSites.filter((site) => site !== hex);
    return { ...scenario, firstSites: scenario.firstSites.includes(hex) ? others : [...others, hex] };
  },
};

export const objectiveTool = (side: Side): GameTool<Scenario> => ({
  kind: 'game',
  id: `${side} objective`,
  prompt: `Press a hex to add or remove one of ${SIDE_NAMES[side]}’s objectives.`,
  apply(scenario, hex) {
    const points = hex in scenario.sides[side].objectives ? undefined : FIRST_POINTS;
    return setAt(scenario, ['sides', side, 'objectives', hex], points);
  },
});
