import { expect } from 'vitest';
import { progressAfter, solveLesson } from '../../src/match/lesson-progress.ts';
import { LEARNER } from '../../src/match/lesson.ts';

/** The orders that complete a lesson's first steps, or all of them. Null if there are none. */
export const solution = (rules, lesson, steps?) =>
  solveLesson(rules, lesson, progressAfter(rules, lesson, []), steps);

/** The progress after some orders, with `all` their events. */
export function playLesson(rules, lesson, orders = solution(rules, lesson)) {
  const { state } = progressAfter(rules, lesson, []);
  const entries = orders.map((order) => ({ events: rules.act(state, order).value }));
  return { ...progressAfter(rules, lesson, entries), all: entries.flatMap(({ events }) => events) };
}

/** Restarts each step, and gives other orders there. It tells whether the lesson could go on, which then needs a cue. */
export function strayVerdicts(rules, lesson, cueFor) {
  const verdicts = new Set();
  for (const step of lesson.steps.keys()) {
    const before = solution(rules, lesson, step);
    const start = playLesson(rules, lesson, before);
    expect(start.step).toBe(step);
    const strays = rules
      .legalOrders(rules.viewFor(start.state, LEARNER))
      .filter(({ type }, n) => !type.startsWith('move') || n % 16 === 0);
    for (const stray of strays) {
      const progress = playLesson(rules, lesson, [...before, stray]);
      const [next] = solveLesson(rules, lesson, progress) ?? [];
      verdicts.add(next !== undefined);
      if (!next || rules.status(progress.state).toAct !== LEARNER) continue;
      const cue = cueFor(rules.viewFor(progress.state, LEARNER), next);
      expect(cue.hex ?? cue.controls[0]).toBeTruthy();
    }
  }
  return verdicts;
}
