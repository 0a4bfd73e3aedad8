import { historyOf } from '../src/records/history.ts';
import type { GameRecord } from '../src/records/record.ts';
import { createGame, openSavedGame } from '../src/storage/games.ts';

// The part of the saving benchmark that runs in the browser.

/** Times `saves` single saves into games that hold each of `lengths` orders, taking the games in turn. */
export async function timeSaves(text: string, lengths: number[], saves: number) {
  const record: GameRecord = JSON.parse(text);
  const history = historyOf(record);
  const upTo = (length: number) => ({ ...record, entries: record.entries.slice(0, length) });
  const games = [];
  for (const length of lengths) games.push({ length, saved: await createGame(upTo(length)), times: [] });
  for (let n = 0; n < saves; n++) {
    // Each goes first in turn, so that neither always follows the other's write.
    for (const { length, saved, times } of n % 2 === 0 ? games : games.toReversed()) {
      const [next, { state }] = [upTo(length + n + 1), history.at(length + n + 1)];
      const start = performance.now();
      const result = await saved.save(next, length + n, state);
      times.push(performance.now() - start);
      if (result !== 'saved') throw new Error(`A save was ${result}.`);
    }
  }
  return games.map(({ saved, times }) => ({ id: saved.id, times }));
}

/** From storage to a history that can show any moment. */
export async function timeOpening(id: string) {
  const start = performance.now();
  const game = await openSavedGame(id);
  if (!game.ok) throw new Error(game.error.message);
  historyOf(game.value.record);
  return performance.now() - start;
}
