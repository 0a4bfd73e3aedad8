import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { poseAt, stilled } from '../../src/board/animation.ts';
import { Playback } from '../../src/board/playback.ts';

const mover = {
  picture: 'mover',
  frames: [
    { at: 100, x: 0, y: 0 },
    { at: 300, x: 40, y: 0, restsAs: 'tank' },
  ],
};
const caption = {
  picture: 'caption',
  telling: true,
  frames: [
    { at: 300, x: 0, y: 9, scale: 0 },
    { at: 1000, x: 0, y: 5 },
  ],
};
const animation = { actors: [mover, caption], hidden: new Map([['tank', 300]]) };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('an actor shows only between its keyframes, and heads for its piece’s place in the scene', () => {
  expect([50, 300].map((time) => poseAt(mover, time, () => undefined))).toEqual([null, null]);
  expect(poseAt(mover, 200, () => undefined)).toMatchObject({ x: 20, scale: 1 });
  expect(poseAt(mover, 200, () => ({ x: 60, y: 0, scale: 0.5 }))).toMatchObject({ x: 30, scale: 0.75 });
});

test('at double speed a piece comes back, and the animation ends, in half the time', async () => {
  const ended = vi.fn();
  const playback = new Playback(animation, 2, ended);
  const hidden = () => playback.hides({ piece: { id: 'tank' } });
  vi.advanceTimersByTime(149);
  expect(hidden()).toBe(true);
  vi.advanceTimersByTime(350);
  expect(hidden()).toBe(false);
  expect(ended).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  await playback.done;
  expect(ended).toHaveBeenCalledOnce();
});

test('a skipped animation ends at once, and only once', async () => {
  const ended = vi.fn();
  const playback = new Playback(animation, 1, ended);
  playback.stop();
  await playback.done;
  vi.runAllTimers();
  expect(ended).toHaveBeenCalledOnce();
});

test('with reduced motion only captions show, at once and standing still', () => {
  expect(stilled(animation)).toEqual({
    still: true,
    hidden: new Map(),
    actors: [
      {
        picture: 'caption',
        frames: [
          { at: 0, x: 0, y: 5 },
          { at: 700, x: 0, y: 5 },
        ],
      },
    ],
  });
});

test('with reduced motion nothing is drawn until an actor comes or goes', () => {
  const later = { ...caption, frames: caption.frames.map((frame) => ({ ...frame, at: frame.at + 200 })) };
  const playback = new Playback(stilled({ ...animation, actors: [mover, caption, later] }), 2, () => {});
  expect(playback.unchangedFor).toBe(100);
  vi.advanceTimersByTime(150);
  expect(playback.unchangedFor).toBe(200);
  expect(new Playback(animation, 1, () => {}).unchangedFor).toBe(0);
});
