import { DIE_FACES } from '../../../../core/dice.ts';
import { dieTable, inPlay, ruleTable, section, type Chapter } from '../../../../core/rulebook/blocks.ts';
import { count, listOf } from '../../../../core/text.ts';
import { GRADES, isProgrammed, UNIT_TYPES } from '../../rules/pieces.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { typesThat } from './map-and-pieces.ts';
import { J, R, V, X } from './statements.ts';

export const TURN_CHAPTER: Chapter = {
  title: '4. The turn',
  sections: [
    section(
      '4.1',
      'Order of play',
      R(
        'In each game turn, the first player goes through all the steps below, and then the second does. Damage is recorded last (rule 9.1).',
      ),
      ruleTable(
        'A player’s turn',
        'R',
        ['Phase', 'What happens'],
        [
          ['Control', 'You scrap any BOPPERs that you can no longer control (rule 4.2).'],
          ['Missiles', 'Those that you launched last turn come down by themselves (rule 8.3).'],
          ['Factory', 'You put BPs into jobs (rule 5.2) and change programs (rule 6.2).'],
          ['Move', 'Your BOPPERs move (rule 7.1), and your SBs handle salvage (rule 7.6).'],
          ['Attack', 'You launch missiles (rule 8.3), and then make attacks (rule 8.5).'],
        ],
      ),
      X('Before any of these, the scrapyards that you hold pay you (rule 9.6).'),
      J(
        'Rivets builds before it reprograms, and moves ground units before DBs; here you may mix them as you please. Missiles still come first: your first attack by a BOPPER or complex closes the launchers for the turn.',
      ),
      J(
        'You command only your own pieces, and only in your own turn. A phase in which you have nothing to decide is skipped, except Attack, so a turn never ends unless you end it.',
      ),
    ),
    section(
      '4.2',
      'Control',
      J(
        'Add up the Control of every complex that you hold to get your **control rating**. If you begin a turn with more BOPPERs than that, you must **scrap** the surplus. You pick which, and they become wrecks (rule 8.7).',
      ),
    ),
  ],
};

export function factoryChapter({ ruleset, productionTurn }: Scenario): Chapter {
  const { batch } = ruleset.missiles;
  return {
    title: '5. The factory',
    sections: [
      section(
        '5.1',
        'Build Points',
        R(
          'Factories lie idle until the scenario’s **production turn**. In that turn and every later one, each complex receives the BPs in its ratings (rule 2.2).',
        ),
        J('BPs cannot be saved for another turn.'),
        inPlay(`Production starts on turn ${productionTurn}.`),
      ),
      section(
        '5.2',
        'Jobs',
        V('BPs are the factory’s labour, and RPs its raw material. Each piece of work is a **job**.'),
        ruleTable(
          'What jobs take',
          'V',
          ['Job', 'BPs', 'RPs'],
          [
            ['Building a BOPPER', 'the type’s cost', 'the type’s cost'],
            ['Processing a chit', String(ruleset.chitBp), '0'],
            ['Processing a wreck', `the type’s strength (${ruleset.units.SB.strength} for an SB)`, '0'],
            [
              `Making ${count(batch.size, 'missile')}, ground or air (rule 8.4)`,
              [String(batch.bp), 'J'],
              String(batch.rp),
            ],
          ],
        ),
      ),
      section(
        '5.3',
        'Paying by instalments',
        J(
          'One BP is enough to open a job. You can finish it in later turns, and run other jobs beside it. If it needs RPs, they leave that complex’s stock in step with the BPs, one for one. (If edited numbers ask for more RPs than BPs, the last BP brings the balance.)',
        ),
        J('You may cancel an open job. You get back its RPs, chit or wreck; the BPs are gone.'),
      ),
      section(
        '5.4',
        'New BOPPERs',
        J(
          'A BOPPER counts against your control rating (rule 4.2), and against any limit on its type, from the moment that its job is opened. With no room left, you cannot open another.',
        ),
        J('When the last BP is paid, the BOPPER is standing inside, ready to move in the same turn.'),
      ),
      section(
        '5.5',
        'What salvage yields',
        V(
          `On finishing a chit or a wreck, roll one die and read off the RPs under its grade. A wreck’s grade and any bonus are in rule 2.1. No bonus takes the die past ${DIE_FACES}.`,
        ),
        dieTable(
          'RPs gained, by grade',
          'V',
          GRADES.map((grade) => [grade, ruleset.yield[grade]]),
        ),
        J('The RPs join the stock of the complex that did the work, and can be spent straight away.'),
      ),
    ],
  };
}

export function programsChapter({ ruleset }: Scenario): Chapter {
  const programmed = UNIT_TYPES.filter(
    (type) => isProgrammed(type) && ruleset.units[type].attacks === 'program',
  );
  return {
    title: '6. Programs',
    sections: [
      section(
        '6.1',
        'One target each',
        R(
          `Most BOPPERs recognise just one kind of enemy. You keep a separate **program** for your ${listOf(programmed.map((type) => `${type}s`)) || 'programmed types'}. Each names an enemy type, and BOPPERs that run it can attack no other. It is different for ${typesThat(ruleset, ({ attacks }) => attacks === 'any')}, which take on anything.`,
        ),
        V(
          `There is no program for ${typesThat(ruleset, ({ attacks }) => attacks === 'never')}, which only ever defend.`,
        ),
        X('A complex is a fair target for every BOPPER that can attack at all, whatever its program says.'),
      ),
      section(
        '6.2',
        'Reprogramming',
        R(
          'To give a type a new program, bring all your BOPPERs of that type inside. Then change it in your Factory phase.',
        ),
        J('A type of which you own none can always be reprogrammed.'),
      ),
      section(
        '6.3',
        'Keeping a program secret',
        J(
          'The enemy learns a program when you first use it against a BOPPER; attacking a complex gives nothing away. Reprogramming hides it again, even if you choose the target that it had before.',
        ),
      ),
    ],
  };
}
