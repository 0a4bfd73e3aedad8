import { deepStrictEqual } from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nextRoll } from '../../src/core/dice.ts';
import { historyOf, newRecord, type SalvageEntry } from '../../src/games/salvage-wars/files/record.ts';
import { SALVAGE_RULES } from '../../src/games/salvage-wars/rules/contract.ts';
import { NO_NOTES } from '../../src/games/salvage-wars/rules/notes.ts';
import { act, legalOrders, STANDARD_SCENARIOS, viewFor, type GameEvent } from '../../src/index.ts';
import { undoPoint } from '../../src/match/history.ts';
import { branch } from '../../src/match/record.ts';
import { eagerly } from '../support/eagerly.ts';
import { randomGame } from '../support/random-game.ts';

const scenario = { ...STANDARD_SCENARIOS.intermediate, lastTurn: 12 };
const player = { name: 'A', control: 'human' } as const;
const blank = newRecord(scenario, 4, {
  name: 'Test',
  players: { rust: player, cobalt: player },
  screen: 'shared',
});
const steps = [...randomGame(scenario, 4, eagerly)];
const record = { ...blank, entries: steps.map(({ order, events }) => ({ order, events })) };
const states = [steps[0].before, ...steps.map(({ state }) => state)];

describe('the timeline', () => {
  test('shows every moment as it was played, as a copy', () => {
    const history = historyOf(record);
    for (const [length, state] of states.entries()) {
      history.at(length).state.units.length = 0;
      deepStrictEqual(history.at(length).state, state);
    }
    expect(history.length).toBeGreaterThan(200);
    for (const length of [-1, history.length + 1]) expect(() => history.at(length)).toThrow(RangeError);
  });

  test('is the same after any cuts and pushes', () => {
    const lengths = fc.oneof(fc.nat(steps.length), fc.constantFrom(0, 63, 64, 65, 128));
    const property = fc.property(fc.array(lengths), lengths, (targets, seek) => {
      const history = historyOf(blank);
      for (const target of targets) {
        if (target < history.length) history.cut(target);
        for (const entry of record.entries.slice(history.length, target)) history.push(entry);
        const length = Math.min(seek, target);
        expect([history.at(target).state, history.at(length).state]).toEqual([
          states[target],
          states[length],
        ]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('carries each side’s notes, and takes them back', () => {
    const plans = { ...NO_NOTES, orders: { r1: { kind: 'hunt' } } } as const;
    const history = historyOf({ ...blank, entries: [{ order: null, events: [], notes: { rust: plans } }] });
    expect(history.at(1).notes).toEqual({ rust: plans, cobalt: NO_NOTES });
    history.cut(0);
    expect(history.at(0).notes.rust).toEqual(NO_NOTES);
  });
});

describe('undo', () => {
  test('is allowed exactly when nothing was rolled, drawn or revealed, and play has not passed', () => {
    for (const [n, { before, state }] of steps.entries()) {
      const harmless =
        state.draws === before.draws &&
        state.side === before.side &&
        state.turn === before.turn &&
        !state.outcome;
      expect(undoPoint(SALVAGE_RULES, record.entries.slice(0, n + 1))).toMatchObject(
        harmless ? { value: n } : { ok: false },
      );
    }
  });

  const entry = (type: string, joined?: true): SalvageEntry => ({
    order: null,
    events: [{ type } as GameEvent],
    joined,
  });
  test.each([
    ['nothing', [], 'Nothing to undo yet.'],
    ['a roll', [entry('Moved'), entry('Attacked')], 'Nothing to undo: a die has been rolled.'],
    ['a branch', [entry('Moved'), entry('Reseeded')], 'Nothing to undo: this game branched off here.'],
    ['joined moves', [entry('Moved'), entry('Moved'), entry('Moved', true), entry('Moved', true)], 1],
    ['moves joined to a roll', [entry('Moved'), entry('Attacked'), entry('Moved', true)], 2],
  ])('after %s', (_name, entries, outcome) => {
    const point = undoPoint(SALVAGE_RULES, entries);
    expect(point.ok ? point.value : point.error.message).toBe(outcome);
  });

  test('mixed into play never gives a new roll, and the game equals its replay', () => {
    const history = historyOf(blank);
    let detours = 0;
    for (const [n, { before, order, events }] of steps.entries()) {
      const others = legalOrders(viewFor(before, before.side));
      const detour = act(before, others[n % others.length]);
      const tried = { order: others[n % others.length], events: detour.ok ? detour.value.events : [] };
      if (undoPoint(SALVAGE_RULES, [tried]).ok) {
        history.push(tried);
        history.cut(n);
        detours++;
      }
      const again = act(history.at(n).state, order);
      deepStrictEqual(again.ok && again.value.events, events);
      history.push({ order, events });
    }
    const saved = JSON.parse(JSON.stringify({ ...blank, entries: history.entries }));
    expect(historyOf(saved).at(steps.length).state).toEqual(states.at(-1));
    expect(detours).toBeGreaterThan(100);
  });
});

test('a branch at any order has the same position and fresh dice, and leaves the original unchanged', () => {
  const original = JSON.stringify(record);
  const dice = (state: (typeof states)[number]) =>
    Array.from({ length: 12 }, (_, ahead) => nextRoll(state, ahead)).join('');
  for (const [length, was] of states.entries()) {
    const history = historyOf(branch(SALVAGE_RULES, record, length, 999));
    const { state } = history.at(history.length);
    deepStrictEqual(viewFor(state, 'all'), viewFor(was, 'all'));
    expect(dice(state)).not.toBe(dice(was));
    const result = act(state, record.entries[length]?.order ?? { type: 'concede' });
    if (result.ok) history.push({ order: null, events: result.value.events });
  }
  expect(JSON.stringify(record)).toBe(original);
});
