import { expect, test } from 'vitest';
import { STANDARD_SCENARIOS } from '../../../../src/games/salvage-wars/content/scenarios.ts';
import { withParts } from '../../../../src/games/salvage-wars/files/with-parts.ts';
import { HELLTANK_MAP } from '../../../../src/hex/helltank-map.ts';

const { basic } = STANDARD_SCENARIOS;

test('first sites follow their place names onto another map, in any letter case', () => {
  const map = { ...HELLTANK_MAP, places: { plant: ['2025'], Manor: ['1011', '0808'] } };
  expect(basic.firstSites).toEqual(['1726', '2328', '1207', '1709']);
  expect(withParts(basic, { map }).firstSites).toEqual(['2025', '2328', '1207', '0808']);
});

test('first sites and objectives with no home on the new map are dropped', () => {
  const rust = { ...basic.sides.rust, objectives: { '1726': 3, '1505': 2 } };
  const map = {
    ...HELLTANK_MAP,
    rows: HELLTANK_MAP.rows.slice(0, 8),
    terrain: { woods: [], town: ['1709'], canal: [] },
  };
  const moved = withParts({ ...basic, sides: { ...basic.sides, rust } }, { map });
  expect(moved.firstSites).toEqual(['1709']);
  expect(moved.sides.rust.objectives).toEqual({ '1505': 2 });
});

test('a ruleset changes nothing else, and the same parts give the same scenario', () => {
  const ruleset = { ...basic.ruleset, stacking: 3 };
  expect(withParts(basic, { ruleset })).toEqual({ ...basic, ruleset });
  expect(withParts(basic, { map: basic.map, ruleset: basic.ruleset })).toBe(basic);
});
