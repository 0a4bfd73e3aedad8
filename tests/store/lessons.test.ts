import { afterEach, expect, test, vi } from 'vitest';
import { LESSONS } from '../../src/games/salvage-wars/content/lessons/lessons.ts';
import { SALVAGE_RULES } from '../../src/games/salvage-wars/rules/contract.ts';
import { progressAfter, solveLesson } from '../../src/match/lesson-progress.ts';
import { Course, useLessons } from '../../src/store/lessons.ts';

const [lesson] = LESSONS;
const course = new Course(SALVAGE_RULES);
const orders = solveLesson(SALVAGE_RULES, lesson, progressAfter(SALVAGE_RULES, lesson, []))!;

async function play(given) {
  const { match } = course.open(lesson);
  for (const order of given) {
    await vi.waitFor(() => expect(match.getSnapshot().own).not.toBeNull(), 20_000);
    await match.send({ type: 'orders', orders: [order] });
  }
  match.close();
}

afterEach(() => {
  vi.unstubAllGlobals();
  useLessons.setState({}, true);
});

test('a lesson resumes where it was left, and undo steps back', async () => {
  await play(orders.slice(0, 3));
  const { match, guidance } = course.open(lesson);
  expect(guidance()).toEqual({ stepsDone: 3, strayed: false, next: orders[3] });
  await match.send({ type: 'undo' });
  expect(guidance()).toEqual({ stepsDone: 2, strayed: false, next: orders[2] });
});

test('a finished lesson stays finished when it is restarted', async () => {
  await play(orders);
  course.rewind(lesson, 0);
  expect([course.stepsDone(lesson), course.isFinished(lesson)]).toEqual([0, true]);
});

test('another game’s lesson of the same id is kept apart', () => {
  course.rewind(lesson, 2);
  new Course(SALVAGE_RULES, 'other').rewind(lesson, 1);
  expect(Object.keys(useLessons.getState())).toEqual(['moving', 'other/moving']);
  expect(course.stepsDone(lesson)).toBe(2);
});

test('one tab does not erase a lesson finished in another', async () => {
  const stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  });
  const newTab = async () => {
    vi.resetModules();
    return new (await import('../../src/store/lessons.ts')).Course(SALVAGE_RULES);
  };
  const [one, other] = [await newTab(), await newTab()];
  one.rewind(lesson, lesson.steps.length);
  other.rewind(LESSONS[1], 1);
  const third = await newTab();
  expect([third.isFinished(lesson), third.stepsDone(LESSONS[1])]).toEqual([true, 1]);
});

test('the script plays the other side from its own View, and the coach waits for it', async () => {
  const { position } = lesson.scenario;
  const units = [...position.units, { side: 'cobalt', type: 'JB', hex: '1912' }];
  const move = { type: 'move', unit: 'c1', path: ['1913'] };
  const scripted = {
    ...lesson,
    scenario: { ...lesson.scenario, position: { ...position, units } },
    steps: lesson.steps.slice(-1),
    script: {
      onlyPasses: false,
      order: (view) =>
        view.viewer === 'cobalt' && view.phase === 'move' && view.units.some(({ hex }) => hex === '1912')
          ? move
          : { type: 'endPhase' },
    },
  };
  const { match, guidance } = course.open(scripted);
  while (guidance().next) await match.send({ type: 'orders', orders: [guidance().next] });
  expect(guidance()).toEqual({ stepsDone: 0, strayed: false, next: null });
  await vi.waitFor(() => expect(guidance().stepsDone).toBe(1), 20_000);
  expect((await match.record()).value.entries.map(({ order }) => order)).toContainEqual(move);
  match.close();
});

test.each([
  ['nonsense', 0],
  [{ given: 7 }, 0],
  [{ given: [{ order: orders[0] }, null, { order: orders[1] }] }, 1],
  [{ given: [{ order: orders[0] }, { order: { type: 'fly' } }] }, 1],
])('damaged progress %j keeps what is sound', async (attempt, length) => {
  useLessons.setState({ [lesson.id]: attempt as never });
  expect((await course.open(lesson).match.record()).value.entries).toHaveLength(length);
});
