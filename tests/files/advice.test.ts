import { expect, test } from 'vitest';
import { LIMITS, readFile } from '../../src/index.ts';
import {
  BRIDGE_FIGHT,
  errorOf,
  fixture,
  scenarioText,
  valueOf,
} from '../games/salvage-wars/files/support.ts';

const bytes = (text: string) => Buffer.from(text, 'latin1');
const tiled = (tiles: number) =>
  JSON.stringify({
    height: 9,
    layers: [{ data: Array(tiles).fill(1) }],
    tiledversion: '1.10.2',
    tilewidth: 32,
  });

test.each([
  ['a picture', bytes('\x89PNG\r\n\x1a\n\0\0\0\rIHDR')],
  ['a picture', bytes('\xff\xd8\xff\xe0\0\x10JFIF\0')],
  ['a picture', bytes('RIFF\x24\0\0\0WEBPVP8 ')],
  ['a picture', bytes('\0\0\0\x18ftypheic')],
  ['a picture', '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>'],
  ['a PDF', bytes('%PDF-1.7\n%\xe2\xe3')],
  ['a Tiled map', tiled(9)],
  ['a Tiled map', tiled(LIMITS.list + 1)],
  ['a Tiled map', '<?xml version="1.0"?>\n<map version="1.10" orientation="hexagonal" tilewidth="32"></map>'],
])('%s points to Trace a scan (%#)', (what, input) => {
  const { code, message } = errorOf(readFile(input));
  expect(code).toBe('not-ours');
  expect(message).toMatch(new RegExp(`^This is ${what}, .*Trace a scan`));
});

const game = fixture('unfinished.game');
const wrapped = (width: number, end: string) => game.replace(new RegExp(`.{${width}}(?=.)`, 'g'), `$&${end}`);

test.each([
  ['at a space', game.replace(/(?=.{73})(.{1,72}) /g, '$1\r\n')],
  ['with soft breaks', wrapped(75, '=\r\n')],
  ...[64, 72, 76, 78, 132].map((width) => [`at column ${width}`, wrapped(width, '\n')]),
  ['at column 998', JSON.stringify(JSON.parse(game)).replace(/.{998}/g, '$&\r\n')],
])('a file that a mailer wrapped %s says to send it as an attachment', (_how, text) => {
  expect(errorOf(readFile(text))).toMatchObject({
    code: 'syntax',
    message: expect.stringContaining('attachment'),
  });
});

test('an ordinary slip is not blamed on a mailer', () => {
  expect(errorOf(readFile(BRIDGE_FIGHT.replace('"turn": 6,', '"turn": 6'))).message).not.toContain('mail');
});

test('a guessed encoding is a warning that says how to save the file, and a sure one is none', () => {
  const warningsOf = (input) => valueOf(readFile(input)).warnings;
  const cyrillic = scenarioText({ name: '\xce\xf1\xe0\xe4\xe0' });
  expect(warningsOf(bytes(cyrillic))).toEqual([expect.stringMatching(/a guess.*save the file as UTF-8/)]);
  expect(warningsOf(Buffer.from(cyrillic))).toEqual([]);
  expect(warningsOf(Buffer.from(`\ufeff${cyrillic}`, 'utf16le'))).toEqual([]);
});
