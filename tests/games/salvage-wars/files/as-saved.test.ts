import { describe, expect, test } from 'vitest';
import { migrated } from '../../../../src/files/versions.ts';
import { LIMITS, parseGame, parseMap, parseRuleset, parseScenario, readFile } from '../../../../src/index.ts';
import { BRIDGE_FIGHT, errorOf, fixture, scenarioText, valueOf } from './support.ts';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const reversed = (_key: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).reverse())
    : value;

const FORMS: Record<string, (text: string) => string | Uint8Array> = {
  'UTF-8 bytes': (text) => new TextEncoder().encode(text),
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'a byte-order mark left in the text': (text) => `\ufeff${text}`,
  'UTF-16 LE': (text) => utf16(`\ufeff${text}`),
  'UTF-16 BE': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 LE with no mark': utf16,
  'UTF-16 BE with no mark': (text) => utf16(text).swap16(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'one line': (text) => JSON.stringify(JSON.parse(text)),
  'tabs and reversed keys': (text) => JSON.stringify(JSON.parse(text, reversed), null, '\t'),
  'no-break spaces': (text) => text.replace(/^ +/gm, (spaces) => '\u00a0'.repeat(spaces.length)),
  comments: (text) => `// Mine\n${text.replaceAll(',\n', ', /* and */ // so on\n')}`,
  'Markdown fences': (text) => `\`\`\`json\n${text}\`\`\`\n`,
  'full-width codes': (text) => text.replaceAll('"BB"', '"ＢＢ"').replaceAll('"1726",', '"１７２６",'),
  'trailing commas': (text) => text.replace(/\n(\s*[\]}])/g, ',\n$1'),
  'codes in lower case': (text) =>
    text.replace(/"([A-D]|[A-Z]B|[AD][ER]|NE|Moved|TurnBegan)"/g, (code) => code.toLowerCase()),
  'codes in upper case': (text) =>
    text.replace(/"(rust|cobalt|inferior|move|ground|town|salvage-wars\/\w+)"/g, (code) =>
      code.toUpperCase(),
    ),
  'hexes as numbers': (text) => text.replace(/"0*(\d{3,4})"(?!:)/g, '$1').replace(/"0(\d{3})":/g, '"$1":'),
  'numbers in quotes': (text) => text.replace(/: (\d+),/g, ': "$1",'),
};

describe.each(['unfinished.game', 'mid-game.scenario', 'helltank.map', 'standard.ruleset'])('%s', (name) => {
  const text = fixture(name);
  test.each(Object.keys(FORMS))('reads the same with %s', (form) => {
    expect(valueOf(readFile(FORMS[form](text)))).toEqual(valueOf(readFile(text)));
  });
});

test('a Windows code page keeps its letters and quotes', () => {
  const bytes = Buffer.from(scenarioText({ name: 'Caf\xe9 \x93siege\x94' }), 'latin1');
  expect(valueOf(parseScenario(bytes)).name).toBe('Café “siege”');
});

