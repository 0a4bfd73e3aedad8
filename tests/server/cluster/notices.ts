import { expect, test } from 'vitest';
import { SALVAGE_WARS } from '../../../src/games/salvage-wars/game.ts';
import { serverInfo } from '../../../src/online.ts';
import { listGames } from '../../../src/online/calls.ts';
import { newToken } from '../../../src/online/links.ts';
import { END, joined, orders, passTurn, seated, STEP, until, valueOf } from '../../support/online.ts';
import { pushService } from './push-service.ts';

export function noticeTests(cluster) {
  test('the list agrees with the game after every order and undo, on both processes', async () => {
    const { servers } = cluster();
    const { rust, cobalt } = await seated(servers);
    const tickets = [cobalt.ticket, { game: newToken(), token: null }, { ...rust.ticket, token: newToken() }];
    const concede = orders({ type: 'concede' });
    for (const command of [
      orders(STEP),
      { type: 'undo' },
      orders(END),
      { type: 'undo' },
      orders(END),
      orders(END),
      concede,
    ]) {
      valueOf(await rust.send(command));
      const { status, details, view } = rust.getSnapshot();
      for (const { url } of servers) {
        const [game, ...others] = valueOf(await listGames(url, tickets));
        expect(game.value).toMatchObject({ status, details, access: { role: 'player', side: 'cobalt' } });
        expect(game.value.preview).toEqual(SALVAGE_WARS.preview(view));
        expect(others.map(({ error }) => error.code)).toEqual(['no-game', 'bad-link']);
      }
    }
  });

  test('there is one push notice for each hand-over, whichever process took the order', async () => {
    const { servers, each } = cluster();
    const { rust, cobalt } = await seated(servers);
    const [ada, bo] = [await pushService(), await pushService()];
    const bodies = async () => (
      await each((control) => control.idle()),
      [ada, bo].map(({ notices }) => notices.map(({ body }) => body))
    );
    for (const [match, { address }] of [
      [rust, ada],
      [rust, ada],
      [cobalt, bo],
    ])
      valueOf(await match.setPush(address, true));
    for (const command of [orders(STEP), { type: 'undo' }]) valueOf(await rust.send(command));
    await passTurn(rust);
    expect(await bodies()).toEqual([[], ['It is your move in turn 6.']]);
    await until(cobalt, ({ own }) => own);
    await passTurn(cobalt);
    valueOf(await rust.resign());
    expect(await bodies()).toEqual([
      ['It is your move in turn 7.'],
      ['It is your move in turn 6.', 'You have won.'],
    ]);
    expect(bo.notices[0]).toMatchObject({
      game: rust.ticket.game,
      title: expect.stringContaining('Ada (Rust)'),
    });
    const { pushKey } = valueOf(await serverInfo(servers[0].url));
    for (const header of [...ada.authorizations, ...bo.authorizations])
      expect(header).toContain(`k=${pushKey}`);

    // The devices follow their players into the rematch, until one is no longer wanted and the other is gone.
    const next = {
      cobalt: await joined(valueOf(await rust.rematch())),
      rust: await joined(valueOf(await cobalt.rematch())),
    };
    ada.status = 410;
    await passTurn(next.rust);
    await bodies();
    valueOf(await next.rust.setPush(bo.address, false));
    await until(next.cobalt, ({ own }) => own);
    await passTurn(next.cobalt);
    valueOf(await next.rust.resign());
    const [toAda, toBo] = await bodies();
    expect([toAda.slice(1), toBo.slice(2)]).toEqual([
      ['It is your move in turn 6.'],
      ['A rematch awaits you.'],
    ]);
  });
}
