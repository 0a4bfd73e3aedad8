import { expect, test } from 'vitest';
import { firstDifference, parseGame, parseRuleset, parseScenario } from '../../src/index.ts';
import { fixtureText, parseUnversioned } from './support.ts';

const { scenarios, ruleset } = parseUnversioned(fixtureText('inherited.json'));
const map = parseUnversioned(fixtureText('helltank.map.json'));

const file = (kind: string, fields: object) =>
  JSON.stringify({ format: `salvage-wars/${kind}`, version: 1, ...fields });

/** The keys of these objects are data, so a new one is a changed value. */
const keyedParts = ({ sides, map: { terrain, elevation, places } }) => [
  sides.rust.objectives,
  sides.cobalt.objectives,
  terrain,
  elevation,
  places,
];

test.each(scenarios)('a version 1 scenario that extends $id inherits the same values', (inherited) => {
  const expected = { ...inherited, map, ruleset };
  const read = parseScenario(file('scenario', { extends: inherited.id }));
  expect(read).toMatchObject({ ok: true, value: expected });
  expect(keyedParts(read.value)).toEqual(keyedParts(expected));
});

test('a version 1 ruleset that extends the standard one inherits the same values', () => {
  expect(parseRuleset(file('ruleset', { extends: 'standard' }))).toMatchObject({
    ok: true,
    value: { ...ruleset, id: 'custom-rules', name: 'Custom rules' },
  });
});

test('a version 1 scenario that extends nothing has the same named parts and defaults', () => {
  const side = { rp: 30, allowance: 20, bcpc: 'inferior', types: ['BB', 'SB'] };
  const given = { productionTurn: 2, lastTurn: null, chits: { A: 1, B: 1, C: 1, D: 1 } };
  const named = { name: 'Bare Bones', map: 'helltank', ruleset: 'standard' };
  expect(
    parseScenario(file('scenario', { ...given, ...named, sides: { rust: side, cobalt: side } })),
  ).toMatchObject({
    ok: true,
    value: {
      ...given,
      id: 'bare-bones',
      map,
      ruleset,
      sides: { rust: { ...side, startingScore: 0, scorePerRp: 0 } },
      firstSites: [],
      neutral: false,
      builtMissiles: false,
      north: null,
      first: null,
      timeWinner: null,
      position: null,
    },
  });
});

test.each(['whole.game.json', 'unfinished.game.json'])(
  '%s keeps every value, and its orders give the same dice and events today',
  (name) => {
    const read = parseGame(fixtureText(name));
    expect(read).toMatchObject({ ok: true, value: parseUnversioned(fixtureText(name)) });
    expect(firstDifference(read.value)).toBeNull();
  },
);
