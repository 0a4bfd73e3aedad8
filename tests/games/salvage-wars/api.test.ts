import { expect, test } from 'vitest';
import { HOTSEAT } from '../../../src/match/record.ts';
import { SALVAGE_RULES } from '../../../src/games/salvage-wars/rules/contract.ts';
import * as wars from '../../../src/index.ts';
import { BRIDGE_FIGHT, fixture, valueOf } from './files/support.ts';

const { basic } = wars.STANDARD_SCENARIOS;
const details = { ...HOTSEAT, name: 'A game' };
const players = { rust: 'easy', cobalt: 'easy' };
const state = wars.newGame(valueOf(wars.parseScenario(fixture('mid-game.scenario'))), 1);
const view = wars.viewFor(state, state.side);
const plain = (value) => JSON.parse(JSON.stringify(value));

/** Changes all that can be changed, at every depth. */
function wreck(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    wreck(value[key]);
    if (!Object.isFrozen(value)) value[key] = 'wrecked';
  }
}

/** Hangs an extra key on every object. */
const padded = (value) =>
  Array.isArray(value)
    ? value.map(padded)
    : typeof value === 'object'
      ? {
          ...Object.fromEntries(Object.entries(value).map(([key, field]) => [key, padded(field)])),
          constructor: 1,
          why: 'x',
        }
      : value;

test('act refuses a View, and says what to use', () => {
  expect(wars.act(view, { type: 'concede' })).toMatchObject({
    error: { code: 'bad-state', message: expect.stringContaining('imagine') },
  });
  expect(wars.act(wars.imagine(view, {}, 1), { type: 'concede' }).ok).toBe(true);
});

test.each([
  [() => wars.imagine(view, {}), /seed must be a whole number, not undefined/],
  [() => wars.imagine(view, 7), /guesses/],
  [() => wars.imagine(view, { programs: { rust: { BB: 'XB' } } }, 1), /programs.rust.BB/],
  [() => wars.nextOrders(view, 'easy'), /seed/],
  [() => wars.nextOrders(state, 'easy', 1), /viewFor/],
  [() => wars.hintFor(state), /viewFor/],
  [() => wars.newGame(basic), /seed/],
  [() => wars.newGame('basic', 1), /not a scenario.*"basic"/],
  [() => wars.newGame({ ...basic, lastTurn: 'soon' }, 1), /lastTurn.*"soon"/],
  [() => wars.act(wars.act(state, { type: 'concede' }), { type: 'endPhase' }), /its "value"/],
  [() => wars.activeSide(undefined), /state or a View/],
  [() => wars.legalOrders(basic), /state or a View/],
  [() => wars.checkOrder(null, { type: 'endPhase' }), /state or a View/],
  [() => wars.viewFor(state, 'Rust'), /viewer must be "rust", /],
  [() => wars.eventsFor([], undefined), /viewer/],
  [() => wars.eventsFor({}, 'all'), /must be a list/],
  [() => wars.applyEvent(view, { type: 'Reseeded', seed: 1 }), /View/],
  [() => wars.applyEvent(plain(state), { type: 'endPhase' }), /should be an event/],
  [() => wars.scoreOf(view, 'red'), /side must be/],
  [() => wars.reachable(view, view.units[0]), /by its id/],
  [() => wars.attackOdds(view, 'r1', 'c1'), /must be a list/],
  [() => wars.distance('0412', undefined), /hex is a number/],
  [() => wars.newRecord(basic, 1), /"screen"/],
  [() => wars.newRecord(basic, 1, { ...details, name: undefined }), /"name"/],
  [
    () => wars.newRecord(basic, 1, { ...details, players: { rust: { name: 'Me', control: 'bot' } } }),
    /rust.control/,
  ],
  [() => wars.historyOf(state), /record/],
  [() => wars.historyOf(wars.newRecord(basic, 1, details)).at(), /whole number/],
  [() => wars.firstDifference(wars.parseGame('')), /its "value"/],
  [() => wars.writeGame(state), /record/],
  [() => wars.writeScenario(basic.map), /"salvage-wars\/map"/],
  [() => wars.writeMap(undefined), /"format"/],
  [() => wars.writeRuleset(basic), /"format"/],
  [() => wars.playGame(basic, ['easy', 'easy'], 1), /player for "rust"/],
  [() => wars.recordGame(basic, players, 1, { north: 'up' }), /"north"/],
  [() => wars.playSeriesGame({ scenario: basic, players, seed: 1 }), /game’s number/],
  [() => wars.tallyOf({ result: {}, record: {} }), /not a game’s result/],
  [() => wars.mergeTallies(wars.EMPTY_TALLY, { winner: 'rust' }), /not a tally/],
  [() => wars.summarize({ games: 1 }), /not a tally/],
])('a mistaken call names its cause (%#)', (call, cause) => expect(call).toThrow(cause));

test('a hex may be given as people type it', () => {
  expect(wars.distance('412', 513)).toBe(1);
});

