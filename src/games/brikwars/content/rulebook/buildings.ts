import { ruleTable, section, verbatim, type Chapter } from '../../../../core/rulebook/blocks.ts';
import { signed } from '../../../../core/text.ts';
import { BASE_WEAPONS, type Ruleset } from '../../rules/ruleset.ts';
import { B, J } from './statements.ts';
import { weaponsTable } from './troopers.ts';

export function buildingsChapter(ruleset: Ruleset): Chapter {
  const { building, shooting } = ruleset;
  return {
    title: '8. Walls and buildings',
    sections: [
      section(
        '8.1',
        'Building a base',
        B(
          `Each floor of a **building** costs ${building.costPerInch} for each inch between its two farthest corners. A **wall** costs a point for each ${building.wallInchesPerPoint}" of length and 1" of height. Multiply either by the figure for its **rating**.`,
        ),
        ruleTable(
          'Ratings',
          'B',
          ['Rating', 'Armor', 'Cost times'],
          building.ratings.map(({ name, armor, times }, n) => [
            `${n + 1}, ${verbatim(name)}`,
            armor,
            String(times),
          ]),
        ),
        J('Round each measurement up.'),
        B(
          `One door and one computer are free. Another door costs ${building.doorCost}, and another computer ${building.computerCost}. Anything unusual is an **outstanding feature**, at an agreed price of ${building.leastFeatureCost} or more.`,
        ),
        B(
          `A vehicle’s weapon costs ${building.vehicleWeaponCost} more to build in, and takes a turret or a hinge as usual (rule 7.4.2). Each weapon needs a trooper to fire it, or a Brain (rule RV.4.1).`,
        ),
        J(
          'That trooper can be one of its gunners, or any friend indoors. A building never blocks its own guns.',
        ),
        weaponsTable(
          'Mass drivers, for buildings only. Multiply the Damage by the Armor of what is thrown',
          BASE_WEAPONS,
          ruleset,
        ),
        J('A mass driver’s price already has it built in. Its payloads are left to the real table.'),
      ),
      section(
        '8.2',
        'Attacking a building',
        B(
          `Attack the whole of it at ${signed(shooting.building)} Skill, against its full Armor. Or aim at a door or a weapon with no bonus: the Armor is then less by ${shooting.partLoses}, but at least ${shooting.partKeeps}.`,
        ),
        J(
          'A trooper indoors is shot at through a window. Against anyone outside, add that lesser Armor to the trooper’s own, in place of cover.',
        ),
      ),
      section(
        '8.3',
        'Breaches',
        B(
          'An attack that beats the Armor knocks out a piece of the building, and kills any troopers in that piece.',
        ),
        J('The piece is the one hex that was attacked. It is **breached**, and is ruins from then on.'),
      ),
    ],
  };
}
