import { expect, test } from 'vitest';
import { originOf } from '../../../../src/games/salvage-wars/content/fields.ts';
import { STANDARD_SCENARIOS } from '../../../../src/index.ts';

const scenarios = Object.values(STANDARD_SCENARIOS);
const { ruleset } = STANDARD_SCENARIOS.basic;

test('2.1 the units', () => {
  const lines = Object.entries(ruleset.units).map(
    ([type, u]) => `${type} ${u.name} ${u.strength}-${u.move}, ${u.cost} RP, ${u.movement}, ${u.attacks}`,
  );
  expect(lines).toEqual([
    'BB Big Bopper 5-2, 5 RP, ground, program',
    'JB Jack Bopper 3-3, 3 RP, ground, program',
    'RB Rocket Bopper 2-4, 2 RP, ground, program',
    'LB Light Bopper 1-5, 1 RP, amphibious, program',
    'TB Tiny Bopper 1-2, 1 RP, ground, any',
    'DB Dive Bopper 6-8, 6 RP, flying, any',
    'SB Salvage Bopper 2-2, 4 RP, ground, never',
  ]);
});

test('3 the scenarios', () => {
  const rows = scenarios.map(({ name, sides: { rust, cobalt }, neutral, productionTurn, firstSites }) => {
    expect(cobalt).toEqual(rust);
    expect(firstSites).toEqual(['1726', '2328', '1207', '1709']);
    return [name, rust.rp, rust.allowance, rust.bcpc, rust.types.includes('DB'), neutral, productionTurn];
  });
  expect(rows).toEqual([
    ['Learning', 40, 30, 'inferior', false, false, 5],
    ['Basic', 48, 36, 'inferior', true, false, 5],
    ['Intermediate', 64, 48, 'inferior', true, true, 5],
    ['Advanced', 80, 60, 'superior', true, true, 10],
  ]);
});

// The one place that pins these. Whoever retunes them changes this test, and runs `npm run rules`.
test('the reconstructed numbers that balance may retune', () => {
  const { complexes, missiles, units, score } = ruleset;
  const ratings = Object.values(complexes).map(
    (c) =>
      `strength ${c.strength}, destroyed at ${c.destroyedAt}; ${c.ratings.map((r) => `${r.damage}+: ${r.control}/${r.buildPoints}/${r.launchers}`).join(', ')}`,
  );
  expect(ratings).toEqual([
    'strength 5, destroyed at 6; 0+: 16/6/1, 2+: 12/5/1, 4+: 8/3/1',
    'strength 7, destroyed at 9; 0+: 24/9/1, 3+: 18/7/1, 6+: 12/5/1',
    'strength 5, destroyed at null; 0+: 4/3/1',
  ]);
  expect(missiles).toMatchObject({ range: 6, speed: 3, strength: { ground: 3, air: 12 } });
  expect(units.DB.limit).toBe(3);
  expect(scenarios.map(({ lastTurn }) => lastTurn)).toEqual([25, 30, 35, 50]);
  expect(score).toEqual({ damage: 3, neutral: 5 });
});

function numberPaths(value: unknown, path: string[]): string[][] {
  if (typeof value === 'number') return path.at(-1) === 'version' ? [] : [path];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => numberPaths(child, [...path, key]));
}

test.each(scenarios)('every number of $name has an origin', (scenario) => {
  const paths = numberPaths(scenario, []);
  expect(paths.length).toBeGreaterThan(100);
  expect(paths.filter((path) => !originOf(path))).toEqual([]);
});

test.each([
  ['ruleset.units.SB.strength', 'V'],
  ['ruleset.units.SB.cost', 'V'],
  ['ruleset.units.BB.strength', 'X'],
  ['ruleset.units.BB.cost', 'X'],
  ['ruleset.units.BB.wreck.grade', 'V'],
  ['ruleset.units.DB.attacks', 'R'],
  ['ruleset.movement.ruins', 'V'],
  ['ruleset.movement.woods', 'X'],
  ['ruleset.missiles.batch.bp', 'J'],
  ['ruleset.combat.columns.0.results.0', 'X'],
  ['ruleset.yield.A.0', 'V'],
  ['sides.rust.allowance', 'V'],
  ['productionTurn', 'R'],
  ['lastTurn', 'X'],
])('%s is %s', (path, origin) => expect(originOf(path.split('.'))?.origin).toBe(origin));
