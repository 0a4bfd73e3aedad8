import { GAMES } from '../src/games/index.ts';
import { historyOf, type SalvageRecord } from '../src/games/salvage-wars/files/record.ts';
import { SALVAGE_WARS } from '../src/games/salvage-wars/game.ts';
import { createGame, openSavedGame } from '../src/storage/games.ts';

// The part of the saving benchmark that runs in the browser.

/** A game of `length` orders, whose thumbnail in the list of games is of the position after `pictured`. */
export interface Trial {
  length: number;
  pictured: number;
}

/** Times `saves` single saves into each trial's game, taking the games in turn. */
export async function timeSaves(text: string, trials: Trial[], saves: number) {
  const record: SalvageRecord = JSON.parse(text);
  const history = historyOf(record);
  const upTo = (length: number) => ({ ...record, entries: record.entries.slice(0, length) });
  const games = [];
  for (const trial of trials)
    games.push({ ...trial, saved: await createGame(SALVAGE_WARS, upTo(trial.length)), times: [] });
  for (let n = 0; n < saves; n++) {
    // Each goes first in turn, since the place in a round could tell.
    const first = n % games.length;
    for (const { length, pictured, saved, times } of [...games.slice(first), ...games.slice(0, first)]) {
      const [next, { state }] = [upTo(length + n + 1), history.at(pictured + n + 1)];
      const view = SALVAGE_WARS.rules.viewFor(state, 'public');
      const start = performance.now();
      const result = await saved.save(next, length + n, view);
      times.push(performance.now() - start);
      if (result !== 'saved') throw new Error(`A save was ${result}.`);
    }
  }
  return games.map(({ saved, times }) => ({ id: saved.id, times }));
}

/** From storage to a history that can show any moment. */
export async function timeOpening(id: string) {
  const start = performance.now();
  const game = await openSavedGame(GAMES, id);
  if (!game.ok) throw new Error(game.error.message);
  historyOf(game.value.record);
  return performance.now() - start;
}