test('the constants cannot be changed', () => {
  const constants = [wars.STANDARD_SCENARIOS, wars.LIMITS, wars.PLAYER_NAMES, wars.EMPTY_TALLY];
  const before = plain(constants);
  constants.forEach(wreck);
  expect(constants).toEqual(before);
});

test('a bot may pad its orders and wreck all that it is given, and its game plays and opens the same', () => {
  const scenario = { ...basic, builtMissiles: true, productionTurn: 1, lastTurn: 3 };
  const { record } = wars.recordGame(scenario, players, 3);
  expect(record.entries.map(({ order }) => order.type)).toEqual(
    expect.arrayContaining(['purchase', 'openJob', 'move']),
  );
  const history = wars.historyOf(record);
  const mine = plain(scenario);
  let game = wars.newGame(mine, 3);
  wreck(mine);
  const entries = record.entries.map(({ order }, n) => {
    const given = padded(order);
    const { state: next, events } = valueOf(wars.act(game, given));
    const entry = plain({ order: given, events });
    const seen = wars.viewFor(next, 'all');
    const asked = n % 10 === 0 ? [wars.imagine(seen, {}, 1), wars.legalOrders(next), history.at(n)] : [];
    wreck([given, wars.eventsFor(events, 'all'), events, seen, asked]);
    game = next;
    return entry;
  });
  expect(game).toEqual(wars.historyOf(plain(record)).at(entries.length).state);
  expect(game).toEqual(history.at(entries.length).state);
  expect(valueOf(wars.parseGame(wars.writeGame({ ...record, entries })))).toEqual(record);
});

test('a recorded order is a copy, and clean at every depth', () => {
  const job = { kind: 'missiles', missiles: { ground: 4, air: 2 } };
  const order = { type: 'openJob', complex: 'neutral', job, bp: 1 };
  expect(SALVAGE_RULES.bareOrder(padded(order))).toStrictEqual(order);
  expect(SALVAGE_RULES.bareOrder(order).job.missiles).not.toBe(job.missiles);
});

test.each([
  [wars.problemsOf, { ...basic, lastTurn: 'soon' }, ['lastTurn']],
  [wars.problemsOf, { ...basic, lastTurns: 9 }, ['lastTurns']],
  [wars.problemsOf, { ...basic, sides: { rust: basic.sides.rust } }, ['sides', 'cobalt', 'rp']],
  [wars.problemsOf, null, []],
  [wars.mapProblems, { ...basic.map, roads: 'none' }, ['roads']],
  [wars.mapProblems, { ...basic, version: 1 }, ['briefing']],
  [wars.rulesetProblems, { ...basic.ruleset, stacking: NaN }, ['stacking']],
  [wars.rulesetProblems, undefined, []],
])('what is ill-typed is an error with its path (%#)', (problems, value, path) => {
  expect(problems(value)).toMatchObject([{ severity: 'error', path }]);
});

test('a file’s raw JSON is checked and played as the file would be', () => {
  const [raw, read] = [JSON.parse(BRIDGE_FIGHT), valueOf(wars.parseScenario(BRIDGE_FIGHT))];
  expect(wars.problemsOf(raw)).toEqual(wars.problemsOf(read));
  expect(wars.problemsOf({ ...raw, lastTurn: 0 })[0]).toMatchObject({
    severity: 'error',
    path: ['lastTurn'],
  });
  expect(wars.newGame(raw, 1)).toEqual(wars.newGame(read, 1));
  const text = fixture('unfinished.game');
  expect(wars.historyOf(JSON.parse(text)).at(24)).toEqual(
    wars.historyOf(valueOf(wars.parseGame(text))).at(24),
  );
});

test('a scenario with a program’s own keys still plays, and its saved game opens', () => {
  const record = wars.newRecord({ ...basic, mine: 1, ruleset: { ...basic.ruleset, mine: 2 } }, 1, details);
  expect(valueOf(wars.parseGame(wars.writeGame(record))).scenario).toEqual(basic);
});

test('a scenario that a program changes between games is read afresh', () => {
  const scenario = plain(basic);
  const first = wars.newGame(scenario, 1);
  expect(wars.newGame(scenario, 2).scenario).toBe(first.scenario);
  scenario.lastTurn = 7;
  expect([first, wars.newGame(scenario, 1)].map((game) => game.scenario.lastTurn)).toEqual([
    basic.lastTurn,
    7,
  ]);
});

test('a state that went through JSON plays on', () => {
  const [order] = wars.legalOrders(view);
  expect(wars.act(plain(state), order)).toEqual(wars.act(state, order));
});

test('a program may still write Infinity for no limit', () => {
  expect(wars.newGame({ ...basic, lastTurn: Infinity }, 1).scenario.lastTurn).toBeNull();
  expect(() => wars.newGame({ ...basic, productionTurn: Infinity }, 1)).toThrow(/productionTurn/);
});
