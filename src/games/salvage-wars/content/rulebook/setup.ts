import {
  hexes,
  inPlay,
  ruleTable,
  section,
  verbatim,
  type Block,
  type Chapter,
} from '../../../../core/rulebook/blocks.ts';
import { SIDE_NAMES, SIDES, type Side } from '../../../../core/sides.ts';
import { capital, count, listOf } from '../../../../core/text.ts';
import { placeName } from '../../../../hex/terrain.ts';
import { GRADES } from '../../rules/pieces.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { STANDARD_SCENARIOS } from '../scenarios.ts';
import { J, R, V } from './statements.ts';

const yesOrNo = (fact: boolean): string => (fact ? 'yes' : 'no');

const SCENARIO_TABLE = ruleTable(
  'The four standard scenarios',
  null,
  [
    'Scenario',
    ['RPs', 'V'],
    ['Allowance', 'V'],
    ['BCPC', 'R'],
    ['DBs', 'R'],
    ['Neutral', 'R'],
    ['Production turn', 'R'],
    ['Last turn', 'X'],
  ],
  Object.values(STANDARD_SCENARIOS).map(({ name, sides: { rust }, neutral, productionTurn, lastTurn }) =>
    [
      name,
      rust.rp,
      rust.allowance,
      capital(rust.bcpc),
      yesOrNo(rust.types.includes('DB')),
      yesOrNo(neutral),
      productionTurn,
      lastTurn,
    ].map(String),
  ),
);

function meansOf(scenario: Scenario, side: Side): string {
  const { rp, allowance, bcpc, types } = scenario.sides[side];
  return `${count(rp, 'RP')}, an allowance of ${allowance} and ${bcpc === 'inferior' ? 'an Inferior' : 'a Superior'} BCPC, and may field ${listOf(types.map((type) => `${type}s`)) || 'no BOPPERs'}.`;
}

function meansNote(scenario: Scenario): Block {
  const [rust, cobalt] = SIDES.map((side) => meansOf(scenario, side));
  return inPlay(rust === cobalt ? `Each side has ${rust}` : `Rust has ${rust} Cobalt has ${cobalt}`);
}

function edgeNotes({ first, north }: Scenario): Block[] {
  return [
    ...(first ? [inPlay(`${SIDE_NAMES[first]} is the first player, with no roll.`)] : []),
    ...(north ? [inPlay(`${SIDE_NAMES[north]} is given the north edge.`)] : []),
  ];
}

export function setupChapter(scenario: Scenario): Chapter {
  const { edgeRows, siteSpacing, deployRadius } = scenario.ruleset.setup;

  const firstSites = scenario.firstSites.map((hex) => verbatim(placeName(scenario.map, hex)));
  const mix = listOf(GRADES.map((grade) => `${scenario.chits[grade]} of ${grade}`));
  return {
    title: '3. Set-up',
    sections: [
      section(
        '3.1',
        'Drawing the chits',
        ...(scenario.position ? [inPlay('Play opens from a prepared position, so there is no set-up.')] : []),
        V(
          `**Chits** stand for scrap worth digging out, graded from A, the richest, down to D. The pool holds ${mix}. Turn about, each player draws one blind, looks at it, and lays it on empty ruins.`,
        ),
        J(
          'Once on the map, a chit marks a **site**. The first draw goes to the winner of a **roll-off**: one die each, best roll wins, again on a tie.',
        ),
      ),
      section(
        '3.2',
        'Where chits may go',
        V(
          firstSites.length > 0
            ? `These ruins are filled before any others, in whatever order the players like: ${listOf(firstSites)}.`
            : 'No ruins have to be filled first.',
        ),
        V(
          `After that, keep each new site at least ${hexes(siteSpacing)} from all the others. When that can no longer be done, use any empty ruins.`,
        ),
        J(
          'If the ruins run out, the remaining chits are not used. A hex that a scenario wants filled first is skipped if the map has no ruins there.',
        ),
      ),
      section(
        '3.3',
        'Edges and the first player',
        V(
          'A fresh roll-off settles who is the **first player**, from now to the end. That player also picks an edge, north or south, and the opponent gets the other.',
        ),
        ...edgeNotes(scenario),
      ),
      section(
        '3.4',
        'Buying a force',
        R('Out of the other’s sight, each player picks a starting force and sets its programs (rule 6.1).'),
        V(
          'The scenario gives you some RPs, and an **allowance** that caps how many of them the force may cost. Whatever you keep goes into your BCPC’s stock.',
        ),
        J(
          'You cannot buy more BOPPERs than your BCPC controls. The first player goes first, and both forces and stocks stay sealed until the second has bought.',
        ),
        meansNote(scenario),
        SCENARIO_TABLE,
      ),
      section(
        '3.5',
        'Placing the BCPCs',
        V(
          `Starting with the first player, each puts a BCPC no more than ${hexes(edgeRows)} from their own edge, on clear ground with clear ground all round it.`,
        ),
        J(
          `We count the edge row as the first of the ${edgeRows}. All seven hexes must be on the map and none may be a hill, though a road may run through them.`,
        ),
      ),
      section(
        '3.6',
        'Placing the Neutral complex',
        R(
          'If the scenario has a Neutral complex, it stands as far from one BCPC as from the other, on terrain of any kind.',
        ),
        J(
          'Sites and BCPCs are ruled out. Of the hexes left, we keep those that come closest to being equally far, then those of them nearest the two BCPCs, and pick one by lot. The complex begins empty, and held by no one.',
        ),
        inPlay(`There is ${scenario.neutral ? 'a' : 'no'} Neutral complex.`),
      ),
      section(
        '3.7',
        'Deploying',
        J(
          `The first player sets out a whole force, and then the second does. Use the ${count(edgeRows, 'row')} along your edge, leave the complexes empty, and mind the stacking limit (rule 7.3).`,
        ),
        R(
          `In a game with a Neutral complex, your ground is instead every hex up to ${hexes(deployRadius)} from your BCPC, whichever row it is in.`,
        ),
        J(
          'You may shift your BOPPERs about until you end the phase. Should a custom scenario leave no room for some of them, those begin inside your BCPC.',
        ),
      ),
    ],
  };
}
