import { SIDE_NAMES, type Side } from '../../../../../core/sides.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { setAt } from '../../../../../store/editor/paths.ts';
import type { GameTool } from '../../../../../store/editor/tools.ts';
import type { Scenario } from '../../../rules/scenario.ts';
import { NO_SCRAPYARDS } from '../../../rules/scrapyards.ts';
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

const toggled = (hexes: readonly Hex[], hex: Hex): Hex[] =>
  hexes.includes(hex) ? hexes.filter((other) => other !== hex) : [...hexes, hex];

export const SCRAPYARD_TOOL: GameTool<Scenario> = {
  kind: 'game',
  id: 'scrapyard',
  prompt: 'Press a hex to add or remove a scrapyard.',
  apply(scenario, hex) {
    const { hexes, rp } = scenario.scrapyards ?? NO_SCRAPYARDS;
    return { ...scenario, scrapyards: { hexes: toggled(hexes, hex), rp } };
  },
};

export const FIRST_SITE_TOOL: GameTool<Scenario> = {
  kind: 'game',
  id: 'first site',
  prompt: 'Press ruins to add or remove a first site.',
  apply: (scenario, hex) => ({ ...scenario, firstSites: toggled(scenario.firstSites, hex) }),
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
