import { originsTable, plain, ruleTable, section, type Chapter } from '../../../../core/rulebook/blocks.ts';
import { glossarySection } from '../../../../core/rulebook/glossary-section.ts';
import { tableChapter } from '../../../../core/rulebook/table-chapter.ts';
import { GLOSSARY } from '../glossary.ts';
import { ORIGINS } from '../origins.ts';

export const OPENING: Chapter = {
  title: 'Before you start',
  sections: [
    section(
      'brief',
      'The game in brief',
      plain(
        'Two armies of plastic bricks fight across a table. In your turn you move, and then attack (rule 5.2). An attack takes two rolls: your Skill to hit, and then the weapon’s Damage against the target’s Armor (rule 4.1). A trooper whose Armor is beaten dies. A machine rolls for Ker-Pow, and may do anything from smoking to exploding (rule 7.3).',
      ),
      plain(
        'You can design every model yourself, and the workshop does the sums. A robot (rule RV.1) can have a Brain in place of a pilot, and then does just what its program says (rule RV.4.1).',
      ),
      plain(
        'Dice are written as usual: 2d10+4 is two ten-sided dice, plus 4. The mark " means inches, and an inch is one hex.',
      ),
    ),
    section(
      'origins',
      'Where each rule comes from',
      plain(
        'We had the main rules, and the Robotic Vehicles supplement from a later edition, but not the tables that the supplement refers to. The rules here are in our own words, under the texts’ numbers; those that begin with RV are the supplement’s. Every statement and table has a tag, and so has any cell or column that differs from its table.',
      ),
      originsTable(ORIGINS),
    ),
  ],
};

export const AT_THE_TABLE: Chapter = tableChapter(
  section(
    'workshop',
    'The workshop, the arena and the editor',
    plain(
      'The **workshop** is where you design troopers, vehicles, robots and buildings, and gather them into armies. Its **bill** shows how each cost and figure was reached, and by which rule. It prints stat cards and army sheets for play with real bricks, and its duel calculator gives the exact odds of any attack.',
    ),
    plain(
      'In the **arena**, two armies of Brains fight with no one at the controls. Watch one fight, or run many for a win rate.',
    ),
    plain(
      'The **editor** makes scenarios: a map with its walls and buildings, two armies, and your own numbers for any of these rules.',
    ),
  ),
);

export const REFERENCE: Chapter = {
  title: 'Glossary and credits',
  sections: [
    section(
      'real-table',
      'What is left to the real table',
      plain(
        'These parts of the game need hands, bricks or an argument, and have no effect in a battle here. You can still buy whatever has a price, and it appears on your printed cards.',
      ),
      ruleTable(
        'Not played here',
        'J',
        ['What', 'Where it belongs'],
        [
          ['Taking off armor to be rid of a time bomb', 'rule 3.1'],
          ['Normal People, and the Brain Control Device', 'rule 3.2'],
          ['Shoving things, and dropping them on people', 'rule 4.3'],
          ['Actions other than moving, boarding, attacking and dealing with Brains', 'rule 6.1'],
          ['Carrying and stacking Blox', 'rule 6.3'],
          ['A crew’s getting out, or using its own hand weapons', 'rule 7.1.1'],
          ['Capturing a machine without a RoboHack Tool', 'rule 7.1.2'],
          ['Runways and tripwires', 'rule 7.1.1'],
          ['Whatever an outstanding modification or feature does', 'rule 7.1.1 and rule 8.1'],
          ['Capturing or wrecking a building’s computers', 'rule 8.1'],
          ['Mass drivers’ payloads', 'rule 8.1'],
          ['Trains, which have no track here, and a submarine’s depth', 'rule RV.2.1'],
          ['Switching off an enemy’s Brain by hand', 'rule RV.4.1'],
        ],
      ),
    ),
    glossarySection(GLOSSARY, [
      ['Arc', 'The hexes into which a fixed weapon can fire', '7.4.1'],
      ['Armor', 'What Damage must beat to do any harm', '4.1'],
      ['Brain', 'A computer that works a robot by its program', 'RV.4.1'],
      ['Breach', 'A hex of wall or building that has been knocked down', '8.3'],
      ['Cargo Capacity', 'The Move penalties that a robot bears without slowing', 'RV.2'],
      ['Class', 'A vehicle’s size, or the hexes that a robot goes between turns', 'RV.2.1'],
      ['Cover', 'Woods, ruins or the lee of a wall, which make a target harder to hit', '4.1'],
      ['Dot', 'One stud on a brick, as a measure of length or area', '7.1'],
      ['Ker-Pow', 'The roll for what becomes of a machine or limb that is harmed', '7.3'],
      ['Locked', 'Said of troopers in close combat, who cannot fire', '4.2'],
      ['Machine', 'A vehicle or a robot', '7.1'],
      ['Mass', 'A robot’s weight, in Blox', 'RV.1'],
      ['Power', 'The strength of a robot’s engine, or of one of its parts', 'RV.1'],
      ['Rider', 'A trooper who is being carried', '7.1.2'],
      ['Skill', 'The dice that a model rolls to hit', '4.1'],
      ['Story', 'Six Brix of height, and one level of the map', 'RV.1'],
      ['Stupendous Feat', 'A second try at a failed Skill roll', '4.1'],
      ['Usage Rating', 'The Skill roll that a weapon needs to hit', '3.1'],
    ]),
    section(
      'reconstructed',
      'What is reconstructed',
      plain(
        'Do not take these for the original game: what a Stupendous Feat does (rule 4.1), and the Power that a weapon needs (rule RV.3.2). The maps, scenarios, designs and armies are all our own.',
      ),
    ),
    section(
      'credits',
      'Credits',
      plain(
        '**BrikWars** is by Mike Rayhawk, after a game by Eric O’Dell and R. Todd Ogrin. This is an unofficial fan work, with its own words and pictures. None of them has any part in it, and nor has any maker of plastic bricks.',
      ),
    ),
  ],
};
