import { originsTable, plain, section, type Chapter } from '../../../../core/rulebook/blocks.ts';
import { glossarySection, type Term } from '../../../../core/rulebook/glossary-section.ts';
import { GLOSSARY } from '../glossary.ts';
import { ORIGINS } from '../origins.ts';

export const OPENING: Chapter = {
  title: 'Before you start',
  sections: [
    section(
      'brief',
      'The game in brief',
      plain(
        'Each of two players runs a robot factory, a BCPC, on the outskirts of a dead city. You win by destroying the other one (rule 9.1), or by leading on points when time is up (rule 9.3).',
      ),
      plain(
        'In your turn you build, then move, then attack (rule 4.1). Your robots, the BOPPERs, are dim: most attack only the one enemy type that you have programmed them for (rule 6.1). And building them uses up RPs, so send SBs out to dig in the ruins (rule 7.6) and tow in wrecks (rule 7.8), and hold the scrapyards in the middle of the map (rule 9.6). All dice have six sides.',
      ),
    ),
    section(
      'origins',
      'Where each rule comes from',
      plain(
        'Of the three works behind this game, only the variant was before us in full; the Rivets booklet and the Helltank map sheet were not. A tag on every statement tells you what it rests on.',
      ),
      originsTable(ORIGINS),
    ),
  ],
};

const TERMS: readonly Term[] = [
  ['Allowance', 'The most that your starting force may cost', '3.4'],
  ['Bay', 'Where a complex keeps chits and wrecks until it processes them', '2.3'],
  ['Bins', 'An SB’s cargo space, for one chit or some RPs', '7.6'],
  ['Chit', 'A load of scrap, graded A to D', '3.1'],
  ['Complex', 'Either BCPC, or the Neutral factory', '2.2'],
  ['Control rating', 'How many BOPPERs you can run', '4.2'],
  ['Ground unit', 'A BOPPER that does not fly', '2.1'],
  ['Inside', 'On a complex of one’s own side, and so out of the fight', '2.3'],
  ['Job', 'Something that a complex is building or processing', '5.2'],
  ['Loose chit', 'One that an SB has put down in the open', '7.8'],
  ['Odds', 'Attacking strength against defending strength', '8.2'],
  ['Open water', 'A canal hex with no bridge', '1.3'],
  ['Program', 'The one enemy type that a type of yours can attack', '6.1'],
  ['Site', 'Ruins where an SB can dig up chits', '7.7'],
  ['Spent', 'Said of a DB that must go home to rearm', '8.6'],
  ['Stock', 'The RPs in a complex', '2.3'],
  ['Wreck', 'What is left of a destroyed BOPPER', '8.7'],
];

export const REFERENCE: Chapter = {
  title: 'Glossary and credits',
  sections: [
    glossarySection(GLOSSARY, TERMS),
    section(
      'reconstructed',
      'What is reconstructed',
      plain(
        'These are our own work, and should not be taken for the printed games: most of the map (rule 1.2); the strength, Move and cost of every BOPPER but the SB (rule 2.1); the ratings of the complexes (rule 2.2); the cost of woods, stacking and flight (rule 7.1, rule 7.3, rule 7.5); the combat table, missiles, attacks and retreats (rule 8.2 onward); and capture, the last turns, the score and scrapyards (rule 9.2, rule 9.3, rule 9.6).',
      ),
      plain(
        'For strengths we took the most RPs that the variant lets each type’s wreck yield, since that is how the SB’s cost and wreck compare.',
      ),
      plain(
        'If you own the printed games, you can enter their map and numbers in the scenario editor. The rulebook in the game then shows your values.',
      ),
    ),
    section(
      'credits',
      'Credits',
      plain(
        '**Rivets** was designed by Robert Taylor and published by Metagaming in 1977. **Helltank** was designed by Phillip Kosnett and published by Metagaming in 1981.',
      ),
      plain(
        '**RiViTs II: The Salvage Wars** was written by a fan. This variant plays the first on the map of the second, and adds the SB, salvage and RPs. Our copy of it does not name its author.',
      ),
      plain(
        'This is an unofficial fan work. Its words and pictures are its own, and the makers of those games have no part in it.',
      ),
    ),
  ],
};
