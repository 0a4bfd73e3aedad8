import { ruleTable, section, verbatim, type Chapter } from '../../../../core/rulebook/blocks.ts';
import { capital, count, listOf } from '../../../../core/text.ts';
import { gridOf } from '../../../../hex/grid.ts';
import { COMPLEX_GRADES, UNIT_TYPES, type UnitType } from '../../rules/pieces.ts';
import type { ComplexSpec, Ruleset, UnitSpec } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { J, R, V, X } from './statements.ts';

export function mapChapter({ map }: Scenario): Chapter {
  const { cells, northRow, southRow } = gridOf(map);
  return {
    title: '1. The map',
    sections: [
      section(
        '1.1',
        'Hex numbers',
        J(
          'A hex number is two pairs of digits, A and B, and they run on a slant, as in Helltank’s examples of play. Going east adds 1 to both. Going north-east adds 1 to A, and going south-east adds 1 to B. So 1515 is ringed by 1616, 1516, 1415, 1414, 1514 and 1615.',
        ),
        J(
          'The **distance** between two hexes is the fewest steps from one to the other, whatever lies between. Hexes with the same B − A make up a **row**.',
        ),
      ),
      section(
        '1.2',
        'The battlefield',
        X(
          `The map, “${verbatim(map.name)}”, has ${cells.length} hexes in ${southRow - northRow + 1} rows. Nothing ever leaves it.`,
        ),
        X(
          'Our Helltank map agrees with every hex that the Helltank rulebook mentions, the Plant and the Ag Station among them. We drew all the rest, and chose which way is north.',
        ),
      ),
      section(
        '1.3',
        'Terrain',
        J(
          'There are four kinds of hex: clear, woods, **ruins** (Helltank’s towns) and canal. Any raised hex is also a **hill**.',
        ),
        J(
          'Where two neighbours differ in height, the side that they share is a **slope**. A side that is drawn as a **cliff** is not.',
        ),
        J(
          'To follow a **road**, a unit crosses the hexside that the road crosses. Two road hexes that merely touch are not joined.',
        ),
        J(
          'Wherever a road meets the canal, there is a **bridge**. The rest of the canal is **open water**, and only there do we use the variant’s canal rules.',
        ),
      ),
    ],
  };
}

const TARGETS: Readonly<Record<UnitSpec['attacks'], string>> = {
  program: 'its program',
  any: 'any type',
  never: 'nothing',
};

function wreckText({ wreck: { grade, rollBonus, rpBonus } }: UnitSpec): string {
  return `${grade}${rollBonus ? `, die ${rollBonus < 0 ? '−' : '+'}${Math.abs(rollBonus)}` : ''}${rpBonus ? `, ${count(rpBonus, 'RP')} more` : ''}`;
}

/** Such as "BBs and JBs". */
export function typesThat({ units }: Ruleset, test: (spec: UnitSpec) => boolean): string {
  return listOf(UNIT_TYPES.filter((type) => test(units[type])).map((type) => `${type}s`)) || 'no types';
}

function unitRow(ruleset: Ruleset, type: UnitType): string[] {
  const spec = ruleset.units[type];
  return [
    `${type} ${verbatim(spec.name)}`,
    ...[spec.strength, spec.move, spec.cost].map(String),
    TARGETS[spec.attacks],
    wreckText(spec),
  ];
}

function ratingRows(name: string, { strength, destroyedAt, ratings }: ComplexSpec): string[][] {
  return ratings.map(({ damage, control, buildPoints, launchers }, n) => {
    const most = (ratings[n + 1]?.damage ?? destroyedAt ?? Infinity) - 1;
    const band = most === Infinity ? 'never' : most > damage ? `${damage}–${most}` : damage;
    return [name, band, strength, control, buildPoints, launchers].map(String);
  });
}

export function piecesChapter({ ruleset }: Scenario): Chapter {
  const { units, complexes } = ruleset;
  const limits = UNIT_TYPES.flatMap((type) => {
    const { limit } = units[type];
    return limit === null ? [] : [count(limit, type)];
  });
  return {
    title: '2. The pieces',
    sections: [
      section(
        '2.1',
        'BOPPERs',
        R('Both sides, which we call Rust and Cobalt, fight with robots known as **BOPPERs**.'),
        ruleTable(
          'The BOPPERs',
          null,
          [
            'Type',
            ['Strength', 'X'],
            ['Move', 'X'],
            ['Cost in RPs', 'X'],
            ['Attacks', 'R'],
            ['Wreck grade', 'V'],
          ],
          UNIT_TYPES.map((type) => unitRow(ruleset, type)),
        ),
        V(
          'The SB’s numbers are the exception: they come straight from the variant. It also prices every other type at its strength.',
        ),
        X(
          `${capital(typesThat(ruleset, ({ movement }) => movement === 'flying'))} fly, and all others are **ground units**. Of those, ${typesThat(ruleset, ({ movement }) => movement === 'amphibious')} swim.`,
        ),
        X(
          limits.length > 0
            ? `Neither side may own more than ${listOf(limits, 'or')} at once.`
            : 'No type is limited in number.',
        ),
      ),
      section(
        '2.2',
        'Complexes',
        R(
          'Your home is a robot factory, the **BCPC**, which is either Inferior or Superior. Some scenarios put a Neutral one between the sides. Any of these is a **complex**.',
        ),
        ruleTable(
          'Ratings, which fall with damage',
          'X',
          ['Complex', 'Damage', 'Strength', 'Control', 'BPs', 'Launchers'],
          COMPLEX_GRADES.flatMap((grade) => ratingRows(capital(grade), complexes[grade])),
        ),
        X(
          `It takes ${complexes.inferior.destroyedAt} damage to destroy an Inferior BCPC, and ${complexes.superior.destroyedAt} for a Superior one.`,
        ),
      ),
      section(
        '2.3',
        'Stock, bay and shelter',
        J(
          'Complexes share nothing. Each keeps a **stock** of RPs, a list of jobs, and a **bay** where chits and wrecks await processing.',
        ),
        J(
          'A BOPPER standing on one of its side’s complexes is **inside**. Nothing can hit it there, and it can hit nothing.',
        ),
      ),
      section(
        '2.4',
        'Age',
        J(
          'Some ties go to the **oldest** BOPPER. The starting force ages in the order in which it was bought, and later BOPPERs follow as they are finished. The number in a BOPPER’s name, as in JB r2, counts the same way.',
        ),
      ),
      section(
        '2.5',
        'Secrets',
        J(
          'You may see everything except the enemy’s programs (rule 6.3), a purchase that is still sealed (rule 3.4), the order of the undrawn chits, and the dice to come.',
        ),
      ),
    ],
  };
}
