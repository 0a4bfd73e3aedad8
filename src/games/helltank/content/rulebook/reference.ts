import { originsTable, plain, section, type Chapter } from '../../../../core/rulebook/blocks.ts';
import { glossarySection } from '../../../../core/rulebook/glossary-section.ts';
import { tableChapter } from '../../../../core/rulebook/table-chapter.ts';
import { GLOSSARY } from '../glossary.ts';
import { ORIGINS } from '../origins.ts';
import { J } from './statements.ts';

export const OPENING: Chapter = {
  title: 'Before you start',
  sections: [
    section(
      'brief',
      'The game in brief',
      plain(
        'Two players buy small armoured forces (rule 13.1) and fight over a city, some time between 2005 and 2040. You act with one unit at a time, turn and turn about (rule 3.2), and one hit destroys nearly anything (rule 5.1).',
      ),
      plain(
        'Each unit has one choice to make in every turn. It can shoot when it executes, save its shot for an enemy that moves into view (rule 6.1), or evade and not shoot at all (rule 4.2). Period A has the fewest kinds of unit, so start there. All dice have six sides.',
      ),
    ),
    section(
      'origins',
      'Where each rule comes from',
      plain(
        'We had the rulebook, but not the map or the counters, and some of its tables were cut short. The rules here are in our own words, under the printed numbers. Every statement and table has a tag, and so has any cell that differs from its table.',
      ),
      originsTable(ORIGINS),
    ),
  ],
};

export const EXAMPLES_CHAPTER: Chapter = {
  title: '12. Examples of play',
  sections: [
    section(
      '12.1',
      'The two examples',
      plain(
        'The printed rulebook narrates two turns, one in Period E and one in Period G. You can watch both as replays, with the same moves and dice, from the examples on the home screen.',
      ),
      J(
        'In the first, the Hawk Team’s intended target must be the second Hover, and seven units never execute. In the second, the MTT is four hexes from the Helltank and not two, so its hits do 2 Damage Points and not 4. The weapon’s die is thrown straight after the 1 that calls for it.',
      ),
    ),
  ],
};

export const AT_THE_TABLE: Chapter = tableChapter(
  section(
    'standing-replies',
    'Pauses and standing replies',
    plain(
      'Play stops for you whenever you might OpFire (rule 6.1) or evade (rule 4.2). A **standing reply** answers for you, for all your units or for one: fire at certain odds or better, evade when it helps, never, or ask. It is private, and you can change it while your enemy plays.',
    ),
    plain(
      'A unit that you mark as **idle** does nothing by itself, once only idle units are left to execute. Online, the server gives your standing replies while you are away.',
    ),
  ),
);

export const REFERENCE: Chapter = {
  title: 'Glossary and credits',
  sections: [
    glossarySection(GLOSSARY, [
      ['Area fire', 'A shot at everything in a hex', '5.2'],
      ['Bonus shot', 'A free OpFire at an enemy that enters your hex', '6.4'],
      ['Class', 'How a unit moves: on tracks, hovering, by jetpack or in the air', '2.2'],
      ['Cover', 'Woods or a town, which make a target harder to hit', '15.0'],
      ['Crest', 'A hex with a lower neighbour, which blocks a line of fire', '7.3'],
      ['Damage Point', 'The measure of harm to a Helltank', '11.3'],
      ['Evade', 'To give up shooting for a turn, and be faster and harder to hit', '4.2'],
      ['Execute', 'To take one unit’s whole action for the turn', '3.2'],
      ['Face down', 'Said of a camouflaged unit, whose type is secret', '13.6'],
      ['Group', 'Units that are bought from one budget, and arrive together', '13.2'],
      ['Initiative', 'The duty to execute first in a turn', '3.1'],
      ['Mine', 'A minefield or a Sleeper', '8.3'],
      ['Period', 'Five years, which settle what can be bought and at what cost', '13.1'],
      ['Quake', 'A round that also attacks the hexes around its target', '8.5'],
      ['Recon', 'A trip off the far edge and home again', '13.7'],
      ['Sleeper', 'A hidden missile that fires at an enemy passing nearby', '8.4'],
    ]),
    section(
      'reconstructed',
      'What is reconstructed',
      plain(
        'Do not take these for the printed game: most of the map (rule 2.1), most allowances and ranges (rule 2.2), cliffs and a hovercraft’s speed on a highway (rule 4.1), most costs and counters (rule 13.1), the limit on Suicide Run (rule 13.9), two rows of the depot’s table (rule 13.10), and most of the combat table (rule 15.0).',
      ),
      plain(
        'An owner of the game can type its map, counters and tables into the editor. A game with that ruleset then shows those values here.',
      ),
    ),
    section(
      'credits',
      'Credits',
      plain(
        '**Helltank** is Phillip Kosnett’s design, which Metagaming published in 1981. This is an unofficial fan work, with its own words and pictures, and neither of them has any part in it.',
      ),
    ),
  ],
};
