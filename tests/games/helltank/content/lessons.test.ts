import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../../../src/games/helltank/content/lessons/lessons.ts';
import { HELLTANK_RULES as rules } from '../../../../src/games/helltank/rules/contract.ts';
import { cueFor } from '../../../../src/games/helltank/ui/lessons/cue.ts';
import { act, legalOrders, newGame, problemsOf, viewFor } from '../../../../src/helltank.ts';
import { progressAfter, solveLesson } from '../../../../src/match/lesson-progress.ts';

function play(lesson, orders) {
  let state = newGame(lesson.scenario, lesson.seed);
  const entries = orders.map((order) => ({ state } = act(state, order).value));
  return { ...progressAfter(rules, lesson, entries), all: entries.flatMap(({ events }) => events) };
}

const upTo = (lesson, step?) => solveLesson(rules, lesson, progressAfter(rules, lesson, []), step);

/** The shots that each lesson's texts promise. */
const STORIES = {
  firing: ['hit c1 evading', 'miss r1 cover', 'hit c2 cover'],
  watching: ['miss r2 evading', 'hit c2'],
  monster: ['hit c1', 'hit r1', 'hit c2', 'hit c3', 'hit c4 cover'],
};

describe.each(LESSONS)('$id', (lesson) => {
  test('has the shots that its texts tell of, and cover or evading turns each miss', () => {
    const { step, all } = play(lesson, upTo(lesson));
    const shots = all.filter(({ type }) => type === 'ShotResolved');
    expect([step, problemsOf(lesson.scenario)]).toEqual([lesson.steps.length, []]);
    expect(
      shots.map(({ hit, target, modifiers }) =>
        [hit ? 'hit' : 'miss', target.id, ...modifiers.map(({ cause }) => cause)].join(' '),
      ),
    ).toEqual(STORIES[lesson.id]);
    expect(shots.filter(({ roll, needs }) => roll > needs)).toEqual([]);
  });

  test('restarts at each step, and after another order has a cue or says that it has none', () => {
    const verdicts = new Set();
    for (const step of lesson.steps.keys()) {
      const before = upTo(lesson, step);
      const start = play(lesson, before);
      expect(start.step).toBe(step);
      for (const stray of legalOrders(viewFor(start.state, 'rust')).filter(
        ({ type }, n) => type !== 'move' || n % 16 === 0,
      )) {
        const progress = play(lesson, [...before, stray]);
        const [next] = solveLesson(rules, lesson, progress) ?? [];
        verdicts.add(next !== undefined);
        if (!next || rules.status(progress.state).toAct !== 'rust') continue;
        const cue = cueFor(viewFor(progress.state, 'rust'), { unit: null, armament: null }, next);
        expect(cue.hex ?? cue.controls[0]).toBeTruthy();
      }
    }
    expect(verdicts).toEqual(new Set([true, false]));
  });
});
