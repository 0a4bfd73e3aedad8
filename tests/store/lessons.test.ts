import { afterEach, expect, test, vi } from 'vitest';
import { LESSONS } from '../../src/games/salvage-wars/content/lessons/lessons.ts';
import { progressOf, solution } from '../../src/games/salvage-wars/content/lessons/progress.ts';
import { lessonRecord, openLesson, rewindLesson, useLessons } from '../../src/store/lessons.ts';

const [lesson] = LESSONS;
const orders = solution(lesson, progressOf(lesson, []))!;
const stepOf = async (match) => progressOf(lesson, (await match.record()).value.entries).step;

async function play(given) {
  const match = openLesson(lesson);
  for (const order of given) {
    await vi.waitFor(() => expect(match.getSnapshot().own).not.toBeNull(), 20_000);
    await match.send({ type: 'orders', orders: [order] });
  }
  match.close();
}

afterEach(() => {
  useLessons.setState({}, true);
});

test('a lesson resumes where it was left, and undo steps back', async () => {
  await play(orders.slice(0, 3));
  const match = openLesson(lesson);
  expect(await stepOf(match)).toBe(3);
  await match.send({ type: 'undo' });
  expect(await stepOf(match)).toBe(2);
});

test('a finished lesson stays finished when it is restarted', async () => {
  await play(orders);
  rewindLesson(lesson, 0);
  expect([await stepOf(openLesson(lesson)), useLessons.getState()[lesson.id]?.finished]).toEqual([0, true]);
});

test.each([
  ['nonsense', 0],
  [{ given: 7 }, 0],
  [{ given: [{ order: orders[0] }, null, { order: orders[1] }] }, 1],
  [{ given: [{ order: orders[0] }, { order: { type: 'fly' } }] }, 1],
])('damaged progress %j keeps what is sound', (attempt, length) => {
  useLessons.setState({ [lesson.id]: attempt as never });
  expect(lessonRecord(lesson).entries).toHaveLength(length);
});
