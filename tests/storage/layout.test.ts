import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { historyOf } from '../../src/games/salvage-wars/files/record.ts';
import { act } from '../../src/games/salvage-wars/rules/act.ts';
import { listGames, previewOf } from '../../src/storage/game-list.ts';
import stores from '../fixtures/database-v1.json' with { type: 'json' };
import { opened, storeReleasedGames, valueOf, withEmptyStorage } from './support.ts';

withEmptyStorage();

// Players' browsers hold this. If it fails, write a migration: never remake the fixture.
test('a version 1 database lists, opens and plays on', async () => {
  await storeReleasedGames(stores);

  const list = await listGames(GAMES);
  expect(list).toMatchObject({ damaged: [], games: [{ name: 'Ann v Bo', scenario: { name: 'Learning' } }] });
  const game = await opened(list.games[0].id);
  const { state, notes } = historyOf(game.record).at(92);
  expect(state).toMatchObject({ ...(await previewOf(GAMES, list.games[0])), seed: 99 });
  expect(notes.rust.orders).toEqual({ r1: { kind: 'hunt' } });

  const order = { type: 'endPhase' } as const;
  const next = valueOf(act(state, order));
  const record = { ...game.record, entries: [...game.record.entries, { order, events: next.events }] };
  expect(await game.save(record, 92, next.state)).toBe('saved');
  expect((await opened(game.id)).record).toEqual(record);
});
