import { expect, test } from 'vitest';
import { Camera } from '../../src/board/camera.ts';
import { holds } from '../../src/board/geometry.ts';

const MAP = { x: 400, y: -600, width: 1500, height: 1300 };
const CORNERS = [MAP, { x: 1900, y: 700 }];

function fitted() {
  const camera = new Camera();
  camera.resize(1000, 800);
  camera.frame(MAP);
  return camera;
}

const showsAll = (camera) => CORNERS.every((corner) => holds(camera.area, corner));

test('the whole map stays in view through resizes, until the player moves it', () => {
  const camera = fitted();
  expect(showsAll(camera)).toBe(true);
  camera.resize(390, 500);
  expect(showsAll(camera)).toBe(true);
  camera.zoomBy(3);
  const { zoom } = camera;
  camera.resize(400, 500);
  expect(camera.zoom).toBe(zoom);
});

test('a new outline keeps the view that the player chose', () => {
  const camera = fitted();
  camera.zoomBy(3);
  const { zoom, centre } = camera;
  camera.frame({ ...MAP });
  camera.frame({ ...MAP, width: 1600 });
  expect([camera.zoom, camera.centre]).toEqual([zoom, centre]);
});

test('a new outline is fitted if the old one was, or if none of it is in view', () => {
  const camera = fitted();
  camera.frame({ ...MAP, width: 3000 });
  expect(holds(camera.area, { x: 3400, y: 700 })).toBe(true);
  camera.zoomBy(5);
  camera.panBy(-1e6, 0);
  camera.frame(MAP);
  expect(showsAll(camera)).toBe(true);
});

test('zooming keeps the point under the pointer still', () => {
  const camera = fitted();
  const pointer = { x: 300, y: 250 };
  const held = camera.toMap(pointer);
  camera.zoomBy(2.5, pointer);
  expect(camera.toScreen(held)).toEqual({ x: expect.closeTo(300), y: expect.closeTo(250) });
});

test('the map cannot be dragged or zoomed out of sight', () => {
  const camera = fitted();
  camera.panBy(1e6, -1e6);
  expect(camera.centre).toEqual({ x: 400, y: 700 });
  camera.zoomBy(1e-6);
  expect(camera.zoom * MAP.height).toBeGreaterThan(500);
  camera.zoomBy(1e6);
  expect(camera.zoom).toBe(4);
});

test('reveal pans only to what is out of sight', () => {
  const camera = fitted();
  camera.zoomBy(4);
  const { centre } = camera;
  camera.reveal({ x: centre.x + 50, y: centre.y }, 40);
  expect(camera.centre).toEqual(centre);
  camera.reveal({ x: 450, y: 600 }, 40);
  expect(camera.centre).not.toEqual(centre);
  expect(holds(camera.area, { x: 450, y: 600 })).toBe(true);
});

test('a corner is revealed without filling the screen with what lies beyond it', () => {
  const camera = new Camera();
  camera.resize(400, 400);
  camera.frame({ x: 0, y: 0, width: 1600, height: 1600 });
  camera.zoomBy(1 / camera.zoom);
  camera.reveal({ x: 20, y: 1580 }, 40);
  const { x, y } = camera.toScreen({ x: 0, y: 1600 });
  expect([Math.round(x), Math.round(y)]).toEqual([60, 340]);
});
