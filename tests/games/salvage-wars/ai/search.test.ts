import { expect, test } from 'vitest';
import { ordersInStyle } from '../../../../src/games/salvage-wars/ai/play.ts';
import { STYLES } from '../../../../src/games/salvage-wars/ai/style.ts';
import { outlookOf } from '../../../../src/games/salvage-wars/ai/judge/outlook.ts';
import { Lineup } from '../../../../src/games/salvage-wars/ai/search/lineup.ts';
import { postMaker } from '../../../../src/games/salvage-wars/ai/search/posts.ts';
import { cellOf } from '../../../../src/games/salvage-wars/ai/travel.ts';
import type { GameState } from '../../../../src/index.ts';
import { after, position, viewOf } from './support.ts';

const style = { ...STYLES.hard, menace: 0 };
const known = { programs: { cobalt: { BB: 'JB' } }, revealed: { cobalt: ['BB'] } } as const;

/** What the search makes of Rust's units staying where they are. */
function worthOf(state: GameState) {
  const outlook = outlookOf(viewOf(state), style);
  const posts = outlook.state.units
    .filter(({ side }) => side === 'rust')
    .map((unit) =>
      postMaker(outlook, unit, () => 0)({ cell: cellOf(state, unit), path: [], worth: 0 }, null),
    );
  return new Lineup(outlook, [], posts).worth();
}

const facing = (...units: string[]) => worthOf(position([...units, 'c1 BB 2423', 'c2 BB 2423'], known));

test('an enemy fires only once, so a second unit in its reach adds no danger', () => {
  expect(facing('r1 JB 2524')).toBeLessThan(0);
  expect(facing('r1 JB 2524', 'r2 JB 2524')).toBeCloseTo(facing('r1 JB 2524'));
});

test('ruins, distance and a type that is not hunted each lessen the danger', () => {
  expect(facing('r1 JB 2325')).toBeGreaterThan(facing('r1 JB 2524'));
  expect([facing('r1 JB 2229'), facing('r1 RB 2524')]).toEqual([0, 0]);
});

test('a scrapyard is worth holding once, and less under threat', () => {
  const holding = (...units: string[]) =>
    worthOf(position(units, known, { scrapyards: { hexes: ['2325'], rp: 1 } }));
  expect(holding('r1 JB 2325')).toBeGreaterThan(0);
  expect(holding('r1 JB 2325', 'r2 JB 2325')).toBeCloseTo(holding('r1 JB 2325'));
  expect(holding('r1 JB 2325', 'c1 BB 2423', 'c2 BB 2423') - facing('r1 JB 2325')).toBeLessThan(
    holding('r1 JB 2325'),
  );
});

test('a search that is cut short still gives a whole move', () => {
  const start = position([
    'r1 JB 2524',
    'r2 JB 2524',
    'r3 RB 2325',
    'r4 DB 2029',
    'c1 JB 2322',
    'c2 BB 2423',
  ]);
  for (const effort of [1, 500, 5000])
    expect(after(start, ordersInStyle(viewOf(start), { ...style, effort }, 1)).phase).toBe('attack');
});
