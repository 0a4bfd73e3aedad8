import { expect, onTestFinished, test, vi } from 'vitest';
import { GAMES } from '../../../src/games/index.ts';
import { linkOf } from '../../../src/online/links.ts';
import { makeBackup } from '../../../src/storage/backup/make-backup.ts';
import { restoreBackup } from '../../../src/storage/backup/restore-backup.ts';
import { accept, arrive } from '../../../src/store/online/invitations.ts';
import { useKeptSeats } from '../../../src/store/online/kept.ts';
import { awaitsYou, listSeats } from '../../../src/store/online/seat-list.ts';
import {
  allSeats,
  changeSeat,
  findSeat,
  forgetSeat,
  isStored,
  keyOf,
} from '../../../src/store/online/seats.ts';
import { withEmptyStorage } from '../../storage/support.ts';
import { hostForTest, joined, passTurn, valueOf } from '../../support/online.ts';
import { freshBrowser, made, withFriend } from './support.ts';

withEmptyStorage();

function spyOnFetch() {
  const spy = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test('an invitation is known as its maker’s own, and no look at it takes the seat', async () => {
  const { seat, invitation } = await made(await hostForTest());
  expect(valueOf(await arrive(invitation))).toMatchObject({ at: 'invitation', own: seat });
  freshBrowser();
  const arrival = valueOf(await arrive(invitation));
  expect(arrival).toMatchObject({ at: 'invitation', own: undefined, invitation: { side: 'cobalt' } });
  expect(allSeats()).toEqual([]);

  const taken = valueOf(await accept(arrival.invitation, 'Bo'));
  expect(taken.token).not.toBe(invitation.token);
  expect(valueOf(await arrive(invitation))).toEqual({ at: 'seat', seat: taken });
});

test('whoever comes second keeps no seat, and the maker is led to their own', async () => {
  const { seat, invitation } = await made(await hostForTest());
  const offered = valueOf(await arrive(invitation)).invitation;
  await joined(linkOf(invitation));
  expect((await accept(offered, 'Cy')).error.code).toBe('seat-taken');
  expect(allSeats()).toEqual([seat]);
  expect(valueOf(await arrive(invitation))).toEqual({ at: 'seat', seat });
  freshBrowser();
  expect(valueOf(await arrive(invitation)).at).toBe('too-late');
});

test('a seat whose answer never came is found again', async () => {
  const { invitation } = await made(await hostForTest());
  freshBrowser();
  const offered = valueOf(await arrive(invitation)).invitation;
  const real = fetch;
  await new Promise((stored) => {
    spyOnFetch().mockImplementationOnce((...call) => real(...call).then(() => new Promise(stored)));
    void accept(offered, 'Bo');
  });
  const { token, taking } = findSeat(invitation.game);
  expect(taking).toBe(invitation.token);
  expect(valueOf(await arrive(invitation))).toMatchObject({ at: 'seat', seat: { token, taking: undefined } });
});

test('a private link brings a seat to another browser, and never takes the place of the other side’s', async () => {
  const { seat, friend } = await withFriend(await hostForTest());
  freshBrowser();
  for (const { server, game, token } of [seat, friend.ticket]) valueOf(await arrive({ server, game, token }));
  expect(allSeats().map(({ side, token }) => [side, token])).toEqual([
    ['rust', seat.token],
    ['cobalt', friend.ticket.token],
  ]);
});

test('the list has the games that await you first, then those under way, then those that are over', async () => {
  const server = await hostForTest();
  const over = await withFriend(server);
  valueOf(await over.friend.resign());
  const [theirs, mine] = [await withFriend(server, { side: 'cobalt' }), await withFriend(server)];
  const listed = async () => (await listSeats(server.url)).map((each) => [each.seat.game, awaitsYou(each)]);
  expect(await listed()).toEqual([
    [mine.seat.game, true],
    [theirs.seat.game, false],
    [over.seat.game, false],
  ]);
  server.clock.now += 1000;
  await passTurn(theirs.friend);
  expect((await listed())[0]).toEqual([theirs.seat.game, true]);
});

test('the friend’s rematch joins the list once, and stays forgotten', async () => {
  const server = await hostForTest();
  const { seat, friend } = await withFriend(server);
  valueOf(await friend.resign());
  valueOf(await friend.rematch());
  const [next] = await listSeats(server.url);
  expect(next.summary.value.access).toEqual({ role: 'player', side: 'cobalt' });
  forgetSeat(next.seat);
  changeSeat(next.seat, { seen: 3 });
  expect((await listSeats(server.url)).map((each) => each.seat.game)).toEqual([seat.game]);
});

test('a backup carries the seats, and a static host lists them with no call', async () => {
  const server = await hostForTest();
  const { seat } = await made(server);
  const { bytes } = await makeBackup(GAMES);
  freshBrowser();
  valueOf(await restoreBackup(GAMES, new Blob([bytes])));
  expect(allSeats()).toEqual([seat]);

  const asked = spyOnFetch().mockResolvedValue(Response.json({ ok: false, error: { code: 'no-server' } }));
  expect(await listSeats(server.url)).toMatchObject([{ seat, summary: { error: { code: 'no-server' } } }]);
  expect(asked.mock.calls.map(([url]) => url.pathname)).toEqual(['/server.json']);
});

test('a damaged seat is passed over, and one that storage refuses is known as such', async () => {
  localStorage.setItem = () => {
    throw new Error('Full');
  };
  const { seat } = await made(await hostForTest());
  expect([allSeats(), isStored(seat)]).toEqual([[seat], false]);
  for (const damage of [{ token: 7 }, { side: 'green' }, { name: {} }, { seen: '2' }, { taking: '/' }]) {
    useKeptSeats.setState({ [keyOf(seat)]: { ...seat, ...damage } });
    expect(allSeats()).toEqual([]);
  }
});
