import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Camera } from '../../src/board/camera.ts';
import { Director } from '../../src/board/director.ts';
import { holds } from '../../src/board/geometry.ts';
import { boundsOf, centreOf } from '../../src/hex/layout.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function studio(zoom = 1) {
  const camera = new Camera();
  camera.resize(900, 700);
  camera.frame(boundsOf(['1202', '3222', '0111', '2233']));
  if (zoom !== 1) camera.zoomBy(zoom);
  const director = new Director(camera, () => {});
  const wait = (ms) => (vi.advanceTimersByTime(ms), director.advance());
  return { camera, director, wait, own: camera.framing };
}

test('a move in sight leaves the camera alone, and one out of sight is followed at the same zoom', () => {
  const { camera, director, wait, own } = studio(3);
  expect(director.take({ hexes: ['1717'], close: false })).toBe(false);
  expect(director.take({ hexes: ['1305'], close: false })).toBe(true);
  wait(400);
  expect([holds(camera.area, centreOf('1305')), camera.zoom]).toEqual([true, own.zoom]);
});

test('the camera closes in on one battle after another, and then gives back the view that it took', () => {
  const { camera, director, wait, own } = studio();
  for (const hex of ['1515', '1920']) {
    director.take({ hexes: [hex], close: true });
    wait(400);
    expect([camera.centre, camera.zoom > 2 * own.zoom]).toEqual([centreOf(hex), true]);
    director.wrap();
    wait(100);
  }
  wait(300);
  wait(400);
  expect([camera.framing, director.hasCamera]).toEqual([own, false]);
});

test.each([
  ['no', false, false],
  ['briefly', true, false],
  ['fully', true, true],
])('told to follow %s, it closes in: %s, and stays when the mouse moves: %s', (follow, closes, stays) => {
  const { camera, director, wait, own } = studio();
  director.begin([{ at: 0, hexes: ['1515'], close: true }], follow);
  wait(400);
  expect(camera.zoom > own.zoom).toBe(closes);
  director.mouseMoved();
  wait(400);
  expect(camera.zoom > own.zoom).toBe(stays);
});

test('a player who takes hold of the camera keeps it', () => {
  const { camera, director, wait } = studio();
  director.take({ hexes: ['1515'], close: true });
  wait(400);
  director.wrap();
  director.letGo();
  const held = camera.framing;
  wait(400);
  wait(400);
  expect(camera.framing).toEqual(held);
});
