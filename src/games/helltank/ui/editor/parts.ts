import { HELLTANK_MAP } from '../../../../hex/helltank-map.ts';
import { kindOf, ownCopy } from '../../../../store/editor/content.ts';
import { MAP_TAB } from '../../../../ui/editor/map/MapPanel.tsx';
import type { EditorParts } from '../../../../ui/editor/parts.ts';
import { HELLTANK_FIELDS } from '../../content/fields.ts';
import { STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import type { HelltankTypes } from '../../rules/contract.ts';
import { OVERLAYS, scenarioMarks } from './marks.ts';
import { drawPieces, PIECE_EDITS } from './pieces.ts';
import { PositionPanel } from './position/PositionPanel.tsx';
import { RulesetPanel } from './ruleset/RulesetPanel.tsx';
import { scenarioAt } from './scenario-at.ts';
import { ScenarioPanel } from './scenario/ScenarioPanel.tsx';

const builtIn = Object.values(STANDARD_SCENARIOS);

export const HELLTANK_EDITOR: EditorParts<HelltankTypes> = {
  // It names no place, and in the last period it offers every type, so any map or ruleset can be tried in it.
  base: { ...STANDARD_SCENARIOS['recon-mission'], period: 'G' },
  builtIn,
  builtInParts: [HELLTANK_MAP, STANDARD_RULESET],
  withPart: (scenario, part) => ({ ...scenario, [kindOf(part)]: part }),
  fields: HELLTANK_FIELDS,
  towns: 'whole',
  shelves: [
    {
      kind: 'scenario',
      note: 'Set the period, the budgets and the aim, or lay out a position. A scenario carries its own map and ruleset.',
      start: builtIn.map((content) => ({ content, note: content.briefing })),
    },
    {
      kind: 'ruleset',
      note: 'Own Helltank? We lack its counters and the ends of its tables. Enter the printed ones, or try house rules.',
      start: ownCopy(STANDARD_RULESET, 'My Helltank ruleset'),
    },
  ],
  tabs: {
    scenario: { name: 'Scenario', Panel: ScenarioPanel, board: 'spare' },
    position: { name: 'Position', Panel: PositionPanel, board: 'needed' },
    map: MAP_TAB,
    ruleset: { name: 'Ruleset', Panel: RulesetPanel, board: 'none' },
  },
  pieces: PIECE_EDITS,
  draw: drawPieces,
  marks: scenarioMarks,
  overlays: OVERLAYS,
  scenarioAt,
};
