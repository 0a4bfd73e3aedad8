import { SALVAGE_RULES } from '../../../../src/games/salvage-wars/rules/contract.ts';

// The files of fixtures/v1 stand for those that players hold. Never edit or regenerate them.
import { expect, test } from 'vitest';
import { nextRoll } from '../../../../src/core/dice.ts';
import {
  historyOf,
  newGame,
  parseGame,
  parseMap,
  parseRuleset,
  parseScenario,
  STANDARD_SCENARIOS,
} from '../../../../src/index.ts';
import { branch } from '../../../../src/match/record.ts';
import { parseUnversioned } from '../../../released/support.ts';
import { fixture, playOn, valueOf } from './support.ts';

const endOf = (record) => historyOf(record).at(record.entries.length);

test('a whole game opens, with its notes, its branch and its result', () => {
  const record = valueOf(parseGame(fixture('whole.game')));
  const { state, notes } = endOf(record);
  const events = [...record.opening, ...record.entries.flatMap((entry) => entry.events)];
  expect(new Set(events.map(({ type }) => type)).size).toBe(40);
  expect(record).toMatchObject({
    name: 'Señor Óxido “v” Kobalt 🤖',
    screen: 'hidden',
    players: { cobalt: { control: 'normal' } },
  });
  expect(state).toMatchObject({
    turn: 22,
    draws: 136,
    seed: 2 ** 40 + 1,
    outcome: { winner: 'cobalt', reason: 'time' },
  });
  expect(state.units).toHaveLength(22);
  expect(Object.values(notes.rust.orders).map(({ kind }) => kind)).toEqual([
    'goTo',
    'salvage',
    'haul',
    'hunt',
    'guard',
    'goHome',
  ]);
  expect(notes.rust.queues['rust-bcpc']).toHaveLength(3);
});

test.each([0, 21, 23, 30, 400, 930])('that game plays on from entry %i', (length) => {
  expect(
    playOn(endOf(branch(SALVAGE_RULES, valueOf(parseGame(fixture('whole.game'))), length, 9)).state, 150)
      .length,
  ).toBeGreaterThan(0);
});

test('an unfinished game has the same dice to come, and plays on', () => {
  const { state } = endOf(valueOf(parseGame(fixture('unfinished.game'))));
  expect(state).toMatchObject({ turn: 7, side: 'rust', phase: 'move' });
  expect([0, 1, 2, 3, 4, 5].map((ahead) => nextRoll(state, ahead))).toEqual([6, 1, 1, 5, 2, 3]);
  expect(playOn(state, 100)).toHaveLength(100);
});

test.each(['mid-game.scenario', 'helltank.map', 'standard.ruleset'])(
  '%s keeps every value, and plays',
  (name) => {
    const kind = name.split('.')[1];
    const value = valueOf<object>(
      { scenario: parseScenario, map: parseMap, ruleset: parseRuleset }[kind](fixture(name)),
    );
    expect(value).toMatchObject(parseUnversioned(fixture(name)));
    const scenario = kind === 'scenario' ? value : { ...STANDARD_SCENARIOS.basic, [kind]: value };
    expect(playOn(newGame(scenario, 1), 80)).toHaveLength(80);
  },
);

test('a typed scenario that extends a built-in one opens and plays', () => {
  const scenario = valueOf(parseScenario(fixture('extends.scenario')));
  expect(scenario).toMatchObject({
    name: 'Café siege',
    lastTurn: 12,
    sides: { rust: { rp: 40 }, cobalt: { rp: 60, bcpc: 'superior', objectives: { '0412': 5 } } },
    ruleset: { units: { BB: { strength: 7 } }, combat: { waterFactor: 0.25 } },
  });
  expect(playOn(newGame(scenario, 1), 80)).toHaveLength(80);
});
