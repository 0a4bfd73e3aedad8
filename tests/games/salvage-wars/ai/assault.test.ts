import { expect, test } from 'vitest';
import {
  assaultBy,
  attackOf,
  leanAssault,
  movesOf,
  volunteerFinder,
} from '../../../../src/games/salvage-wars/ai/standing/assault.ts';
import { attackOdds, type GameState } from '../../../../src/index.ts';
import { after, position } from './support.ts';

const volunteersFor = (state: GameState, target) =>
  volunteerFinder(state, () => true)(
    state.units.filter(({ side }) => side === 'rust'),
    target,
  );

test('the moves of a plan are accepted, and give the odds that it promised, against every enemy', () => {
  const ours = [
    'r1 BB 2324',
    'r2 BB 2324',
    'r3 JB 2425',
    'r4 JB 2425',
    'r5 RB 2226',
    'r6 TB 2223',
    'r7 DB 2028',
  ];
  const programs = { rust: { BB: 'BB', JB: 'BB', RB: 'BB' } } as const;
  const state = position([...ours, 'c1 BB 2222', 'c2 BB 2423', 'c3 BB 2124'], { programs });
  for (const target of state.units.filter(({ side }) => side === 'cobalt')) {
    const volunteers = volunteersFor(state, target);
    const [whole, lean] = [assaultBy(state, target, volunteers), leanAssault(state, target, volunteers)];
    expect(whole.posts.length).toBeGreaterThan(3);
    expect(lean.column).toBeGreaterThanOrEqual(whole.column);
    for (const plan of [whole, lean]) {
      const odds = attackOdds(after(state, movesOf(plan)), attackOf(plan).attackers, target.id);
      expect(odds).toMatchObject({ value: { attack: plan.attack, column: plan.column } });
    }
  }
});

test('a unit moves into ruins to double its strength, and a DB is not spent for nothing', () => {
  const state = position(['r1 JB 2324', 'r2 DB 2028', 'c1 TB 2425']);
  const target = state.units[2];
  const { posts } = leanAssault(state, target, volunteersFor(state, target));
  expect(posts.map(({ unit, strength }) => [unit.id, strength])).toEqual([['r1', 6]]);
});
