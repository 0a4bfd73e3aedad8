import { HELLTANK_MAP } from '../../../../hex/helltank-map.ts';
import type { HexMap } from '../../../../hex/map.ts';
import { kindOf, ownCopy } from '../../../../store/editor/content.ts';
import { MAP_TAB } from '../../../../ui/editor/map/MapPanel.tsx';
import type { EditorParts } from '../../../../ui/editor/parts.ts';
import { tableOf } from '../../art/table.ts';
import { BRIKWARS_FIELDS } from '../../content/fields.ts';
import { QUICK_START, STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import type { BrikWarsTypes } from '../../rules/contract.ts';
import { layoutOf } from './layout.ts';
import { OVERLAYS, scenarioMarks } from './marks.ts';
import { drawPieces, PIECE_EDITS } from './pieces.ts';
import { PositionPanel } from './position/PositionPanel.tsx';
import { RulesetPanel } from './ruleset/RulesetPanel.tsx';
import { scenarioAt } from './scenario-at.ts';
import { ScenarioPanel } from './scenario/ScenarioPanel.tsx';
import { TABLES, withMap } from './scenery/edits.ts';
import { SceneryPanel } from './scenery/SceneryPanel.tsx';

const builtIn = Object.values(STANDARD_SCENARIOS);

export const BRIKWARS_EDITOR: EditorParts<BrikWarsTypes> = {
  // Other prices may put its armies over their limits, which is no fault of a ruleset.
  base: { ...QUICK_START, allowBroken: true },
  builtIn,
  builtInParts: [...TABLES.map(({ map }) => map), HELLTANK_MAP, STANDARD_RULESET],
  withPart: (scenario, part) =>
    kindOf(part) === 'map' ? withMap(scenario, part as HexMap) : { ...scenario, [kindOf(part)]: part },
  swapNote: (before, after) =>
    before.scenery.length > 0 && before.scenery !== after.scenery
      ? 'The old map’s walls and buildings have gone with it. Undo brings both back.'
      : null,
  fields: BRIKWARS_FIELDS,
  shelves: [
    {
      kind: 'scenario',
      note: 'Choose two armies, build walls and houses on any map, or lay out a position. A scenario carries its own armies, map and ruleset.',
      start: builtIn.map((content) => ({ content, note: content.briefing })),
    },
    {
      kind: 'ruleset',
      note: 'Try house rules: every price, range and roll can be changed.',
      start: ownCopy(STANDARD_RULESET, 'My BrikWars ruleset'),
    },
  ],
  tabs: {
    scenario: { name: 'Scenario', Panel: ScenarioPanel, board: 'spare' },
    position: { name: 'Position', Panel: PositionPanel, board: 'needed' },
    scenery: { name: 'Walls', Panel: SceneryPanel, board: 'needed' },
    map: MAP_TAB,
    ruleset: { name: 'Ruleset', Panel: RulesetPanel, board: 'none' },
  },
  pieces: PIECE_EDITS,
  draw: drawPieces,
  ground: (scenario, theme) => tableOf(scenario.map, theme, layoutOf(scenario).structures),
  marks: scenarioMarks,
  overlays: OVERLAYS,
  scenarioAt,
};
