import {
  dieTable,
  ruleTable,
  section,
  type Block,
  type Chapter,
  type Section,
  type TableCell,
} from '../../../../core/rulebook/blocks.ts';
import { count } from '../../../../core/text.ts';
import { GRADES } from '../../rules/pieces.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { typesThat } from './map-and-pieces.ts';
import { J, V, X } from './statements.ts';

const alike = (step: TableCell, cost: number | string): TableCell[] => [step, String(cost), String(cost)];

function costTable(ruleset: Ruleset): Block {
  const costs = ruleset.movement;
  const { water, alongCanal, leaveWater } = costs.amphibious;
  const swimmers = typesThat(ruleset, ({ movement }) => movement === 'amphibious');
  return ruleTable(
    'MPs for one step',
    null,
    ['Step', 'Most ground units', `Swimmers (${swimmers})`],
    [
      alike(['Into clear', 'J'], costs.clear),
      alike(['Into ruins', 'V'], costs.ruins),
      alike(['Onto a hill', 'V'], costs.hill),
      alike(['Into woods', 'X'], costs.woods),
      alike(['Into a complex, on any terrain', 'J'], costs.complex),
      alike(['Onto a bridge', 'J'], costs.bridge),
      [['Into open water', 'V'], [`${costs.water}, then it must stop`, 'J'], String(water)],
      [['From one canal hex to the next', 'V'], 'as for bridge or water', String(alongCanal)],
      [['Out of open water onto land', 'V'], 'no extra', `${leaveWater} extra`],
      alike(['Up a slope', 'V'], `${costs.upSlope} extra`),
      alike(['Over a cliff', 'V'], 'barred'),
    ],
  );
}

function salvageSections({ depletion, cargo }: Ruleset): Section[] {
  return [
    section(
      '7.6',
      'Picking up a chit',
      V(
        'Digging takes time. To **pick up** a chit, an SB has to stay in its hex for the whole of your Move phase. An SB with RPs aboard cannot do it.',
      ),
      J(
        'So an SB arrives in one turn, digs in the next, and leaves in the third. It digs once a turn at most. Its **bins** have room for a single chit or for RPs, but not for both.',
      ),
    ),
    section(
      '7.7',
      'Sites run down',
      V(
        'The SB gets a chit of the grade that the site has now. A die then gives the site’s new grade. One that is “gone” is **played out**, and leaves the map.',
      ),
      dieTable(
        'A site’s grade after a pick-up',
        'V',
        GRADES.map((grade) => [grade, depletion[grade].map((to) => to ?? 'gone')]),
      ),
      J(
        'Two SBs at one site dig one after the other, each with its own roll, so the second may find it poorer.',
      ),
    ),
    section(
      '7.8',
      'Towing and unloading',
      V(
        'An SB can **tow** one wreck, on top of anything in its bins. Hitching a wreck in its hex, dropping one and unloading a chit are all free, and can be done anywhere along its way.',
      ),
      J(
        'That includes the hexes where it starts and stops, and it does not matter whose the wreck was. In a hex that is too full to stop in, it can hitch a wreck as it passes, but puts nothing down.',
      ),
      J(
        'Anything put down inside enters the bay, and never comes out again. Anywhere else, a chit lies **loose**. Fetching it takes a whole Move phase (rule 7.6), but there is no die to roll and no site left over.',
      ),
    ),
    section(
      '7.9',
      'Hauling RPs',
      V(
        `While inside, an SB can fill its bins from the stock, to a total of ${count(cargo, 'RP')}. In any one turn it either loads RPs, or unloads RPs or a chit.`,
      ),
      J(
        'RPs can be unloaded only into the stock of the complex that the SB is in. An SB that has only unhitched a wreck is still free to take RPs aboard.',
      ),
    ),
  ];
}

export function movementChapter({ ruleset }: Scenario): Chapter {
  return {
    title: '7. Movement and salvage',
    sections: [
      section(
        '7.1',
        'Terrain costs',
        J('Every turn, a BOPPER has as many MPs as its Move, and pays for each hex as it steps in.'),
        costTable(ruleset),
        J(
          'Woods or ruins on a hill cost only the dearer of the two, though the slope is still extra. Slopes and cliffs count on the way into a complex too. For a swimmer, a bridge is part of the canal. A road makes no hex cheaper.',
        ),
      ),
      section(
        '7.2',
        'The free step, and roads',
        V(
          'However dear the hex, a unit can always manage one step in a turn, though never over a cliff. And a unit that keeps to a road all the way earns one further hex of road.',
        ),
        J(
          'Both come to the same thing: one step that the unit lacks the MPs for, which then ends its move. It must be the unit’s first step of the turn, or a road step with only road steps before it.',
        ),
      ),
      section(
        '7.3',
        'Blocking and stacking',
        X(
          'Enemy ground units block their hex to your ground units, and so does any complex that is not yours. Merely passing next to an enemy costs nothing.',
        ),
        X(
          `Your own units can be passed through, but a hex has **stacking** room for only ${count(ruleset.stacking, 'ground unit')} to stop. A complex has room for all. Ignore DBs, missiles, wrecks and chits for both blocking and stacking.`,
        ),
      ),
      section(
        '7.4',
        'Moving in legs',
        J(
          'A unit may go part of its way, wait while you give other orders, and go on with the MPs that it has left. Each pause must be in a hex where it is allowed to stop (rule 7.3).',
        ),
      ),
      section(
        '7.5',
        'Flying',
        X(
          `Every hex costs a DB ${count(ruleset.movement.flight, 'MP')}. Terrain and other units mean nothing to it, and roads give it no bonus. It may fly over a complex that is not yours, but not end a leg there.`,
        ),
      ),
      ...salvageSections(ruleset),
    ],
  };
}
