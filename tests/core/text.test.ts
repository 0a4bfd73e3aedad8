import { expect, test } from 'vitest';
import { playerText } from '../../src/core/sides.ts';
import { quoted } from '../../src/core/text.ts';

test.each([
  ['Ada', 'Ada (Rust)'],
  ['Ёжик 1', 'Ёжик 1 (Rust)'],
  ['דנה', '\u2068דנה\u2069 (Rust)'],
  ['a\u2069\u202eb', '\u2068a\u202eb\u2069 (Rust)'],
])('the name %j cannot turn the words around it', (name, text) => {
  expect(playerText('rust', name)).toBe(text);
});

test('nor can a name in quotation marks', () => {
  expect(quoted('لعبة')).toBe('“\u2068لعبة\u2069”');
});
