import { expect, test } from 'vitest';
import { checkAttacker } from '../../../../src/games/salvage-wars/rules/combat/attack.ts';
import { threatenedHexes } from '../../../../src/games/salvage-wars/rules/combat/threat.ts';
import { checkEnter, checkStop } from '../../../../src/games/salvage-wars/rules/movement/stacking.ts';
import { gridOf } from '../../../../src/hex/grid.ts';
import { distance, reachable, STANDARD_SCENARIOS, type GameState } from '../../../../src/index.ts';
import { position } from '../ai/support.ts';

const { cells } = gridOf(STANDARD_SCENARIOS.basic.map);
const cliffTops = cells.filter(({ links }) => links.some(({ cliff }) => cliff)).map(({ hex }) => hex);
const woods = cells.filter(({ terrain }) => terrain === 'woods').map(({ hex }) => hex);

/** Puts r1 in every hex of the map, and asks the rules whether c1 could move and attack it there. */
function byTrial(state: GameState) {
  const [prey, hunter] = ['r1', 'c1'].map((id) => state.units.find((unit) => unit.id === id)!);
  const beside: string[] = [];
  const attacked: string[] = [];
  for (const { hex } of cells) {
    if (checkEnter(state, prey, hex) || checkStop(state, prey, hex)) continue;
    const target = { ...prey, hex };
    const tried = { ...state, units: [target, hunter] };
    const stops = [hunter, ...reachable(tried, 'c1')].filter((stop) => distance(stop.hex, hex) <= 1);
    if (stops.length > 0) beside.push(hex);
    if (stops.some((stop) => !checkAttacker(tried, { ...hunter, hex: stop.hex }, target))) attacked.push(hex);
  }
  return { beside, attacked, threatened: threatenedHexes(state, hunter, prey) };
}

test.each([
  ['BB', 'JB', cliffTops.filter((_, n) => n % 3 === 0), true],
  ['BB', 'DB', cliffTops.slice(0, 2), false],
  ['DB', 'JB', woods.slice(0, 1), true],
  ['DB', 'DB', woods.slice(0, 1), false],
] as const)(
  'a %s threatens a %s exactly where the rules let it attack',
  (hunter, prey, hexes, isSheltered) => {
    let sheltered = 0;
    for (const hex of hexes) {
      const state = position([`r1 ${prey} 2028`, `c1 ${hunter} ${hex}`], {
        programs: { cobalt: { BB: prey } },
      });
      const { beside, attacked, threatened } = byTrial(state);
      expect([...threatened].sort()).toEqual(attacked.sort());
      sheltered += beside.length - attacked.length;
    }
    expect(sheltered > 0).toBe(isSheltered);
  },
);

test('an SB and a spent DB threaten nothing, unless the DB is inside to rearm', () => {
  const spent = (id: string, hex: string) => ({ id, side: 'cobalt', type: 'DB', hex, spent: true }) as const;
  const state = position(['r1 JB 2028', 'c1 SB 2220'], { units: [spent('c2', '2220'), spent('c3', '1911')] });
  const [prey, ...hunters] = state.units;
  expect(hunters.map((unit) => threatenedHexes(state, unit, prey).size > 0)).toEqual([false, false, true]);
});

test('the steps to a destination add up to its MPs, and only the last can be free', () => {
  const state = position(['r1 BB 2324', 'r2 LB 2220', 'r3 TB 2028']);
  const all = state.units.flatMap(({ id }) => reachable(state, id));
  for (const { path, costs, mp, halted } of all) {
    expect(costs).toHaveLength(path.length);
    expect(costs.slice(0, -1)).not.toContain(null);
    if (costs.at(-1) === null) expect(halted).toBe(true);
    else expect(costs.reduce((total, cost) => total! + cost!, 0)).toBe(mp);
  }
  expect(all.some(({ costs }) => costs.includes(null))).toBe(true);
});
