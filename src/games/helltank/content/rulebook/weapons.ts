import { hexes, ruleTable, section, type Chapter, type RuleTable } from '../../../../core/rulebook/blocks.ts';
import { count } from '../../../../core/text.ts';
import type { HelltankSpec, Ruleset } from '../../rules/ruleset.ts';
import { HIT_COLUMNS } from '../names.ts';
import { H, J, periodsText } from './statements.ts';

export const launchersChapter = ({ rounds, sleeperRange, quakeRadius }: Ruleset): Chapter => ({
  title: '8. Missile launchers',
  sections: [
    section(
      '8.1',
      'Rounds',
      H('Choose a **round** each time a launcher fires, from those of the period. It never runs out.'),
    ),
    section(
      '8.2',
      'PGM',
      H(`The plain round, in ${periodsText(rounds.pgm)}, is area fire at one hex (rule 5.2).`),
    ),
    section(
      '8.3',
      'Minefields',
      H(
        `In ${periodsText(rounds.emf)}, a launcher can drop a **minefield**, or EMF, secretly into any hex in range. It cannot be found or shot at. The first enemy to enter on the ground sets it off, and it is then gone. It attacks everything in the hex on the PGM row, with the modifier for sharing a hex.`,
      ),
      J('Minefields and Sleepers are both **mines**, and you can have only one mine in a hex.'),
    ),
    section(
      '8.4',
      'Sleepers',
      H(
        `In ${periodsText(rounds.sleeper)}, a launcher can hide a **Sleeper** in the same way. It has a single OpFire, at a ground enemy that moves within ${hexes(sleeperRange)} of it, and attacks that whole hex on the PGM row.`,
      ),
      J(
        'A Sleeper fires by itself, since asking you would betray it. As you lay it, you may list the types that it waits for; otherwise it takes any that it can hit. A face-down unit on the ground always sets it off.',
      ),
    ),
    section(
      '8.5',
      'Quakes',
      H(
        `In ${periodsText(rounds.quake)}, a **Quake** attacks every unit within ${hexes(quakeRadius)} of where it lands, on its own row of the table. That can include the launcher.`,
      ),
    ),
  ],
});

export const airChapter = ({ weapons, units }: Ruleset): Chapter => ({
  title: '9 and 10. Air defence and Air Cruisers',
  sections: [
    section(
      '9.1',
      'The ADP',
      H('Choose its weapon when you buy it. Your enemy finds out which at its first shot.'),
    ),
    section(
      '9.2',
      'Flak',
      H(
        `Flak is a direct weapon that reaches ${hexes(weapons.flak.range)}, in ${periodsText(weapons.flak)}.`,
      ),
    ),
    section(
      '9.3',
      'Lasers',
      H(`A Laser is a direct weapon that reaches ${hexes(weapons.laser.range)}.`),
      J(
        `It can be had in ${periodsText(weapons.laser)}. The printed rule brings it in with Period C and the printed chart with D; we follow the rule.`,
      ),
    ),
    section(
      '10.0',
      'The Air Cruiser',
      H(
        `Choose its ${count(units.cruiser.mounts, 'weapon')} when you buy it, in any mix (rule 2.2). Each works as it would on any other unit, and stays secret until it fires.`,
      ),
    ),
  ],
});

function hitsTable(hits: HelltankSpec['hits']): RuleTable {
  const rows = hits.map(({ range, points }, n) => {
    const from = (hits[n - 1]?.range ?? -1) + 1;
    return [from < range ? `${from} to ${range}` : String(range), ...points.map(String)];
  });
  return ruleTable(
    'Helltank Hits: Damage Points by range and modified roll',
    'H',
    ['Range', ...HIT_COLUMNS],
    rows,
  );
}

export const helltankChapter = ({ helltank, units }: Ruleset): Chapter => ({
  title: '11. Helltanks',
  sections: [
    section('11.1', 'Too big to dodge', H('A Helltank never evades.')),
    section(
      '11.2',
      'Its weapons',
      H(
        `Choose and number its ${count(units.helltank.mounts, 'weapon')} when you buy it (rule 2.2), with no more than ${count(helltank.forceCannons, 'Force Cannon', 'Force Cannon')}. Each stays secret until it fires. Its launchers have every round of the period.`,
      ),
    ),
    section(
      '11.3',
      'Destroying one',
      H(
        `Hits wear a Helltank down. It is lost as soon as it has taken ${helltank.destroyedAt} **Damage Points**, or to one critical hit (rule 11.6).`,
      ),
    ),
    section(
      '11.4',
      'Damage',
      H('A direct hit does more the closer it comes from and the lower its modified roll.'),
      hitsTable(helltank.hits),
      H(
        `Whatever the range, a Gun does ${count(helltank.gunPoints, 'Damage Point')}, and a launcher or mine ${helltank.missilePoints}.`,
      ),
      J('The last row serves for any longer range, and a Quake counts as a launcher’s hit.'),
    ),
    section(
      '11.5',
      'Disabled weapons',
      H(
        `Throw a die for every Damage Point. On ${helltank.disableOn} or less, another die gives the number of a weapon, which is **disabled** for good. If it was already, nothing more happens.`,
      ),
    ),
    section(
      '11.6',
      'Critical hits',
      H(
        `A hit with a modified roll of 0 or less may be **critical**, and so may any hit by a Gun, launcher or mine. Throw two dice, once for that hit: a total of ${helltank.criticalOn} or less destroys the Helltank.`,
      ),
      J(
        'All of a volley’s dice to hit come first. Then each hit in turn has its dice for disabling, and last its two for a critical.',
      ),
    ),
  ],
});
