import { describe, expect, test } from 'vitest';
import { enemyOf } from '../../src/core/sides.ts';
import { NO_NOTES } from '../../src/games/salvage-wars/rules/notes.ts';
import { SALVAGE_RULES as rules } from '../../src/games/salvage-wars/rules/contract.ts';
import { firstDifference, newRecord, nextOrders, STANDARD_SCENARIOS } from '../../src/index.ts';
import { auditRecord } from '../../src/match/audit.ts';
import { HOTSEAT } from '../../src/match/record.ts';
import { Referee } from '../../src/match/referee.ts';
import { EVERY_GAME, someOrder } from '../support/every-game.ts';
import { pipeTo } from '../support/pipe.ts';
import { skirmish } from '../support/skirmish.ts';

const saved = async () => 'saved';
const orders = (...given) => ({ type: 'orders', orders: given });
const send = (referee, by, command) => referee.send(by, referee.status.decision, command);
const STEP = { type: 'move', unit: 'r1', path: ['1421'] };
const DIG = { type: 'pickUp', unit: 'r3' };

/** Rust buys these programs, keeps these notes, and then only passes. Gives all that the others were sent. */
async function heardWhenRustHas(programs, notesEachTurn) {
  const record = newRecord(STANDARD_SCENARIOS.learning, 5, { name: 'Secrets', ...HOTSEAT });
  const referee = new Referee(rules, record, saved);
  const [rust, cobalt, onlooker] = ['rust', 'cobalt', null].map((side) => pipeTo(referee, side));
  while (referee.status.turn < 4) {
    const { own } = rust.match.getSnapshot();
    if (!own) {
      // Both are refused, and the refusals are messages too.
      await cobalt.match.record();
      await onlooker.match.send(orders({ type: 'endPhase' }));
      await cobalt.match.send(orders(...nextOrders(cobalt.match.getSnapshot().own, 'normal', 1)));
    } else if (own.turn > 0) {
      for (const notes of notesEachTurn)
        await rust.match.send(notes ? { ...orders(), notes } : { type: 'undo' });
      await cobalt.match.send({ type: 'undo' });
      await rust.match.send(orders({ type: 'endPhase' }));
    } else {
      const purchase = { type: 'purchase', units: ['BB', 'JB', 'RB', 'LB', 'SB'], programs };
      const blind = {
        ...own,
        programs: { ...own.programs, rust: { BB: 'BB', JB: 'BB', RB: 'BB', LB: 'BB' } },
      };
      await rust.match.send(
        own.phase === 'purchase' ? orders(purchase) : orders(...nextOrders(blind, 'easy', 1)),
      );
    }
  }
  return { rust: rust.heard, cobalt: cobalt.heard, onlooker: onlooker.heard };
}

test('changing only one side’s secrets leaves every message to the others identical', async () => {
  const hunt = { ...NO_NOTES, orders: { r1: { kind: 'hunt' } } };
  const one = await heardWhenRustHas({ BB: 'JB', JB: 'RB', RB: 'LB', LB: 'SB' }, []);
  const other = await heardWhenRustHas({ BB: 'SB', JB: 'SB', RB: 'TB', LB: 'BB' }, [hunt, NO_NOTES, null]);
  expect(one.cobalt.length).toBeGreaterThan(60);
  expect(other.cobalt).toEqual(one.cobalt);
  expect(other.onlooker).toEqual(one.onlooker);
  expect(other.rust).not.toEqual(one.rust);
});

test('a client is sent the scenario once, without its position, and never the seed', async () => {
  const { match, heard } = pipeTo(new Referee(rules, skirmish(), saved), 'rust');
  await match.send(orders(DIG));
  expect(heard.map((text) => JSON.parse(text).scenario?.position)).toEqual([null, undefined, undefined]);
  expect(heard.join()).not.toMatch(/"(seed|draws)"/);
});

test('with fresh seeds, each order that rolls has its own dice, and one that does not can still be undone', async () => {
  let seeds = 0;
  const referee = new Referee(rules, skirmish(), saved, () => ++seeds);
  await send(referee, 'rust', orders(STEP));
  expect((await send(referee, 'rust', { type: 'undo' })).ok).toBe(true);
  await send(referee, 'rust', orders(STEP, DIG));
  expect(referee.record.entries.map(({ order, events }) => order?.type ?? events)).toEqual([
    'move',
    [{ type: 'Reseeded', seed: 3 }],
    'pickUp',
  ]);
  expect(firstDifference(referee.record)).toBeNull();
  expect(referee.seenBy('cobalt').added).toHaveLength(3);
});

test('a save that throws changes nothing, and the next command goes through', async () => {
  const saves = [() => Promise.reject(new Error('Disk full.')), saved];
  const referee = new Referee(rules, skirmish(), () => saves.shift()());
  await expect(send(referee, 'rust', orders(DIG))).rejects.toThrow('Disk full.');
  expect(referee.revisionOf('rust')).toBe(0);
  expect((await send(referee, 'rust', orders(DIG))).ok).toBe(true);
});

describe.each(EVERY_GAME)('$game.name', ({ game, inPlay }) => {
  const anyOrder = (referee, n) =>
    orders(someOrder(game.rules, referee.seenBy(referee.status.toAct).view, n));

  test('a seat gives only its own orders, and undoes only its own', async () => {
    const referee = new Referee(game.rules, inPlay, saved);
    for (let n = 0; n < 12; n++) {
      const { record, status } = referee;
      for (const command of [anyOrder(referee, n), { type: 'undo' }])
        expect((await send(referee, enemyOf(status.toAct), command)).error.code).toBe('not-your-turn');
      expect(referee.record).toBe(record);
      expect((await send(referee, status.toAct, anyOrder(referee, n))).ok).toBe(true);
    }
  });

  test('with fresh seeds, no client hears of the dice, and the record plays again the same', async () => {
    let seeds = 0;
    const referee = new Referee(game.rules, inPlay, saved, () => ++seeds);
    const clients = ['rust', 'cobalt', null].map((side) => pipeTo(referee, side));
    for (let n = 0; n < 60; n++) await send(referee, referee.status.toAct, anyOrder(referee, n));
    expect(JSON.stringify(referee.record)).toContain('Reseeded');
    expect(clients.flatMap(({ heard }) => heard).join()).not.toMatch(/"(seed|dice|Reseeded)"/);
    expect(auditRecord(game.rules, referee.record)).toBeNull();
  });

  test('another Referee that follows the stored steps tells each viewer the same, from any revision', async () => {
    const steps = [];
    const referee = new Referee(game.rules, inPlay, async ({ step }) => (steps.push(step), 'saved'));
    const logs = new Map([[0, referee.seenBy('rust').added]]);
    for (let n = 0; n < 40; n++) {
      const type = [null, null, 'undo', 'redo', 'undo'][n % 5];
      await send(referee, referee.status.toAct, type ? { type } : anyOrder(referee, n));
      logs.set(referee.revisionOf('rust'), referee.seenBy('rust').added);
    }
    expect(new Set(steps.map(({ cause }) => cause))).toEqual(new Set(['orders', 'undo', 'redo']));
    const follower = new Referee(game.rules, inPlay, saved);
    await follower.follow(async () => steps);
    expect(follower.seenBy('rust')).toEqual(referee.seenBy('rust'));
    for (const [since, log] of logs) {
      const { keep, added } = follower.seenBy('rust', since);
      expect([...log.slice(0, keep), ...added]).toEqual(referee.seenBy('rust').added);
    }
  });
});
