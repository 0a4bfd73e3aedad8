import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packViews, unpackViews } from '../../src/online/view-pages.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

test('any run of Views comes back as it went', () => {
  const { view } = fc.letrec((tie) => ({
    view: fc.dictionary(fc.constantFrom('a', 'b', '0', '1421'), tie('part'), { noNullPrototype: true }),
    part: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, '', false),
      fc.array(tie('part'), { maxLength: 4 }),
      tie('view'),
    ),
  }));
  fc.assert(
    fc.property(fc.array(view), (views) => {
      expect(unpackViews(overTheWire(packViews(views)))).toStrictEqual(views);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('what did not change is neither sent again nor held twice', () => {
  const page = packViews([1, 2].map((turn) => ({ turn, units: [{ id: 'r1' }] })));
  expect(page[1]).toEqual([{ path: ['turn'], value: 2 }]);
  const [first, second] = unpackViews(page);
  expect(second.units).toBe(first.units);
});
