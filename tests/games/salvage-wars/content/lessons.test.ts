import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../../../src/games/salvage-wars/content/lessons/lessons.ts';
import { SALVAGE_RULES } from '../../../../src/games/salvage-wars/rules/contract.ts';
import { cueFor } from '../../../../src/games/salvage-wars/ui/lessons/cue.ts';
import { act, legalOrders, newGame, viewFor, type Order } from '../../../../src/index.ts';
import { progressAfter, solveLesson } from '../../../../src/match/lesson-progress.ts';
import { lineOf } from '../rules/lines.ts';

type Lesson = (typeof LESSONS)[number];

function play(lesson: Lesson, orders: readonly Order[]) {
  let state = newGame(lesson.scenario, lesson.seed);
  const entries = orders.map((order) => {
    const result = act(state, order);
    if (!result.ok) throw new Error(result.error.message);
    state = result.value.state;
    return result.value;
  });
  return {
    ...progressAfter(SALVAGE_RULES, lesson, entries),
    lines: entries.flatMap(({ events }) => events.map(lineOf)),
  };
}

const upTo = (lesson: Lesson, step?: number) =>
  solveLesson(SALVAGE_RULES, lesson, progressAfter(SALVAGE_RULES, lesson, []), step)!;

/** What each lesson's texts say will happen. */
const STORIES: Record<string, RegExp[]> = {
  moving: [
    /r1 moves to 1919, 2 MP$/,
    /r1 moves to 1819, 4 MP/,
    /r2 moves to 1920, 2 MP, and halts/,
    /r3 moves to 1922, 2 MP, and halts/,
    /r4 moves to 1621, 1 MP, and halts/,
    /r5 moves to 1619, 4 MP/,
    /turn 2 for rust/,
  ],
  salvage: [
    /picks up chit A/,
    /site A rolls 4: B/,
    /tows wreck BB/,
    /puts chit A in the bay/,
    /puts wreck BB in the bay/,
  ],
  factory: [
    /wreck BB rolls 2 for 4 RP/,
    /opens JB/,
    /turn 11 for rust/,
    /JB is built/,
    /opens chit A/,
    /r2 moves to 2027/,
  ],
  combat: [/sets JB on RB/, /missile on c2.*DR/, /c2 retreats/, /shows JB on RB/, /r1 r2 on c1, 6 to 2.*DE/],
  storming: [
    /r1 r2 r3 on cobalt-bcpc.*DR/,
    /r3 is spent/,
    /^r1 r2 on cobalt-bcpc.*DE/,
    /rust wins: destroyed/,
  ],
};

describe.each(LESSONS)('$id', (lesson) => {
  test('plays through as its texts tell it', () => {
    const { step, lines } = play(lesson, upTo(lesson));
    expect(step).toBe(lesson.steps.length);
    expect(lines.join('\n')).toMatch(
      new RegExp(STORIES[lesson.id].map(({ source }) => source).join('[^]*'), 'm'),
    );
  });

  test('can be restarted at any step, and no step is done before it is asked for', () => {
    expect(lesson.steps.map((_, step) => play(lesson, upTo(lesson, step)).step)).toEqual([
      ...lesson.steps.keys(),
    ]);
  });

  test('after any other order, either still leads to its end with a cue, or says that it cannot', () => {
    const verdicts = new Set<boolean>();
    for (const step of lesson.steps.keys()) {
      const before = upTo(lesson, step);
      const others = legalOrders(viewFor(play(lesson, before).state, 'rust'));
      for (const stray of others.filter(({ type }, n) => type !== 'move' || n % 16 === 0)) {
        const progress = play(lesson, [...before, stray]);
        const rest = solveLesson(SALVAGE_RULES, lesson, progress);
        verdicts.add(rest !== null);
        if (!rest?.length) continue;
        expect(play(lesson, [...before, stray, ...rest]).step).toBe(lesson.steps.length);
        const cue = cueFor(viewFor(progress.state, 'rust'), { units: [], target: null }, rest[0]);
        expect(cue.hex ?? cue.controls?.[0]).toBeTruthy();
      }
    }
    expect(verdicts).toEqual(new Set([true, false]));
  });
});

test('a stray that spoils a later step shows at once, and a harmless one does not', () => {
  const [moving] = LESSONS;
  const after = (unit: string, hex: string) =>
    solveLesson(SALVAGE_RULES, moving, play(moving, [{ type: 'move', unit, path: [hex] }]));
  expect(after('r2', '2224')).toBeNull();
  expect(after('r2', '2122')).not.toBeNull();
});
