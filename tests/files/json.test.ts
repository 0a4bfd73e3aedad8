import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from '../../src/files/json.ts';
import { LIMITS, readFile } from '../../src/index.ts';
import { errorOf } from '../games/salvage-wars/files/support.ts';

const zeros = (count: number) => '0,'.repeat(count);

test('any JSON is read whole, whatever its strings and comments hold', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'"\\[]{}:,/n\u00a0'.split('')) });
  const json = fc.oneof(fc.jsonValue({ maxDepth: 4 }), fc.dictionary(noise, fc.array(noise)));
  fc.assert(
    fc.property(json, noise, (value, comment) => {
      const text = JSON.stringify(value, null, 1).replaceAll('\n', () => `/* ${comment} */ // ${comment}\r`);
      fc.pre(!text.includes('"__proto__":'));
      expect(parseJson(text)).toEqual(JSON.parse(JSON.stringify(value)));
    }),
    { seed: 1 },
  );
});

test('a list may hold exactly the limit, and a trailing comma is no item', () => {
  expect(parseJson(`[${zeros(LIMITS.list)}\u00a0/* end */]`)).toHaveLength(LIMITS.list);
  expect(() => parseJson(`[${zeros(LIMITS.list)}0]`)).toThrow('20,001 items');
});

test('a list or object that is too long is refused with its place, among comments too', () => {
  const fields = Array.from({ length: LIMITS.list + 1 }, (_, n) => `"${n}": 0`).join();
  for (const long of [`[${zeros(LIMITS.list + 1)}]`, `{${fields}}`])
    expect(errorOf(readFile(`// a "[" here\n{"a": [1, {\n  "b\\u0063": ${long}}]}`))).toMatchObject({
      code: 'over-limit',
      message: 'Line 3, column 3, at a[1].bc: This holds at least 20,001 items; the limit is 20,000.',
    });
});

test('an entry with no order does not count toward the limit on orders', () => {
  const game = (orders: number) =>
    `{"Entries": [{"Order": /* none */ null}, {"events": [], "order": null}, ${'{"notes": null},'.repeat(orders)}]}`;
  expect(parseJson(game(LIMITS.orders)).Entries).toHaveLength(LIMITS.orders + 2);
  expect(() => parseJson(game(LIMITS.orders + 1))).toThrow('100,001 orders');
});

test('a missing bracket is not mistaken for a list that is too long', () => {
  const text = `{"entries": [{"events": [0}, ${'{"events": []},'.repeat(LIMITS.list + 1)}]}`;
  expect(errorOf(readFile(text)).code).toBe('syntax');
});

test('a list is refused at its first item past the limit, and the rest is not read', () => {
  expect(errorOf(readFile(`{"opening": [${zeros(LIMITS.list + 1)} oops`)).code).toBe('over-limit');
  expect(errorOf(readFile(`{"entries": [${'{},'.repeat(LIMITS.orders + 1)} oops`)).code).toBe('over-limit');
});

test('a key given twice is found in an object of any size', () => {
  for (const size of [1, 16, 17, 40]) {
    const fields = Array.from({ length: size }, (_, n) => `"k${n}": 0`).join();
    expect(Object.keys(parseJson(`{${fields}}`))).toHaveLength(size);
    for (const again of [0, size - 1])
      expect(() => parseJson(`{${fields}, "k${again}": 1}`)).toThrow('given twice');
  }
});

test('brackets may nest exactly to the limit', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
  expect(JSON.stringify(parseJson(nested(LIMITS.nesting)))).toBe(nested(LIMITS.nesting));
  expect(errorOf(readFile(nested(LIMITS.nesting + 1))).code).toBe('over-limit');
});

test.each([
  ['orders', `"entries": [${zeros(LIMITS.orders + 1)}]`],
  ['items', `"opening": [${zeros(LIMITS.list + 1)}]`],
  ['brackets', `"opening": ${'['.repeat(LIMITS.nesting)}${']'.repeat(LIMITS.nesting)}`],
])('a file with too many %s says that it is from a newer version, if it is', (_what, field) => {
  const read = (version: number) =>
    errorOf(readFile(`// Mine\n{"format": "salvage-wars/game", "version": ${version}, ${field}}`));
  expect([read(1).code, read(2).code]).toEqual(['over-limit', 'over-limit']);
  expect(read(3)).toMatchObject({ code: 'newer-version', path: ['version'], line: 2 });
});
