import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { SALVAGE_WARS } from '../../src/games/salvage-wars/game.ts';
import { HOTSEAT } from '../../src/match/record.ts';
import { createGame } from '../../src/storage/games.ts';
import { playMissedTurn } from '../../src/store/missed-turn.ts';
import { savedSession } from '../../src/store/saved-session.ts';
import { recordAt, withEmptyStorage } from '../storage/support.ts';

withEmptyStorage();

const { rules } = SALVAGE_WARS;
const record = { ...recordAt(90), ...HOTSEAT };
const seen = ({ entries }, viewer) =>
  entries.slice(70).flatMap(({ events }) => rules.eventsFor(events, viewer));

/** Opens a game on a board that notes what it is given to play. */
async function open(game, missedFrom = 70) {
  const saved = await createGame(SALVAGE_WARS, game, { missedFrom });
  const session = savedSession(saved, { initial: () => null, afterPlay: () => null }, { games: GAMES });
  const shown = [];
  session.watch();
  session.store.subscribe(({ rerun, dialog }, before) => {
    if (!rerun || rerun === before.rerun) return;
    if (!dialog) shown.push(...rerun.events);
    session.animationEnded(rerun);
  });
  return { session, shown, playing: playMissedTurn(session, saved) };
}

test('the orders that came in a file play on opening, and no others', async () => {
  const [missed, caughtUp] = [await open(record), await open(record, null)];
  await Promise.all([missed.playing, caughtUp.playing]);
  expect(missed.shown).toEqual(seen(record, 'public'));
  expect(caughtUp.shown).toEqual([]);
});

test('behind a hand-over they wait for the player, and play as that side sees them', async () => {
  const { session, shown, playing } = await open({ ...record, screen: 'hidden' });
  await new Promise((resolve) => setTimeout(resolve));
  expect(shown).toEqual([]);
  const side = session.snapshot.handOver;
  session.match.hotseat.takeSeat(side);
  await playing;
  expect(shown).toEqual(seen(record, side));
});

test('a game that ended in the missed turn shows its result afterwards', async () => {
  const { session: loser } = await open(record, null);
  await loser.give([{ type: 'concede' }]);
  const ended = (await loser.match.record()).value;
  const { session, shown, playing } = await open(ended);
  await playing;
  expect(shown).toEqual(seen(ended, 'public'));
  expect(session.store.getState().dialog).toBe('result');
});
