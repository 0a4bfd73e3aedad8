import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fannedAt, fanOf } from '../../src/board/fan.ts';
import { pieceFigures } from '../../src/board/figures.ts';
import { holds } from '../../src/board/geometry.ts';
import { handleOf, slotAt, slotsOf } from '../../src/board/slots.ts';
import { centreOf } from '../../src/hex/layout.ts';

const stack = (hex, ranks) => ranks.map((rank, n) => ({ id: `${hex}-${n}`, hex, rank, picture: null }));
const SCREEN = { x: 0, y: -700, width: 1300, height: 2800 };
const ranks = fc.array(fc.constantFrom('base', 'major', 'major', 'minor', 'minor'), {
  maxLength: 40,
  size: 'max',
});

test('every piece can be picked, in place or in its fan, however full its hex and those around it', () => {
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
        const fanned = (piece) => {
          const fan = fanOf(pieces, piece.hex, SCREEN, 0.3);
          return fannedAt(
            fan,
            fan.slots.find((slot) => slot.piece === piece),
          );
        };
        for (const piece of pieces) {
          const handle = handleOf(slots, piece.id);
          expect((handle ? slotAt(slots, handle) : fanned(piece)).piece).toBe(piece);
        }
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
  const [wreck, counter] = slotsOf(stack('1010', ['minor', 'major']));
  expect(counter.piece.rank).toBe('major');
  expect(counter.scale).toBeGreaterThan(0.9);
  expect(wreck.scale).toBeLessThan(0.5);
});

test('no wreck ever lies on a living counter, in its own hex or the next', () => {
  fc.assert(
    fc.property(ranks, ranks, (one, other) => {
      const order = slotsOf([...stack('1010', one), ...stack('1111', other)]).map(({ piece }) => piece.rank);
      expect(order.slice(order.includes('major') ? order.indexOf('major') : order.length)).not.toContain(
        'minor',
      );
    }),
    { seed: 1 },
  );
});

test('a stack is one full-size counter, the selected one, with its count and the types beneath', () => {
  const pieces = ['JB', 'BB', 'JB', 'RB', 'SB'].map((name, n) => ({
    ...stack('1010', ['major'])[0],
    id: name + n,
    picture: { key: name },
    kind: { name, face: '', ink: '' },
    selected: name === 'RB',
  }));
  const slots = slotsOf(pieces);
  expect(slots).toMatchObject([{ piece: { id: 'RB3' }, scale: 1 }]);
  expect(
    pieceFigures(slots)
      .map(({ picture }) => picture.key)
      .slice(-3),
  ).toEqual(['RB', 'count 5', 'strip 2JB,BB,SB']);
});

test('a fan stays on screen and clear of its hex, with counters large enough for a finger', () => {
  const { x, y } = centreOf('1010');
  const corner = { x: x - 30, y: y - 50, width: 1300, height: 1500 };
  const { box, slots } = fanOf(stack('1010', Array(9).fill('major')), '1010', corner, 0.3);
  expect([holds(corner, box), holds(corner, { x: box.x + box.width, y: box.y + box.height })]).toEqual([
    true,
    true,
  ]);
  expect(holds(box, { x, y })).toBe(false);
  expect(slots[0].scale * 52 * 0.3).toBeCloseTo(48);
});
