import fc from 'fast-check';
import { expect, test } from 'vitest';
import { handleOf, slotAt, slotsOf } from '../../src/board/slots.ts';
import { centreOf } from '../../src/hex/layout.ts';

const stack = (hex, ranks) => ranks.map((rank, n) => ({ id: `${hex}-${n}`, hex, rank, picture: null }));
const ranks = fc.array(fc.constantFrom('base', 'major', 'major', 'minor', 'minor'), {
  maxLength: 40,
  size: 'max',
});

test('every piece can be picked, however full its hex and those around it', () => {
  fc.assert(
    fc.property(
      fc.array(
        fc.oneof(
          ranks,
          ranks.map((all) => all.slice(0, 3)),
        ),
        { minLength: 3, maxLength: 3 },
      ),
      (stacks) => {
        const pieces = ['1010', '1111', '1011'].flatMap((hex, n) => stack(hex, stacks[n]));
        const slots = slotsOf(pieces);
        const picked = slots.map((slot) => slotAt(slots, handleOf(slot)).piece.id);
        expect(new Set(picked)).toEqual(new Set(pieces.map((piece) => piece.id)));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('a crowd never covers the middle of the next hex', () => {
  fc.assert(
    fc.property(ranks, (crowd) => {
      const slots = slotsOf(stack('1010', crowd));
      for (const hex of ['1111', '1011', '0910', '0909', '1009', '1110']) {
        expect(slotAt(slots, centreOf(hex))).toBeUndefined();
      }
    }),
    { seed: 1 },
  );
});

test('a lone counter is full size in the middle of its hex, and a wreck gives way to it', () => {
  expect(slotsOf(stack('1010', ['major']))).toMatchObject([{ ...centreOf('1010'), scale: 1 }]);
  const [counter, wreck] = slotsOf(stack('1010', ['minor', 'major']));
  expect(counter.piece.rank).toBe('major');
  expect(counter.scale).toBeGreaterThan(0.9);
  expect(wreck.scale).toBeLessThan(0.5);
});

test('the selected counter of a pair comes to the top, without moving', () => {
  const [under, over] = stack('1010', ['major', 'major']);
  const [before, after] = [slotsOf([under, over]), slotsOf([{ ...under, selected: true }, over])];
  expect([before, after].map((slots) => slotAt(slots, centreOf('1010')).piece.id)).toEqual([
    over.id,
    under.id,
  ]);
  expect(handleOf(after[1])).toEqual(handleOf(before[0]));
});
