import { afterEach, expect, test } from 'vitest';
import { LESSONS } from '../../src/games/salvage-wars/content/lessons/lessons.ts';
import { progressOf, solution } from '../../src/games/salvage-wars/content/lessons/progress.ts';
import { currentGame } from '../../src/store/game/game.ts';
import { giveOrders, undo } from '../../src/store/game/orders.ts';
import { closeGame } from '../../src/store/game/session.ts';
import { lessonRecord, openLesson, restartLesson, useLessons } from '../../src/store/lessons.ts';

const [lesson] = LESSONS;
const orders = solution(lesson, progressOf(lesson, []))!;
const stepOnScreen = () => progressOf(lesson, currentGame()!.record.entries).step;

afterEach(async () => {
  await closeGame();
  useLessons.setState({}, true);
});

test('a lesson resumes where it was left, and undo steps back', async () => {
  await openLesson(lesson);
  for (const order of orders.slice(0, 3)) await giveOrders([order]);
  await closeGame();
  await openLesson(lesson);
  expect(stepOnScreen()).toBe(3);
  await undo();
  expect(stepOnScreen()).toBe(2);
});

test('a finished lesson stays finished when it is restarted', async () => {
  await openLesson(lesson);
  await giveOrders(orders);
  await restartLesson(lesson, 0);
  expect([stepOnScreen(), useLessons.getState()[lesson.id]?.finished]).toEqual([0, true]);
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
