import { expect, test } from 'vitest';
import { STANDARD_SCENARIOS } from '../../../../src/games/helltank/content/scenarios.ts';
import { STANDARD_RULESET } from '../../../../src/games/helltank/content/standard-ruleset.ts';
import { FORMATS, RULESET_TYPE } from '../../../../src/games/helltank/files/formats.ts';
import { HELLTANK_MAP } from '../../../../src/hex/helltank-map.ts';
import examples from '../data/examples.json' with { type: 'json' };
import { contentsOf, read, scenarioFile } from './support.ts';

test.each(Object.values(STANDARD_SCENARIOS))(
  '$name is written and read back, with no problem in any of its periods',
  async (scenario) => {
    expect(await contentsOf(FORMATS.scenario.write(scenario))).toEqual(scenario);
    for (const period of scenario.periods)
      expect(FORMATS.scenario.problems({ ...scenario, period })).toEqual([]);
  },
);

test.each(examples.examples)('$scenario.name loads as it is', async ({ scenario }) => {
  const loaded = await contentsOf(scenario);
  expect(loaded).toMatchObject({ ...scenario, lastTurn: null });
  expect(loaded.map).toBe(HELLTANK_MAP);
  expect(loaded.ruleset).toBe(STANDARD_RULESET);
  expect(FORMATS.scenario.problems(loaded)).toEqual([]);
});

test('a scenario changes only what it gives of the one that it extends', async () => {
  const { blockbuster } = STANDARD_SCENARIOS;
  const scenario = await contentsOf(
    scenarioFile({
      Extends: 'Blockbuster',
      period: 'f',
      victory: { kind: 'points' },
      sides: { rust: { most: { cruiser: null }, groups: [{ budget: '50' }] } },
      ruleset: { units: { raider: { sma: 5 } } },
    }),
  );
  expect(scenario).toMatchObject({
    period: 'F',
    lastTurn: 20,
    ruleset: { units: { raider: { sma: 5, ema: 6 } } },
  });
  expect(scenario.victory).toEqual({ kind: 'points' });
  expect(scenario.sides).toEqual({
    cobalt: blockbuster.sides.cobalt,
    rust: {
      ...blockbuster.sides.rust,
      most: { helltank: 0 },
      groups: [{ ...blockbuster.sides.rust.groups[0], budget: 50 }],
    },
  });
});

test('a ruleset is a file of its own, whole or as changes', async () => {
  expect(await contentsOf(RULESET_TYPE.write(STANDARD_RULESET))).toBe(STANDARD_RULESET);
  const changes = {
    format: 'helltank/ruleset',
    version: 1,
    extends: 'standard',
    combat: { flak: { tank: null } },
  };
  expect((await contentsOf(changes)).combat.flak).toEqual({ ...STANDARD_RULESET.combat.flak, tank: null });
});

const tank = { side: 'rust', type: 'tank', hex: '1420' };
const placed = (units, more = {}) => ({ period: 'G', position: { units, ...more } });
const rust = (setup, more = {}) => ({ extends: 'blockbuster', sides: { rust: setup }, ...more });
const rules = (ruleset) => ({ extends: 'blockbuster', ruleset });
const mine = { side: 'rust', round: 'emf', hex: '1420' };

test.each([
  [{ position: { units: [tank] } }, /has no "period"/],
  [{ period: 'A' }, /Rust has no force/],
  [
    { extends: 'suicide-run', period: 'A' },
    /Cobalt cannot buy what it must. There are no Helltanks in Period A/,
  ],
  [{ extends: 'blockbuster', victory: { place: 'Moon' } }, /no place called “Moon”/],
  [{ extends: 'blockbuster', lastTurn: 1e9 }, /last turn must be a whole number from 1 to 999/],
  [{ extends: 'delaying-action', map: { rows: [['0101', '0909']] } }, /no hex northeast of the canal/],
  [rust({ groups: [{ budget: 2 }] }), /Rust can buy no unit/],
  [rust({ groups: [{ budget: 9, turn: 2 }] }), /needs an edge/],
  [rust({ groups: Array(7).fill({ budget: 9 }) }), /7 groups for Rust; the limit is 6/],
  [
    rust(
      { groups: [{ budget: 9, turn: 1, edges: ['west'] }] },
      { lastTurn: null, ruleset: { terrain: { H: { clear: 20, town: 20, canal: 20 } } } },
    ),
    /might never end/,
  ],
  [rules({ units: { tank: { weapons: [] } } }), /needs at least one kind of weapon/],
  [rules({ units: { tank: { mounts: 1e6 } } }), /number of the Tank’s weapons must be/],
  [rules({ helltank: { hits: [] } }), /at least one row/],
  [rules({ depot: { damage: [1] } }), /each of the 6 rolls/],
  [placed([]), /has no unit/],
  [placed([{ ...tank, hex: '9999' }]), /off the map/],
  [placed([tank, tank].map((unit) => ({ ...unit, id: 'a' }))), /Two units have the id “a”/],
  [placed([{ ...tank, weapons: ['laser'] }]), /cannot mount a Laser/],
  [placed([{ ...tank, damage: 3 }]), /Only a Helltank/],
  [placed(Array(91).fill(tank)), /91 Rust units; the limit is 90/],
  [placed([tank], { mines: [mine, mine] }), /only one mine in 1420/],
  [
    placed([], { reserves: [{ side: 'rust', type: 'tank', turn: 1e9, edge: 'west' }] }),
    /reserve 1 enters must be/,
  ],
])('refusal %#: $1', async (fields, message) => {
  expect((await read(scenarioFile(fields))).error?.message).toMatch(message);
});