test.each([
  ['"hex": "1521"', '"hx": "1521"', 'unknown-key', /^Line 16, column 51, at position.units\[0\].hx: .*"hex"/],
  ['"extends"', '"extend"', 'unknown-key', /^Line 5, column 3, at extend: .*"extends"/],
  [', "hex": "1521"', '', 'invalid', /^Line 16, column 7, at position.units\[0\].hex: This is missing/],
  ['"RB", "hex"', '"XB", "hex"', 'invalid', /^Line 19, .*units\[3\].type: .*"SB", not "XB"/],
  ['"1819"', '9999', 'unplayable', /^Line 20, .*units\[4\].hex: .*9999, off the map/],
  ['"rp": 12', '"rp": 1.5', 'unplayable', /^Line 12, .*whole number.*not 1.5/],
  ['"rp": 12', '"rp": 1e999', 'invalid', /^Line 12, .*not Infinity/],
  ['"rp": 12', '"rp": 1, "rp": 2', 'duplicate-key', /^Line 12, column 70, .*"rp" is given twice/],
  ['"rp": 12', '"rp": 1, "RP": 2', 'duplicate-key', /complexes\[0\].RP/],
  ['"2328": "C"', '"412": "C", "0412": "D"', 'duplicate-key', /position.sites/],
  ['"turn"', '"t\\u0075rn": "\\":", "turn"', 'duplicate-key', /^Line 7, /],
  ['"turn"', '"__proto__": {}, "turn"', 'unknown-key', /^Line 7, /],
  ['"1521"', '0412', 'syntax', /^Line 16, .*"0412" or 412/],
  ['"basic"', '“basic”', 'syntax', /^Line 5, column 14: .*straight double quotes/],
  ['"turn": 6,', '"turn": 6', 'syntax', /^Line 8, column 5: A comma/],
  ['"basic"', '"basik"', 'invalid', /at extends: .*"basic"/],
  ['"extends": "basic",', '', 'invalid', /no "map".*"extends": "basic"/],
  ['"version": 1,', '"version": 3, "weather": 3,', 'newer-version', /newer Salvage Wars.*version 3/],
  ['"version": 1,', '', 'invalid', /"version": 2/],
  ['salvage-wars/scenario', 'chess', 'not-ours', /its "format" is "chess"/],
])('%s written as %s is refused, with the place and the cause', (from, to, code, message) => {
  const text = BRIDGE_FIGHT.replace(from, to);
  expect(errorOf(parseScenario(text))).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(errorOf(parseScenario(text.replaceAll('\n', '\r\n')))).toEqual(errorOf(parseScenario(text)));
});

test.each([
  ['nothing', ' \n', 'empty', /empty/],
  ['half a file', BRIDGE_FIGHT.slice(0, 500), 'syntax', /ends too soon/],
  ['a web page', '<!doctype html><p>Not found', 'not-ours', /not a Salvage Wars file/],
  ['a list', '[1]', 'not-ours', /no "format"/],
  ['a zip file', Buffer.from('504b03040a000000ffee', 'hex'), 'not-ours', /not a text file/],
  [
    'damaged UTF-8',
    Buffer.concat([Buffer.from('{"é":\n"'), Buffer.of(0xff), Buffer.from('"}')]),
    'encoding',
    /Line 2/,
  ],
  ['deep brackets', '['.repeat(1e6), 'over-limit', /32 deep/],
  [
    'a long list',
    scenarioText({ firstSites: Array(LIMITS.list + 1).fill(1) }),
    'over-limit',
    /at firstSites: .*20,001/,
  ],
  ['too many bytes', new Uint8Array(LIMITS.bytes + 1), 'over-limit', /32 MB/],
  [
    'a long name',
    scenarioText({ name: 'x'.repeat(LIMITS.name + 1) }),
    'unplayable',
    /at name: .*limit is 120/,
  ],
])('%s is refused', (_what, input, code, message) => {
  expect(errorOf(readFile(input))).toMatchObject({ code, message: expect.stringMatching(message) });
});

test('a file of another kind says what it is', () => {
  for (const parse of [parseGame, parseMap, parseRuleset])
    expect(errorOf(parse(BRIDGE_FIGHT))).toMatchObject({ code: 'wrong-kind', kind: 'scenario' });
});

test('an older version goes through each later step, in order', () => {
  const migrations = [2, 3].map((version) => (data) => ({ version, been: [...data.been, version] }));
  const family = { id: 'any', migrations };
  expect(migrated(family, 'army', { version: 1, been: [] })).toEqual({ version: 3, been: [2, 3] });
  expect(migrated(family, 'army', { version: 2, been: [] })).toEqual({ version: 3, been: [3] });
  expect(() => migrated(family, 'army', { version: 4 })).toThrow('reads up to 3');
});
