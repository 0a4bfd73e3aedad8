import { expect, test } from 'vitest';
import { ACTION_MENU, CONDITION_MENU } from '../../../../src/games/brikwars/content/program-menus.ts';
import {
  actionWords,
  conditionWords,
  sentenceOf,
} from '../../../../src/games/brikwars/content/program-words.ts';
import { PROGRAMS } from '../../../../src/games/brikwars/content/programs.ts';

test('RV.4.1: the Kamikaze program reads as plain sentences', () => {
  expect(PROGRAMS.kamikaze.lines.map(sentenceOf)).toEqual([
    'If an enemy is within 40", move into firing range of the nearest enemy.',
    'If an enemy is in range, fire at the nearest enemy.',
    'If no enemy is within 40" and a friend is on the table, move to within 5" of the nearest friend.',
    'If no enemy is within 40" and no friend is on the table, return to base.',
  ]);
});

test('a line with no condition is a plain order', () => {
  expect(sentenceOf({ when: [], action: { kind: 'guard', hex: '0412', distance: 0 } })).toBe(
    'Guard hex 0412, staying on it.',
  );
});

test('every choice in the menus reads differently, and so does its opposite', () => {
  const words = [
    ...Object.values(CONDITION_MENU).flatMap(({ fresh }) =>
      [fresh, { ...fresh, not: true }].map(conditionWords),
    ),
    ...Object.values(ACTION_MENU).map(({ fresh }) => actionWords(fresh)),
  ];
  expect(new Set(words).size).toBe(words.length);
  expect(words.join()).not.toContain('undefined');
});
