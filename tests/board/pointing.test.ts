import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Camera } from '../../src/board/camera.ts';
import { Pointing } from '../../src/board/pointing.ts';
import { slotsOf } from '../../src/board/slots.ts';
import { boundsOf, centreOf } from '../../src/hex/layout.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function table(cursor = null) {
  const hexes = ['1202', '1515', '1818', '2233'];
  const pieces = ['top', 'middle', 'bottom'].map((id) => ({ id, hex: '1515', rank: 'major' }));
  const camera = new Camera();
  camera.resize(900, 700);
  camera.frame(boundsOf(hexes));
  const pointing = new Pointing(camera, () => {});
  pointing.show({ ground: { hexes }, pieces, cursor }, slotsOf(pieces));
  return { pointing, at: (point, touch = false) => ({ ...camera.toScreen(point), touch, additive: false }) };
}

test('a stack fans out under a resting mouse, stays so on the way to a piece, and folds when that is picked', () => {
  const { pointing, at } = table();
  pointing.move(at(centreOf('1515')));
  expect(pointing.fan).toBeNull();
  vi.advanceTimersByTime(200);
  const bottom = pointing.fan.slots[2];
  pointing.move(at({ x: bottom.x, y: centreOf('1515').y - 10 }));
  pointing.move(at(bottom));
  expect(pointing.tap(at(bottom))).toMatchObject({ hex: '1515', piece: 'bottom' });
  expect(pointing.fan).toBeNull();
});

test('a mouse that only passes over a stack fans nothing out', () => {
  const { pointing, at } = table();
  pointing.move(at(centreOf('1515')));
  pointing.move(at(centreOf('1818')));
  vi.runAllTimers();
  expect(pointing.fan).toBeNull();
});

test('a tap picks the top of a stack and fans it out, and a tap elsewhere folds it', () => {
  const { pointing, at } = table();
  expect(pointing.tap(at(centreOf('1515'), true)).piece).toBe('top');
  expect(pointing.fan.slots).toHaveLength(3);
  expect([pointing.tap(at(centreOf('1818'), true)).hex, pointing.fan]).toEqual(['1818', null]);
});

test('the keyboard’s cursor fans out the stack that it is on', () => {
  expect([table('1515').pointing.fan.hex, table('1818').pointing.fan]).toEqual(['1515', null]);
});
