import { plain, section, type Chapter, type Section } from './blocks.ts';

const COMMON: readonly Section[] = [
  section(
    'undo',
    'Undo and hints',
    plain(
      '**Undo** takes back your last order, so a mistake need not stand. It stops at a roll of the dice, at a secret that has been revealed, and at a change of player. **Redo** gives the order again.',
    ),
    plain(
      'If you are stuck, **Hint** offers help: one thing to do, with its reason. A greyed button can still be pressed, and then says why it is refused.',
    ),
  ),
  section(
    'menu',
    'Saving, and the menu',
    plain(
      'The game is saved in this browser after every order, so you can quit at any time. To load it again, continue it from the list on the home screen. **Export** writes it to a file, and **Import a file** reads one.',
    ),
    plain(
      'The menu lets you concede (resign, or surrender), hand a side to the computer, and choose the computer’s difficulty. Its settings change the theme, reduce the animation and mute the sound.',
    ),
  ),
  section(
    'replay',
    'The log and replay',
    plain(
      'The **Log** lists all that has happened, with the dice. **Replay** shows a game again, order by order, and has a battle report. **Play from here** starts a new game at any moment of it.',
    ),
  ),
  section(
    'controls',
    'Mouse, touch and keyboard',
    plain(
      'Click or tap to select a piece. Drag to pan the map, and scroll or pinch to zoom. On a touch screen, a tap that would give an order shows it first, and a second tap confirms it. Press ? for a list of the keys, or keyboard shortcuts.',
    ),
  ),
];

/** The screen's own words, so that a search finds them too. `own` are the sections on one game's controls. */
export const tableChapter = (...own: Section[]): Chapter => ({
  title: 'Playing at this table',
  sections: [...own, ...COMMON],
});
