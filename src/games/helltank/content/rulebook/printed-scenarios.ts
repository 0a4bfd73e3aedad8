import { ROLLS } from '../../../../core/dice.ts';
import { ruleTable, section, type RuleTable, type Section } from '../../../../core/rulebook/blocks.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { cellsOf, H, J, X } from './statements.ts';

const cell = cellsOf('H');

const depotTable = ({ depot }: Ruleset): RuleTable =>
  ruleTable(
    'A Helltank from the depot: one die for each column',
    'H',
    ['Die', 'Disabled weapons', 'Damage Points', 'Allowance'],
    ROLLS.map((roll, n) => [
      String(roll),
      ...(['disabled', 'damage', 'allowance'] as const).map((key) =>
        cell(depot[key][n] ?? '', 'depot', key, n),
      ),
    ]),
  );

/** These describe the five as they were printed, whichever scenario is in play. */
export const printedScenarios = (ruleset: Ruleset): Section[] => [
  section(
    '13.6',
    'Delaying Action',
    H(
      'Rust deploys $15 million northeast of the canal, and keeps $30 million in reserve. Cobalt’s $45 million comes on in turn 1, over the part of the south edge that is west of the canal. Rust holds the north and east edges.',
    ),
    H(
      'Before each initiative roll, Rust throws a die and adds the number of its units that the enemy has destroyed. A total of 6 brings its reserve on by the north edge. In turn 5 it comes without a roll.',
    ),
    H(
      'Rust has **camouflage**: a unit that it deploys in woods or a town lies **face down**. That unit is turned up for good when it shoots, is shot at, or moves into a clear or canal hex.',
    ),
    H(
      'Cobalt’s tracked units and hovercraft score by entering **objectives**: 3 VPs for each Campus hex, and 5 each for the Manor, the Soya Hut and the Mall. Rust scores 25 if no enemy ever gets northeast of the canal. Play lasts 20 turns, or until a side has nothing on the map once the reserve has come.',
    ),
    J(
      'Northeast of the canal means every hex that can be reached from the Campus without entering a canal hex. An objective scores only once.',
    ),
  ),
  section(
    '13.7',
    'Recon Mission',
    H(
      'Each side spends $36 million on up to nine units, with three aircraft at most and no Helltank. In turn 1 Rust comes on from the east, and Cobalt from the west. Play lasts 25 turns.',
    ),
    H(
      'A **recon** is worth 6 VPs. The unit must leave by the far edge, spend four whole turns away, come back within eight hexes of where it left, and then leave by its own edge. No other unit can return to the map.',
    ),
    J(
      'A unit that leaves in turn 3 may return from turn 8 on, and need not. When one side is wiped out, play goes on for as long as a recon could still score.',
    ),
  ),
  section(
    '13.8',
    'Blockbuster',
    H(
      'Rust deploys $30 million wherever it likes, with camouflage (rule 13.6) but no Air Cruiser or Helltank. It also lays up to 15 minefields, in any period and with no need of a launcher. Cobalt’s $45 million, with one Helltank at most, comes on from the west in turn 1.',
    ),
    H(
      'VPs do not matter. If any Rust unit is in the City when turn 20 ends, Rust wins; if none is, Cobalt does.',
    ),
  ),
  section(
    '13.9',
    'Suicide Run',
    H(
      'This is for Period F or G. Rust deploys $40 million wherever it likes, but no Helltank. Cobalt spends $35 million on one Helltank and its escort, which come on from the west in turn 1.',
    ),
    H(
      'Cobalt wins by taking the Helltank off the east edge with at least three weapons working and no more than 20 Damage Points. Getting it off in a worse state is a draw, and not getting it off is a win for Rust.',
    ),
    J(
      'The game ends when the Helltank leaves or is lost. Until then it goes on, even if Rust has no unit left.',
    ),
    X('The printed scenario has no time limit. Ours ends after turn 40.'),
  ),
  section(
    '13.10',
    'Depot Evacuation',
    H(
      'This is for Period F or G, and lasts 25 turns. Rust deploys $15 million wherever it likes, and three damaged Helltanks within two hexes of the Campus. Each that it takes off the south edge adds 20 to its VPs.',
    ),
    H(
      'Cobalt has $90 million in three groups, due in turns 1, 5 and 9. When buying, it secretly picks the north, east or west edge for each.',
    ),
    H(
      'The Helltanks’ condition is rolled for in the open, and Rust then chooses their weapons. Highways do not count.',
    ),
    depotTable(ruleset),
    J(
      'Each of Cobalt’s groups may cost up to $30 million, and they need not cost the same. Without highways a bridge is canal. Which weapons are disabled is drawn at random, after they are chosen. Only damage done in play scores.',
    ),
    X('On our map, a Helltank that nobody stops is gone by turn 8, before the third group arrives.'),
  ),
];
