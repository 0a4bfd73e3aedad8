import { expect, test } from 'vitest';
import { amount, code, optional, union } from '../../src/core/shape.ts';
import { SIDES } from '../../src/core/sides.ts';
import { readNotesValue, readScenarioValue, readValue } from '../../src/files/read-value.ts';
import { struct } from '../../src/files/schema.ts';
import { schemaOf } from '../../src/files/shape-schema.ts';
import { number, text } from '../../src/files/values.ts';
import { heading } from '../../src/files/versions.ts';
import { GAMES } from '../../src/games/index.ts';
import { LIMITS, STANDARD_SCENARIOS } from '../../src/index.ts';
import { readAnyFile, writeAnyFile } from '../../src/match/read-file.ts';
import { HOTSEAT, startRecord } from '../../src/match/record.ts';
import { errorOf, fixture, valueOf } from '../games/salvage-wars/files/support.ts';

/** Take stones from a heap. Version 2 renamed a scenario's `pile` to `heap`. */
const renamed = ({ pile, ...rest }) => ({ ...rest, heap: pile, version: 2 });
const step = (data, kind) =>
  kind === 'scenario'
    ? renamed(data)
    : { ...data, version: 2, ...(kind === 'game' && { scenario: renamed(data.scenario) }) };
const family = { id: 'nim', migrations: [step] };
const typeOf = (kind, fields) => ({
  read: struct({ ...heading(family, kind), name: text, ...fields }),
  problems: ({ heap }) =>
    heap < 1 ? [{ severity: 'error', message: 'No stones.', path: ['heap'], hexes: [] }] : [],
  write: JSON.stringify,
  describe: () => [],
});
const nim = {
  ...family,
  opponents: [],
  rules: {
    initialState: (scenario) => ({ scenario, heap: scenario.heap }),
    apply(state, { stones }) {
      if (stones === 0) throw new Error('No stone was taken.');
      state.heap -= stones;
    },
    status: ({ heap }) => ({ phase: 'taking', toAct: heap === 0 ? null : 'rust' }),
    viewFor: (state) => state,
    legalOrders: ({ heap }) => [...(heap > 0 ? [{ type: 'take', stones: 1 }] : []), { type: 'concede' }],
    bareOrder: (order) => order,
  },
  formats: async () => ({
    scenario: typeOf('scenario', { heap: number }),
    otherKinds: { army: typeOf('army', {}) },
    scenarioFaults: () => [],
    order: schemaOf(union('type', { take: { stones: amount }, concede: { side: optional(code(SIDES)) } })),
    event: schemaOf(union('type', { Took: { stones: amount } })),
    notes: struct({}),
  }),
};
const catalog = { ...GAMES, nim: async () => nim };
const read = (data, options?) => readAnyFile(catalog, JSON.stringify(data), options);

const scenario = { format: 'nim/scenario', version: 1, name: 'Three', pile: 3 };
const gameOf = (...takes) => ({
  format: 'nim/game',
  version: 1,
  name: 'A game',
  ...HOTSEAT,
  seed: 1,
  scenario,
  opening: [],
  entries: takes.map((stones) => ({ order: { type: 'take', stones }, events: [{ type: 'Took', stones }] })),
});

test('the prefix of its format chooses a file’s game, and a map loads no other', async () => {
  expect(valueOf(await read({ format: 'NIM/Army', version: 2, name: 'Mine' }))).toMatchObject({
    game: nim,
    kind: 'army',
  });
  const lazy = { ...GAMES, nim: () => Promise.reject(new Error('loaded')) };
  expect(valueOf(await readAnyFile(lazy, fixture('helltank.map'))).kind).toBe('map');
  expect(errorOf(await read({ format: 'nim/ruleset', version: 1 })).message).toContain('"nim/army"');
  expect(errorOf(await read({ format: 'constructor/game', version: 1 })).code).toBe('not-ours');
  expect(errorOf(await read({ format: 'nim/army', version: 1 }, { kind: 'game' })).message).toContain(
    'an army, not a game',
  );
});

test('a file is migrated however it spells its version, and a later one is refused', async () => {
  const { version, ...rest } = scenario;
  const today = { format: 'nim/scenario', version: 2, name: 'Three', heap: 3 };
  expect(valueOf(await read({ ...rest, Version: String(version) })).value).toEqual(today);
  expect(valueOf(await read({ ...gameOf(), version: 2 })).value.scenario).toEqual(today);
  expect(errorOf(await read({ ...today, version: 3 })).message).toMatch(/version 3.*up to 2/);
});

test('an error keeps out a scenario, and not a draft', async () => {
  expect(errorOf(await read({ ...scenario, pile: 0 })).code).toBe('unplayable');
  expect((await read({ ...scenario, pile: 0 }, { draft: true })).ok).toBe(true);
});

test.each([[[1]], [[1, 2]]])('a game of the takes %j is written and read back', async (takes) => {
  const { value } = valueOf(await read(gameOf(...takes)));
  expect(valueOf(await readAnyFile(catalog, await writeAnyFile(catalog, value))).value).toEqual(value);
});

test('a game is damaged if an event does not apply, or if play cannot go on', async () => {
  expect(errorOf(await read(gameOf(1, 0)))).toMatchObject({
    code: 'damaged-game',
    path: ['entries', 1, 'events', 0],
  });
  expect(errorOf(await read(gameOf(2, 2))).message).toContain('cannot go on from the taking phase');
});

test('values that come in a message are held to what a file may hold', async () => {
  const game = await GAMES['salvage-wars']();
  const formats = await game.formats();
  const { basic } = STANDARD_SCENARIOS;
  const order = (value) => readValue((data) => formats.order(data), value);
  const notes = (orders) => readNotesValue(formats, basic, { orders, queues: {} });
  expect(valueOf(order({ type: 'concede', side: 'cobalt' }))).toEqual({ type: 'concede', side: 'cobalt' });
  expect(errorOf(order({ type: 'move', unit: 'r1', path: ['x'] })).message).toMatch(/^At path\[0\]: /);
  expect(errorOf(order({ type: 'move', unit: 'r1', path: Array(LIMITS.list + 1) })).code).toBe('over-limit');
  expect(errorOf(notes({ r1: { kind: 'goTo', hex: '0101' } })).path).toEqual(['orders', 'r1', 'hex']);
  expect(errorOf(notes(JSON.parse('{"__proto__": {"kind": "hunt"}}'))).code).toBe('unknown-key');
  expect(valueOf(readScenarioValue(game, formats, structuredClone(basic)))).toEqual(basic);
  expect(errorOf(readScenarioValue(game, formats, { ...basic, lastTurn: 0 })).code).toBe('unplayable');
});

test.each(Object.keys(GAMES))(
  'every scenario of %s, and a new game of it, is read back as written',
  async (id) => {
    const game = await GAMES[id]();
    for (const each of (await game.simulator()).scenarios)
      for (const value of [each, startRecord(game.rules, each, 1, { name: 'A game', ...HOTSEAT })])
        expect(valueOf(await readAnyFile(GAMES, await writeAnyFile(GAMES, value))).value).toEqual(value);
  },
);
