import { inPlay, ruleTable, section, type Chapter } from '../../../../core/rulebook/blocks.ts';
import { SIDE_NAMES } from '../../../../core/sides.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { PLAIN_SCENARIO } from '../scenarios.ts';
import { B, J } from './statements.ts';

function startOf({ position, automatic, fixedEdges, north, depth }: Scenario): string {
  if (position) return `The models are already on the table, and play begins in turn ${position.turn}.`;
  const edges = automatic || fixedEdges ? 'always has' : 'has, unless the edges are changed,';
  const how = automatic ? 'Both armies are set up for you' : 'You set up';
  return `${how} within ${depth}" of the edge. ${SIDE_NAMES[north]} ${edges} the north.`;
}

export const sequenceChapter = (scenario: Scenario): Chapter => ({
  title: '5. The battle',
  sections: [
    section(
      '5.1',
      'Setting up',
      J(
        'The table is a map of hexes, and **one hex is one inch**, so every printed Move and range stands as it is. A hex holds one model. Machines face one of its six sides.',
      ),
      B(
        `Each player rolls 1d6. The higher takes either the first turn or a choice of edge. The loser sets up first, and once both armies are down may **swap** two models. All set up within ${PLAIN_SCENARIO.depth}" of their own edge.`,
      ),
      J(
        'Roll again on a tie. The edges are north and south, and whoever picks one goes second. A scenario may fix the edges, or set both armies up itself; the winner of the roll then goes first.',
      ),
      J(
        'A trooper who is placed on a friendly carrier rides in it. Only a flying machine can set up in woods. Riders and buildings cannot be swapped, and a model for which there is no room takes no part.',
      ),
      J(
        'An army’s building takes the hexes around the one that you choose, as far as its size reaches, with its guns and crew in the middle and its walls in a row in front. Any part that does not fit is left off.',
      ),
      J(
        'A design that breaks a rule of construction can be kept, printed and shared. It can fight only where the scenario allows such designs.',
      ),
      inPlay(`${startOf(scenario)}${scenario.allowBroken ? ' Designs that break the rules may fight.' : ''}`),
    ),
    section(
      '5.2',
      'The turn, and winning',
      B(
        'The sides play by turns. First you move whatever you like, in your **Move phase**, which is also when bombs fall and machines collide. Then you attack, in your **Combat phase**.',
      ),
      J(
        'A **turn** is both sides’ phases. In it a model moves once, and either fires or fights. It uses each weapon once, and may share them out among targets.',
      ),
      J(
        'Whatever you do not control, such as a Brain or a runaway machine, acts as you end the phase. Your enemy decides nothing during your phases: where the defender has a choice, a fixed rule makes it in the defender’s favour.',
      ),
      J(
        'You **win** when your enemy concedes, or has no model that can ever act again. A trooper always can. A machine can if it is upright, has a crew or a Brain, and can still move or attack. If both sides run out together, it is a draw.',
      ),
      J(
        `Otherwise the battle ends after its last turn, which is usually turn ${PLAIN_SCENARIO.lastTurn}. Count the full cost of each model that can still act, and of each building whose middle stands. More points win, and equal points draw.`,
      ),
      inPlay(`The last turn is turn ${scenario.lastTurn}.`),
    ),
  ],
});

export const movementChapter = ({ battle }: Ruleset): Chapter => ({
  title: '6. Moving on foot',
  sections: [
    section(
      '6.1',
      'Small actions',
      B(
        `Standing up costs ${battle.action}" of a trooper’s Move, and so does boarding a machine or getting out.`,
      ),
      J('Every other action that is not an attack is left to the real table.'),
    ),
    section(
      '6.2',
      'A trooper’s move',
      ruleTable(
        'Ground, for a trooper',
        'B',
        ['Ground', 'Effect'],
        [
          ['Uphill', `${battle.trooperUphill}" less Move`],
          ['Downhill', `${battle.trooperDownhill}" more Move`],
          ['Into, through or out of water', 'Half speed'],
          [`A wall up to ${battle.highestClimb}" high`, `${battle.climb}" more to climb over`],
          ['A higher wall', 'No way through'],
          ['Woods, ruins or a bridge', ['No effect', 'J']],
          ['A cliff', ['No way through', 'J']],
        ],
      ),
      J(
        'Uphill and downhill each count once in a move, and you must be able to pay for every step as you take it. A level of the map is a Story high, and its canal is water. You cannot stop on a wall.',
      ),
      J('You can pass through a friend, but not through an enemy on the ground, and can stop on neither.'),
      J(
        'Troopers can enter a building that is their own or no one’s. They can enter an enemy’s once its door is blown, a room is breached or its middle has fallen. Machines stay outside.',
      ),
      J(
        'One order can move a whole squad. Each member, nearest first, goes as near to the chosen hex as it can, and boards a friendly carrier there. Any who are locked in close combat stay.',
      ),
    ),
    section(
      '6.3',
      'Loose objects',
      J('Lifting, dragging and stacking Blox need real bricks, and are left to the real table.'),
    ),
  ],
});
