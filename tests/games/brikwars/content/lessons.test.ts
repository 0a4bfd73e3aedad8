import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../../../src/games/brikwars/content/lessons/lessons.ts';
import { problemsOf } from '../../../../src/games/brikwars/files/problems/problems.ts';
import { BRIKWARS_RULES as rules } from '../../../../src/games/brikwars/rules/contract.ts';
import { cueFor } from '../../../../src/games/brikwars/ui/lessons/cue.ts';
import { playLesson, solution, strayVerdicts } from '../../../support/lessons.ts';

const MOST_SEEDS = 10_000;

/** Its own seed if that still tells its story, or else the first that does. */
function workingSeed(lesson) {
  const seeds = [lesson.seed, ...Array(MOST_SEEDS).keys()];
  return seeds.find((seed) => solution(rules, { ...lesson, seed }));
}

/** What each lesson's texts promise, beyond what its steps check. */
const STORIES = {
  troopers: ['c1 killed', 'c2 killed'],
  robots: ['r2 line 1', 'r2 line 2', 'c1 line 3', 'r2 line 1', 'c1 exploded'],
};

describe.each(LESSONS)('$id', (lesson) => {
  test('has a seed whose dice tell its story', () => {
    expect(lesson.seed).toBe(workingSeed(lesson));
    const { all, state } = playLesson(rules, lesson);
    const errors = problemsOf(lesson.scenario).filter(({ severity }) => severity === 'error');
    const story = all.flatMap(({ type, model, cause, line }) =>
      type === 'Destroyed' ? `${model} ${cause}` : type === 'Obeyed' ? `${model} line ${line + 1}` : [],
    );
    expect([story, state.outcome.winner, errors]).toEqual([STORIES[lesson.id], 'rust', []]);
  });

  test('restarts at each step, and after another order has a cue or says that it has none', () => {
    const cue = (view, order) => cueFor(view, { model: null, alone: false, tactic: null }, order);
    expect(strayVerdicts(rules, lesson, cue)).toEqual(new Set([true, false]));
  });
});
