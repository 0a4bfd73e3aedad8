import { beforeEach, onTestFinished } from 'vitest';
import { GAMES } from '../../../src/games/index.ts';
import { SALVAGE_WARS } from '../../../src/games/salvage-wars/game.ts';
import { linkOf } from '../../../src/online/links.ts';
import { openMatch } from '../../../src/online/open-match.ts';
import { useNotices } from '../../../src/store/notices.ts';
import { invite } from '../../../src/store/online/invitations.ts';
import { useKeptSeats } from '../../../src/store/online/kept.ts';
import { OnlineSession } from '../../../src/store/online/online-session.ts';
import { emptyLocalStorage } from '../../support/local-storage.ts';
import { joined, SKIRMISH, valueOf } from '../../support/online.ts';

/** From here on, the test is in a browser that has never played. */
export function freshBrowser() {
  useKeptSeats.setState({}, true);
  useNotices.setState({ notices: [] });
  emptyLocalStorage();
}

beforeEach(freshBrowser);

/** This browser makes a game, with the options that the page's form sends. */
export async function made(server, options = {}) {
  const asked = { side: 'rust', name: 'Ada', hints: true, autoSetup: false, turnSeconds: null, ...options };
  const seat = valueOf(await invite(server.url, SKIRMISH, asked));
  return { seat, invitation: { server: server.url, game: seat.game, token: seat.invitation } };
}

/** The same, with a friend in the other seat who plays from elsewhere. */
export async function withFriend(server, options = {}) {
  const { seat, invitation } = await made(server, options);
  return { seat, friend: await joined(linkOf(invitation), { name: 'Bo' }) };
}

/** Opens a seat on a board that notes what it is given to play again. */
export async function opened(seat) {
  const match = valueOf(await openMatch(GAMES, seat));
  const selection = { initial: () => null, afterPlay: () => null };
  const session = new OnlineSession({ game: SALVAGE_WARS, match, seat, selection });
  onTestFinished(() => session.close());
  const shown = [];
  session.watch();
  session.store.subscribe(({ rerun }, before) => {
    if (!rerun || rerun === before.rerun) return;
    shown.push(...rerun.events);
    session.animationEnded(rerun);
  });
  return { session, match, shown };
}
