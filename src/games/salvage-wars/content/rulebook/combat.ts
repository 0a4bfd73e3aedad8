import {
  dieTable,
  hexes,
  inPlay,
  ruleTable,
  section,
  type Chapter,
  type Section,
} from '../../../../core/rulebook/blocks.ts';
import { columnName } from '../../rules/combat/odds.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { J, V, X } from './statements.ts';

function oddsSection({ combat: { columns, damage } }: Ruleset): Section {
  const [worst, best] = [columnName(columns[0]), columnName(columns.at(-1))];
  return section(
    '8.2',
    'Odds and results',
    X(
      `Set the attackers’ combined strength against the target’s, and use the best column that these **odds** fully reach. Odds that fall short of ${worst} allow no attack, and nothing is better than ${best}. Then roll one die.`,
    ),
    dieTable(
      'The combat table',
      'X',
      columns.map((column) => [columnName(column), column.results]),
    ),
    ruleTable(
      'What each result does',
      'X',
      ['Result', 'Against a BOPPER', 'Against a BCPC', 'Against the Neutral complex'],
      [
        ['AE', 'You lose your cheapest attacker, the oldest if there is a choice.', 'the same', 'the same'],
        ['AR', 'Your attackers retreat (rule 8.8), in order of age.', 'the same', 'the same'],
        ['NE', 'Nothing happens.', 'the same', 'the same'],
        ['DR', 'It retreats.', `${damage.DR} damage`, 'nothing'],
        ['DE', 'It is destroyed.', `${damage.DE} damage`, 'captured (rule 9.2)'],
      ],
    ),
    X('AE and AR do no harm when the attacker is a missile or a complex.'),
  );
}

function missileSection({ missiles: { range, speed, strength }, combat }: Ruleset): Section {
  return section(
    '8.3',
    'Missiles',
    X(
      `Every launcher in your complexes can fire one **missile** a turn. Its target is an enemy BOPPER, not inside, up to ${hexes(range)} away. A ground unit draws a ground missile, of strength ${strength.ground}, and a DB an air missile, of strength ${strength.air}. The odds must be at least ${columnName(combat.columns[0])}.`,
    ),
    X(
      `A target up to ${hexes(speed)} away is attacked on the spot. Against one farther off, the missile covers ${hexes(speed)} and hangs there. It passes over everything, always stepping to the hex closest to the target, or to the lower number when two are as close.`,
    ),
    X(
      `In your next turn (rule 4.1), waiting missiles attack in the order in which they were fired. One is wasted if its target has been destroyed, has gone inside, is now over ${hexes(speed)} from it, or has become too strong to attack.`,
    ),
  );
}

export function combatChapter({ ruleset, builtMissiles }: Scenario): Chapter {
  const { range, ruinsFactor, waterFactor } = ruleset.combat;
  return {
    title: '8. Combat',
    sections: [
      section(
        '8.1',
        'Strength and terrain',
        V(
          `In attack and defence alike, a ground unit counts its **strength** × ${ruinsFactor} in ruins. In open water it counts × ${waterFactor}, unless it swims.`,
        ),
        J('Fractions are not rounded off. DBs, missiles and complexes have the same strength everywhere.'),
      ),
      oddsSection(ruleset),
      missileSection(ruleset),
      section(
        '8.4',
        'The built missiles option',
        J('Normally a complex never runs out of missiles.'),
        V('Players may agree that missiles have to be made, in batches (rule 5.2).'),
        J(
          'A complex then fires only what it has in store. You can start with some, by buying whole batches out of your allowance (rule 3.4).',
        ),
        inPlay(builtMissiles ? 'Missiles must be built.' : 'Missiles are unlimited.'),
      ),
      section(
        '8.5',
        'Making an attack',
        X(
          `You never have to attack. To do so, name one target: an enemy BOPPER, or a complex that is not yours. Any of your BOPPERs up to ${hexes(range)} from it may take part, if their programs allow (rule 6.1). Others in the target’s hex neither help it nor share its fate.`,
        ),
        X('A cliff between them keeps a ground unit from attacking another ground unit or a complex.'),
        X('In one turn, no BOPPER attacks twice, and no target faces two attacks by BOPPERs.'),
        X(
          `Each of your complexes also has one attack of its own a turn, on an enemy BOPPER up to ${hexes(range)} away. Nothing can join it, and cliffs do not hinder it.`,
        ),
      ),
      section(
        '8.6',
        'DBs in combat',
        X(
          'A DB has one attack in it, and is then **spent**. It rearms by being inside when your turn begins. A new DB comes armed.',
        ),
        X(
          'Woods hide ground units from DBs, which cannot attack them there. A DB ignores any result that says to retreat.',
        ),
      ),
      section(
        '8.7',
        'Wrecks',
        V(
          'A BOPPER that is destroyed stays where it fell as a **wreck**, which an SB can tow away (rule 7.8).',
        ),
        J(
          'One that falls inside a complex lands in the bay. When an SB falls, the chit that it carried and the wreck that it towed are left with it, but any RPs aboard are destroyed.',
        ),
      ),
      section(
        '8.8',
        'Retreats',
        X(
          'A **retreat** is a single step away from a threat, and the rules pick the hex. Attackers back away from their target. A target backs away from the attacker that is strongest after terrain (the oldest, among equals), or from the complex that attacked it or fired the missile.',
        ),
        X(
          'The hex must be one where the unit could step and stop (rule 7.3), MPs aside, and must not bring it closer to the threat. Of those, it prefers the one most distant from the threat, next the one closest to its own BCPC, and last the one with the lowest number.',
        ),
        X(
          'A unit with no such hex is cornered, and destroyed. A retreating SB takes its cargo and its tow along.',
        ),
      ),
    ],
  };
}
