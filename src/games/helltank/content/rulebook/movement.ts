import { ruleTable, section, type Chapter, type RuleTable } from '../../../../core/rulebook/blocks.ts';
import { signed } from '../../../../core/text.ts';
import { MOBILITY_CLASSES, type Ruleset, type TerrainCosts } from '../../rules/ruleset.ts';
import { CLASS_NAMES, TERRAIN_NAMES } from '../names.ts';
import { cellsOf, H, J } from './statements.ts';

const cell = cellsOf('H');

function costText(key: keyof TerrainCosts, cost: number | null): string {
  if (key === 'highwayHexes') return cost === null ? 'as the terrain' : `1/${cost}`;
  if (cost === null) return 'no entry';
  return key === 'slope' || key.startsWith('cliff') ? signed(cost) : String(cost);
}

const terrainTable = ({ terrain }: Ruleset): RuleTable =>
  ruleTable(
    'MPs to enter a hex',
    'H',
    ['Ground', ...MOBILITY_CLASSES.map((mobility) => `${CLASS_NAMES[mobility]} (${mobility})`)],
    (Object.keys(TERRAIN_NAMES) as (keyof TerrainCosts)[]).map((key) => [
      TERRAIN_NAMES[key],
      ...MOBILITY_CLASSES.map((mobility) =>
        cell(costText(key, terrain[mobility][key]), 'terrain', mobility, key),
      ),
    ]),
  );

export const movementChapter = (ruleset: Ruleset): Chapter => ({
  title: '4. Movement',
  sections: [
    section(
      '4.1',
      'Moving',
      H(
        'Go from hex to hex by any route, and pay for each out of the unit’s allowance. It stops short of a hex that it cannot pay for in full. Climbing a slope adds to the price, and going down one does not.',
      ),
      terrainTable(ruleset),
      J(
        'Height costs nothing in itself. A cliff’s price takes the place of a slope’s. There is no free first step for a slow unit.',
      ),
    ),
    section(
      '4.2',
      'Evading',
      H(
        'A unit that **evades** gives up its shots for the whole turn. In return it is harder to hit (rule 15.0), and has its EMA to move on, though it may stay where it is.',
      ),
      H(
        'You have two moments to choose this: as the unit begins to execute, and when an enemy fires at it. OpFire gives you no such chance, and a unit that has taken any shot in this turn has lost it.',
      ),
      J(
        'Every unit that a shot endangers gets the choice, the firer’s friends too, and the firer’s side chooses first. One that evades before its own execution still gets its EMA.',
      ),
    ),
    section(
      '4.3',
      'Sharing a hex',
      H(
        'No unit bars the way, whichever side it is on. But an enemy gets a free shot when you drive into its hex (rule 6.4).',
      ),
      J('A hex holds any number of units.'),
    ),
    section(
      '4.4',
      'Highways',
      H('Tracked units and hovercraft pay the highway’s price for a step that both starts and ends on it.'),
      J(
        'The two hexes must follow each other on one road. That price then covers the terrain and any slope, and a **bridge** carries the unit over the canal.',
      ),
    ),
  ],
});
