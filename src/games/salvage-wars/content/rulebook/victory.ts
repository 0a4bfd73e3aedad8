import { inPlay, ruleTable, section, type Block, type Chapter } from '../../../../core/rulebook/blocks.ts';
import { SIDE_NAMES, SIDES, type Side } from '../../../../core/sides.ts';
import { count, listOf } from '../../../../core/text.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { scrapyardRule, scrapyardsOf } from '../../rules/scrapyards.ts';
import { J, R, X } from './statements.ts';

function bonusNotes(scenario: Scenario, side: Side): Block[] {
  const { startingScore, scorePerRp, objectives } = scenario.sides[side];
  const bonuses = [
    ...(startingScore ? [`${count(startingScore, 'point')} from the start`] : []),
    ...(scorePerRp ? [`${count(scorePerRp, 'point')} for each RP from processing`] : []),
    ...Object.entries(objectives).map(([hex, points]) => `${count(points, 'point')} for hex ${hex}`),
  ];
  return [
    ...(bonuses.length > 0 ? [inPlay(`${SIDE_NAMES[side]} scores ${listOf(bonuses)}.`)] : []),
    ...(scenario.timeWinner === side ? [inPlay(`${SIDE_NAMES[side]} wins if time runs out.`)] : []),
  ];
}

export function victoryChapter(scenario: Scenario): Chapter {
  const { lastTurn, ruleset } = scenario;
  const scrapyards = scrapyardsOf(scenario);
  return {
    title: '9. Damage and victory',
    sections: [
      section(
        '9.1',
        'Destroying a BCPC',
        R(
          '**Damage** takes effect only when both players have finished the game turn; until then the BCPC works as before. If it is then destroyed (rule 2.2), its side has lost.',
        ),
        J('Two BCPCs destroyed in one game turn make a draw.'),
      ),
      section(
        '9.2',
        'Capturing the Neutral complex',
        X(
          'A DE makes the Neutral complex yours immediately, along with its stock, its bay and its stored missiles. The enemy loses every BOPPER that was sheltering there, and whatever work was under way is called off (rule 5.3). Missiles that it has already fired still serve the side that fired them.',
        ),
        X('You can fight with it from your next turn on. The enemy can take it from you in the same way.'),
      ),
      section(
        '9.3',
        'The score',
        X(
          'If both BCPCs outlast the scenario’s last turn, the side with more points wins, and a tie is a draw.',
        ),
        ruleTable(
          'Points',
          'X',
          ['For each', 'Points'],
          [
            ['BOPPER that you own', 'its cost'],
            ['RP in your stocks, SBs and open jobs', '1'],
            ['Damage on the enemy BCPC', String(ruleset.score.damage)],
            ['Neutral complex that you hold', String(ruleset.score.neutral)],
          ],
        ),
        X(
          'Points also decide the game early if, when a game turn ends, neither side has anything to play with: no BOPPERs, no RPs, no jobs and nothing in a bay.',
        ),
        inPlay(lastTurn === null ? 'There is no last turn.' : `Turn ${lastTurn} is the last.`),
      ),
      section(
        '9.4',
        'Custom scenarios',
        X(
          'A scenario of your own can hand out the edges and the first move. It can give either side extra points: a head start, so many for each RP that it gains by processing, or so many for having a ground unit in a named hex when the game ends. It can also award the game to one side at the last turn, whatever the score.',
        ),
        ...SIDES.flatMap((side) => bonusNotes(scenario, side)),
      ),
      section(
        '9.5',
        'Conceding',
        J('Whenever the decision is yours, set-up included, you may give up. Your opponent wins.'),
      ),
      section(
        '9.6',
        'Scrapyards',
        X(scrapyardRule(scrapyards).replace('scrapyard', '**scrapyard**')),
        X(
          'Scrapyards are the gold hexes between the two sides, and they never run out. Their RPs buy BOPPERs and count in the score like any others (rule 9.3), so whoever waits at home falls behind. They are our own addition, and New game can leave them out.',
        ),
        inPlay(
          scrapyards.hexes.length > 0
            ? `There are scrapyards in ${listOf(scrapyards.hexes)}.`
            : 'There are no scrapyards.',
        ),
      ),
    ],
  };
}
