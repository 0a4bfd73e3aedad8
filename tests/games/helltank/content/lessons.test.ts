import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../../../src/games/helltank/content/lessons/lessons.ts';
import { HELLTANK_RULES as rules } from '../../../../src/games/helltank/rules/contract.ts';
import { cueFor } from '../../../../src/games/helltank/ui/lessons/cue.ts';
import { problemsOf } from '../../../../src/helltank.ts';
import { playLesson, strayVerdicts } from '../../../support/lessons.ts';

/** The shots that each lesson's texts promise. */
const STORIES = {
  firing: ['hit c1 evading', 'miss r1 cover', 'hit c2 cover'],
  watching: ['miss r2 evading', 'hit c2'],
  monster: ['hit c1', 'hit r1', 'hit c2', 'hit c3', 'hit c4 cover'],
};

describe.each(LESSONS)('$id', (lesson) => {
  test('has the shots that its texts tell of, and cover or evading turns each miss', () => {
    const { step, all } = playLesson(rules, lesson);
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
    const cue = (view, order) => cueFor(view, { unit: null, armament: null }, order);
    expect(strayVerdicts(rules, lesson, cue)).toEqual(new Set([true, false]));
  });
});
