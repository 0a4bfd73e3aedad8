import fc from 'fast-check';
import { expect, test } from 'vitest';
import { survey } from '../../../../src/files/survey.ts';
import { LIMITS, readFile } from '../../../../src/index.ts';
import { errorOf } from './support.ts';

const zeros = (count: number) => '0,'.repeat(count);
const keysOf = (value) =>
  value && typeof value === 'object'
    ? Object.values(value).reduce(
        (sum: number, item) => sum + keysOf(item),
        Array.isArray(value) ? 0 : Object.keys(value).length,
      )
    : 0;

test('any JSON is followed to its end, whatever its strings and comments hold', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'"\\[]{}:,/n\u00a0'.split('')) });
  const json = fc.oneof(fc.jsonValue({ maxDepth: 4 }), fc.dictionary(noise, fc.array(noise)));
  fc.assert(
    fc.property(json, noise, (value, comment) => {
      const text = JSON.stringify(value, null, 1).replaceAll('\n', () => `/* ${comment} */ // ${comment}\r`);
      expect(survey(text)).toBe(keysOf(value));
    }),
    { seed: 1 },
  );
});

test('a list may hold exactly the limit, and a trailing comma is no item', () => {
  expect(survey(`[${zeros(LIMITS.list)}\u00a0/* end */]`)).toBe(0);
  expect(() => survey(`[${zeros(LIMITS.list)}0]`)).toThrow('20,001 items');
});

test('a list or object that is too long is refused with its place, among comments too', () => {
  const fields = Array.from({ length: LIMITS.list + 1 }, (_, n) => `"${n}": 0`).join();
  for (const long of [`[${zeros(LIMITS.list + 1)}]`, `{${fields}}`])
    expect(errorOf(readFile(`// a "[" here\n{"a": [1, {\n  "b\\u0063": ${long}}]}`))).toMatchObject({
      code: 'over-limit',
      message: 'Line 3, column 3, at a[1].bc: This holds 20,001 items; the limit is 20,000.',
    });
});

test('an entry with no order does not count toward the limit on orders', () => {
  const game = (orders: number) =>
    `{"Entries": [{"Order": /* none */ null}, {"events": [], "order": null}, ${'{"notes": null},'.repeat(orders)}]}`;
  expect(survey(game(LIMITS.orders))).toBe(LIMITS.orders + 4);
  expect(() => survey(game(LIMITS.orders + 1))).toThrow('100,001 orders');
});

test('a missing bracket is not mistaken for a list that is too long', () => {
  const text = `{"entries": [[0, ${zeros(LIMITS.list)}]}`;
  expect(errorOf(readFile(text)).code).toBe('syntax');
});

test('brackets may nest exactly to the limit', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
  expect(survey(nested(LIMITS.nesting))).toBe(0);
  expect(errorOf(readFile(nested(LIMITS.nesting + 1))).code).toBe('over-limit');
});

test.each([
  ['orders', `"entries": [${zeros(LIMITS.orders + 1)}]`],
  ['items', `"opening": [${zeros(LIMITS.list + 1)}]`],
  ['brackets', `"opening": ${'['.repeat(LIMITS.nesting)}${']'.repeat(LIMITS.nesting)}`],
])('a file with too many %s says that it is from a newer version, if it is', (_what, field) => {
  const read = (version: number) =>
    errorOf(readFile(`// Mine\n{"format": "salvage-wars/game", "version": ${version}, ${field}}`));
  expect(read(1).code).toBe('over-limit');
  expect(read(2)).toMatchObject({ code: 'newer-version', path: ['version'], line: 2 });
});
