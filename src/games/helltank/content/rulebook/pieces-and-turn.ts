import {
  ruleTable,
  section,
  verbatim,
  type Chapter,
  type RuleTable,
} from '../../../../core/rulebook/blocks.ts';
import { listOf } from '../../../../core/text.ts';
import { UNIT_TYPES, WEAPON_KINDS, type Ruleset } from '../../rules/ruleset.ts';
import { cellsOf, H, J, periodsText, X } from './statements.ts';

const cell = cellsOf('X');

function unitsTable({ units, weapons }: Ruleset): RuleTable {
  const rows = UNIT_TYPES.map((type) => {
    const unit = units[type];
    const kinds = listOf(
      unit.weapons.map((kind) => verbatim(weapons[kind].name)),
      'or',
    );
    return [
      verbatim(unit.name),
      cell(unit.mobility, 'units', type, 'mobility'),
      cell(unit.sma, 'units', type, 'sma'),
      cell(unit.ema ?? 'none', 'units', type, 'ema'),
      cell(unit.mounts > 1 ? `${unit.mounts} of: ${kinds}` : kinds, 'units', type, 'weapons'),
    ];
  });
  return ruleTable('Units', 'X', ['Unit', 'Class', 'SMA', 'EMA', 'Weapons'], rows);
}

const weaponsTable = ({ weapons }: Ruleset): RuleTable =>
  ruleTable(
    'Weapons',
    'X',
    ['Weapon', 'Range', 'Mounted in'],
    WEAPON_KINDS.map((kind) => [
      verbatim(weapons[kind].name),
      cell(weapons[kind].range, 'weapons', kind, 'range'),
      cell(periodsText(weapons[kind]), 'weapons', kind, 'from'),
    ]),
  );

export const piecesChapter = (ruleset: Ruleset): Chapter => ({
  title: '2. The map and the units',
  sections: [
    section(
      '2.1',
      'The map',
      H(
        'You fight over a city and its countryside, at a kilometre to the hex. The ground is **clear**, **woods**, **town** or **canal**. **Highways** run across it, and **slopes** and **cliffs** lie along hexsides.',
      ),
      X(
        'We have not seen the printed map. Ours agrees with the hexes that the examples of play mention, and most of the rest is our own.',
      ),
      J(
        'The top row is the north **edge**, and the bottom row the south. The two ends of each row make up the west and east edges.',
      ),
    ),
    section(
      '2.2',
      'The units',
      H(
        'One counter stands for one vehicle, or for five soldiers. Its **class** decides what the ground costs it: T is tracked, H a hovercraft, J a jetpack and A an **aircraft**. It has two allowances of MPs: the SMA, and a larger EMA for turns in which it evades. A weapon’s **range** is counted in hexes.',
      ),
      X(
        'We lack the counter sheet, so most numbers in these two tables are ours. They were chosen to fit both examples of play.',
      ),
      unitsTable(ruleset),
      weaponsTable(ruleset),
    ),
    section(
      '2.3',
      'Secrets',
      J(
        'The table keeps your secrets, so you need no paper. They are: what you bought, until it comes onto the map; the edge that you chose for it; a weapon that you chose, until it fires; where your mines lie; and the type of a face-down unit.',
      ),
      J(
        'Your enemy does learn that you have laid a mine, and the number of a disabled weapon, though not its kind. While the enemy has a mine on the map, you cannot undo a move on the ground, as it has shown you where none lies.',
      ),
    ),
  ],
});

export const TURN_CHAPTER: Chapter = {
  title: '3. The turn',
  sections: [
    section(
      '3.0',
      'A turn',
      H(
        'Both sides play in every turn. You roll for the initiative (rule 3.1), act with one unit each by turns until all have acted (rule 3.2), and then tidy up (rule 3.3).',
      ),
    ),
    section(
      '3.1',
      'Initiative',
      H(
        'Both sides throw a die, and throw again if they tie. Whoever is higher has the **initiative**, and must act first.',
      ),
      J('Rust’s die is thrown before Cobalt’s.'),
    ),
    section(
      '3.2',
      'Executing',
      H(
        'To **execute** a unit is to take its whole action for the turn. Pick any unit of yours that has not yet executed; then your enemy picks one. You cannot pass. Once a side has none left, the other finishes with the rest of its own.',
      ),
      H(
        'A unit has two ways to spend its execution. It can move on its SMA and fire, before, after or part-way through the move. Or it can evade (rule 4.2), and move on its EMA. It need not use any of this, and you can decide as you go.',
      ),
      H('Only OpFire can break into a move (rule 6.1).'),
      J('An execution lasts until you say that the unit is done, or until it is lost or leaves the map.'),
    ),
    section('3.3', 'The end of the turn', H('Every unit stops evading, and every weapon is ready again.')),
    section(
      '3.4',
      'Keeping track',
      J('The counters show which units have executed, fired or evaded in this turn.'),
    ),
  ],
};
