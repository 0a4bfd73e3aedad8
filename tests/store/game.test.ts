import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/files/limits.ts';
import { NO_NOTES } from '../../src/games/salvage-wars/rules/notes.ts';
import { legalOrders, viewFor } from '../../src/index.ts';
import { historyOf } from '../../src/match/history.ts';
import { createGame, openSavedGame } from '../../src/storage/games.ts';
import { currentGame, updateGame } from '../../src/store/game/game.ts';
import { giveOrders, redo, setControl, undo } from '../../src/store/game/orders.ts';
import { needsHandOver, viewerOf } from '../../src/store/game/privacy.ts';
import { closeGame, openGame, openGameFrom } from '../../src/store/game/session.ts';
import { useNotices } from '../../src/store/notices.ts';
import { skirmish } from '../support/skirmish.ts';

async function open(record = skirmish()) {
  const { id } = await createGame(record);
  await openGame(id);
  return id;
}

const lastNotice = () => useNotices.getState().notices.at(-1);
const STEP = { type: 'move', unit: 'r1', path: ['1421'] } as const;

test('random play mixed with undo, redo, notes and reopening equals the replay of what is stored', async () => {
  const step = fc.oneof(
    { arbitrary: fc.nat(), weight: 3 },
    fc.constantFrom('undo', 'redo', 'notes', 'reopen', 'end', 'end'),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 80 }), async (steps) => {
      const id = await open();
      for (const each of steps) {
        const { state } = currentGame().moment;
        const orders = legalOrders(viewFor(state, state.side)).filter(({ type }) => type !== 'concede');
        if (each === 'undo') await undo();
        else if (each === 'redo') await redo();
        else if (each === 'reopen') await openGame(id);
        else if (each === 'notes')
          await giveOrders([], { notes: { ...NO_NOTES, orders: { r1: { kind: 'hunt' } } } });
        else
          await giveOrders(
            each === 'end' ? [{ type: 'endPhase' }] : orders.slice(each % orders.length).slice(0, 1),
          );
      }
      const stored = historyOf((await openSavedGame(id)).value.record);
      expect(stored.at(stored.length)).toEqual(currentGame().moment);
    }),
    { seed: 1, numRuns: 8 },
  );
  await closeGame();
});

test('an order is stored before its result is shown', async () => {
  const shownWhileSaving = [];
  const save = async () => (shownWhileSaving.push(currentGame().moment.state.draws), 'saved' as const);
  await openGameFrom({ id: 'spy', record: skirmish(), save });
  await giveOrders([{ type: 'pickUp', unit: 'r3' }]);
  expect([shownWhileSaving, currentGame().moment.state.draws]).toEqual([[0], 1]);
});

test('a refused order changes nothing, and is told with its rule', async () => {
  await open();
  const before = currentGame();
  expect(await giveOrders([{ type: 'move', unit: 'r2', path: ['1620'] }])).toBe(false);
  expect(currentGame()).toBe(before);
  expect(lastNotice()).toMatchObject({ text: 'The enemy RB c1 blocks hex 1620.', rule: '7.3' });
});

test('a second End phase, given before the first is stored, does not end the next phase too', async () => {
  await open();
  await Promise.all([giveOrders([{ type: 'endPhase' }]), giveOrders([{ type: 'endPhase' }])]);
  expect(currentGame().moment.state).toMatchObject({ side: 'rust', phase: 'attack' });
});

test('a new order clears what could be redone', async () => {
  await open();
  await giveOrders([STEP]);
  await undo();
  await giveOrders([{ ...STEP, path: ['1522'] }]);
  expect(await redo()).toBe(false);
});

test('the screen shows a side’s secrets only to that side', async () => {
  await open();
  expect([viewerOf(currentGame()), needsHandOver(currentGame())]).toEqual(['public', false]);
  await setControl('rust', 'easy');
  expect(viewerOf(currentGame())).toBe('cobalt');
  await setControl('cobalt', 'hard');
  expect(viewerOf(currentGame())).toBe('public');

  await open(skirmish({}, { screen: 'hidden' }));
  expect([viewerOf(currentGame()), needsHandOver(currentGame())]).toEqual(['public', true]);
  updateGame({ seat: 'rust' });
  expect([viewerOf(currentGame()), needsHandOver(currentGame())]).toEqual(['rust', false]);
  await giveOrders([{ type: 'endPhase' }, { type: 'endPhase' }]);
  expect([viewerOf(currentGame()), needsHandOver(currentGame())]).toEqual(['public', true]);
  await closeGame();
});

test('an order that would take a game past what a file may hold is refused, and the game is kept', async () => {
  const idle = { order: { type: 'endPhase' }, events: [] } as const;
  const record = { ...skirmish(), entries: Array.from({ length: LIMITS.orders - 1 }, () => idle) };
  await openGameFrom({ id: 'long', record, save: async () => 'saved' });
  expect(await giveOrders([STEP])).toBe(true);
  expect(await giveOrders([{ type: 'endPhase' }])).toBe(false);
  expect(lastNotice().text).toContain('at most 100,000 orders');
  await undo();
  expect(await giveOrders([{ type: 'endPhase' }])).toBe(true);
  await closeGame();
});
