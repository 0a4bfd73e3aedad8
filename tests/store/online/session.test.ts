import { expect, test } from 'vitest';
import { SALVAGE_WARS } from '../../../src/games/salvage-wars/game.ts';
import { useNotices } from '../../../src/store/notices.ts';
import { missedFrom } from '../../../src/store/online/missed.ts';
import { seenSource } from '../../../src/store/online/seen-source.ts';
import { DIG, hostForTest, orders, passTurn, STEP, until, valueOf } from '../../support/online.ts';
import { opened, withFriend } from './support.ts';

const span = (from, to) => ({ from, to });

test.each([
  ['nothing is new', 20, span(1, 10), span(10, 20), null],
  ['half of their turn was seen', 15, span(1, 10), span(10, 20), 15],
  ['a new device', undefined, span(1, 10), span(10, 20), 10],
  ['turns were played on another device', 2, span(5, 10), span(10, 20), 10],
  ['my turn was begun on another device', 2, span(15, 20), span(10, 15), null],
  ['they answered within my turn', 18, span(15, 20), span(10, 15), 18],
  ['set-up', 17, null, null, 17],
  ['set-up on a new device', undefined, null, null, null],
])('what was missed: %s', (_, seen, rust, cobalt, from) => {
  const snapshot = {
    seats: ['rust'],
    log: Array.from({ length: 20 }),
    lastTurns: { rust, cobalt },
    status: {},
  };
  expect(missedFrom(snapshot, seen)).toBe(from);
});

test('what happened out of sight plays once, whether the game was closed or its tab hidden', async () => {
  const { seat, friend } = await withFriend(await hostForTest(), { side: 'cobalt' });
  const first = await opened(seat);
  await first.session.setLooking(true);
  valueOf(await friend.send(orders(STEP)));
  await until(first.match, ({ log }) => log.length === 2);
  await first.session.setLooking(false);
  valueOf(await friend.send(orders(DIG)));
  const { log } = await until(first.match, (snapshot) => snapshot.log.length === 3);
  await first.session.setLooking(true);
  expect(first.shown).toEqual(log[2]);
  first.session.close();

  await passTurn(friend);
  const [second, third] = [await opened(seat), await opened(seat)];
  await second.session.setLooking(true);
  await third.session.setLooking(true);
  expect(second.shown).toEqual(second.session.snapshot.log.slice(3).flat());
  expect(second.shown).not.toEqual([]);
  expect(third.shown).toEqual([]);
});

test('offline, one order waits unseen, and a second press is refused with the reason', async () => {
  const server = await hostForTest();
  const { session, match } = await opened((await withFriend(server)).seat);
  await server.close();
  await until(match, ({ link }) => link === 'offline');
  void session.give([STEP]);
  expect([await session.give([STEP]), await session.undo(), await session.redo()]).toEqual([
    false,
    false,
    false,
  ]);
  expect(session.snapshot).toMatchObject({ sending: 1, log: { length: 1 } });
  expect(useNotices.getState().notices).toMatchObject([
    { text: expect.stringContaining('not reached the server') },
  ]);
});

test('online, quick orders all go, and hints follow the game’s option', async () => {
  const server = await hostForTest();
  const { session } = await opened((await withFriend(server)).seat);
  expect(await Promise.all([session.give([STEP]), session.undo(), session.give([DIG])])).toEqual([
    true,
    true,
    true,
  ]);
  const strict = await opened((await withFriend(server, { hints: false })).seat);
  expect([session.givesHints, strict.session.givesHints]).toEqual([true, false]);
});

test('a replay has one’s own View of each moment, and every secret only once the game is over', async () => {
  const { seat, friend } = await withFriend(await hostForTest());
  const { match } = await opened(seat);
  const views = [match.getSnapshot().view];
  for (const order of [STEP, DIG]) {
    valueOf(await match.send(orders(order)));
    views.push(match.getSnapshot().view);
  }
  const seen = valueOf(await seenSource(SALVAGE_WARS.rules, match));
  expect([seen.viewers, seen.whole]).toEqual([['rust'], undefined]);
  expect(seen.statuses.map((_, at) => seen.viewAt(at, 'rust'))).toEqual(views);

  valueOf(await friend.resign());
  await until(match, ({ status }) => status.outcome);
  const whole = valueOf(await seenSource(SALVAGE_WARS.rules, match));
  expect([whole.firstViewer, whole.statuses.at(-1).outcome.winner]).toEqual(['all', 'rust']);
});
