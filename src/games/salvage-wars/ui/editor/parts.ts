import { ownCopy } from '../../../../store/editor/content.ts';
import { MAP_TAB } from '../../../../ui/editor/map/MapPanel.tsx';
import type { EditorParts } from '../../../../ui/editor/parts.ts';
import { SALVAGE_FIELDS } from '../../content/fields.ts';
import { BUILT_IN_SCENARIOS, ORIGINAL_SCENARIOS } from '../../content/original/index.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import { BCPC_OVERLAY, scenarioMarks } from './board/marks.ts';
import { PIECE_EDITS } from './board/piece-edits.ts';
import { piecesIn } from './board/pieces.ts';
import { standardAt } from './edits/ruleset-edits.ts';
import { scenarioAt } from './edits/scenario-at.ts';
import { SALVAGE_SHAPE, swapNote } from './edits/shape.ts';
import { PositionPanel } from './position/PositionPanel.tsx';
import { RulesetPanel } from './ruleset/RulesetPanel.tsx';
import { ScenarioPanel } from './scenario/ScenarioPanel.tsx';

export const SALVAGE_EDITOR: EditorParts<SalvageTypes> = {
  ...SALVAGE_SHAPE,
  swapNote,
  fields: SALVAGE_FIELDS,
  shelves: [
    {
      kind: 'scenario',
      note: 'Set the forces and the victory conditions, or prepare a position. A scenario carries its own map and ruleset.',
      start: BUILT_IN_SCENARIOS.map((content) => ({
        content,
        note: `${ORIGINAL_SCENARIOS.includes(content) ? 'Our own, not the variant’s. ' : ''}${content.briefing}`,
      })),
    },
    {
      kind: 'ruleset',
      note: 'Own Rivets? Many of our numbers are reconstructed. Enter the printed ones, or try house rules.',
      start: ownCopy(STANDARD_RULESET, 'My ruleset'),
    },
  ],
  tabs: {
    scenario: { name: 'Scenario', Panel: ScenarioPanel, board: 'spare' },
    position: { name: 'Position', Panel: PositionPanel, board: 'needed' },
    map: MAP_TAB,
    ruleset: { name: 'Ruleset', Panel: RulesetPanel, board: 'none' },
  },
  pieces: PIECE_EDITS,
  draw: piecesIn,
  marks: scenarioMarks,
  overlays: [BCPC_OVERLAY],
  standardAt: ({ ruleset }, path) => standardAt(ruleset, path.slice(1)),
  scenarioAt,
};
