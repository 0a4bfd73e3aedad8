import { describe, expect, test, vi } from 'vitest';
import { ok } from '../../src/core/result.ts';
import { HELLTANK_MAP } from '../../src/hex/helltank-map.ts';
import { HOTSEAT, startRecord } from '../../src/match/record.ts';
import { Referee } from '../../src/match/referee.ts';
import { listGames, previewOf, renameGame } from '../../src/storage/game-list.ts';
import { createGame, openSavedGame } from '../../src/storage/games.ts';
import { recoverable } from '../../src/storage/rescue.ts';
import { listDrafts, loadDraft, playableDrafts, saveDraft } from '../../src/storage/drafts.ts';
import { fillStorage, opened, reload, tamper, valueOf, withEmptyStorage } from './support.ts';

withEmptyStorage();

/** A race in two releases. The first counts metres. The second counts centimetres, and gives the scenario a stride. */
function race(version: 1 | 2) {
  const field = version === 1 ? 'metres' : 'cm';
  const rules = {
    initialState: (scenario) => ({ scenario, [field]: 0 }),
    openingEvents: () => [],
    status: () => ({ turn: 1, phase: 'run', side: 'rust', toAct: 'rust', decision: '', outcome: null }),
    act(state) {
      const event = { type: 'Ran', [field]: version === 1 ? 1 : state.scenario.stride };
      rules.apply(state, event);
      return ok([event]);
    },
    apply(state, event) {
      if (!(field in event)) throw new Error(`No ${field}.`);
      state[field] += event[field];
    },
    bareOrder: (order) => order,
    copy: (state) => ({ ...state }),
    viewFor: (state, viewer) => ({ ...state, viewer }),
    eventsFor: (events) => events,
    undoBarrier: () => null,
    noNotes: {},
  };
  const migrations = version === 1 ? [] : [toCentimetres];
  return { id: 'race', name: 'Race', rules, migrations, preview: (view) => ({ [field]: view[field] }) };
}

function toCentimetres(data, kind) {
  if (kind === 'scenario') return { ...data, version: 2, stride: 70 };
  if (kind === 'team') return { ...data, version: 2, reach: data.reach * 100 };
  const entries = data.entries.map((entry) => ({
    ...entry,
    events: entry.events.map(({ type, metres }) => ({ type, cm: metres * 100 })),
  }));
  return { ...data, version: 2, scenario: toCentimetres(data.scenario, 'scenario'), entries };
}

const [before, after] = [race(1), race(2)].map((game) => ({ race: async () => game }));
const scenario = { format: 'race/scenario', version: 1, id: 'park', name: 'Park', briefing: '' };
const distances = ({ record }) => record.entries.map(({ events: [{ metres, cm }] }) => cm ?? `${metres} m`);

/** Gives a number of orders, as the page does. */
async function run(saved, orders: number) {
  const save = ({ record, step, view }) => saved.save(record, step.keep, view);
  const referee = new Referee(saved.game.rules, saved.record, save);
  for (let n = 0; n < orders; n++)
    valueOf(await referee.send('rust', '', { type: 'orders', orders: [{ type: 'run' }] }));
}

async function storedByFirstRelease() {
  const game = await before.race();
  const saved = await createGame(game, startRecord(game.rules, scenario, 1, { name: 'Dash', ...HOTSEAT }));
  await run(saved, 2);
  return saved.id;
}

describe('a game that an earlier version stored', () => {
  test('lists and opens at today’s version, and only a save rewrites it', async () => {
    const id = await storedByFirstRelease();
    const [listed] = (await listGames(after)).games;
    expect(listed).toMatchObject({ id, scenario: { version: 2, stride: 70 }, progress: { turn: 1 } });
    expect(await previewOf(after, listed)).toEqual({ cm: 200 });
    expect(distances(await opened(id, after))).toEqual([100, 100]);
    expect(distances(await opened(id, before))).toEqual(['1 m', '1 m']);
  });

  test('saves on with no row migrated twice or left behind, and then writes only what changes', async () => {
    const id = await storedByFirstRelease();
    await run(await opened(id, after), 1);
    const again = await opened(id, after);
    expect(distances(again)).toEqual([100, 100, 70]);
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    await run(again, 1);
    expect(put.mock.calls.map(([, key]) => key)).toEqual([[id, 3], id]);
    expect((await listGames(after)).games[0].preview).toEqual({ cm: 340 });
    expect(await openSavedGame(before, id)).toMatchObject({ error: { code: 'newer' } });
  });

  test('stays whole if its first save fails, or is only a new name', async () => {
    const id = await storedByFirstRelease();
    const makeRoom = fillStorage('headers');
    await run(await opened(id, after), 1);
    makeRoom();
    reload();
    expect(distances(await opened(id, before))).toEqual(['1 m', '1 m']);
    valueOf(await renameGame(after, id, 'Sprint'));
    expect(distances(await opened(id, after))).toEqual([100, 100]);
  });

  test('is recovered at today’s version when it is damaged', async () => {
    const id = await storedByFirstRelease();
    await tamper((db) => db.put('entries', '{"ord', [id, 1]));
    expect(distances(valueOf(await recoverable(after, id)))).toEqual([100]);
  });
});

test('a game whose code is missing or will not load is listed apart, and opens once it loads', async () => {
  const id = await storedByFirstRelease();
  expect((await listGames({})).damaged).toMatchObject([{ name: 'Dash', failure: { code: 'newer' } }]);
  const offline = { race: () => Promise.reject(new TypeError('Failed to fetch')) };
  expect(await openSavedGame(offline, id)).toMatchObject({ error: { code: 'not-loaded' } });
  expect((await listGames(after)).games).toMatchObject([{ id }]);
});

test('no game’s code is loaded unless something of it is listed', async () => {
  await storedByFirstRelease();
  await saveDraft({ key: 'o', revision: 0, draft: draftOf({ ...scenario, format: 'other/scenario' }) });
  const other = vi.fn();
  await listGames({ ...after, other });
  await playableDrafts({ ...after, other }, 'race/scenario');
  expect(other).not.toHaveBeenCalled();
});

const draftOf = (content) => ({ content, scan: null, errors: 0 });

test('a draft of any kind is migrated once, and a map by no game', async () => {
  const team = { format: 'race/team', version: 1, name: 'Hares', reach: 2 };
  for (const [key, content] of Object.entries({ team, scenario, map: HELLTANK_MAP }))
    await saveDraft({ key, revision: 0, draft: draftOf(content) });
  expect(await playableDrafts(after, 'race/scenario')).toMatchObject([{ value: { version: 2, stride: 70 } }]);
  expect((await loadDraft(after, 'map')).draft.content).toEqual(HELLTANK_MAP);

  await saveDraft(await loadDraft(after, 'team'));
  expect((await loadDraft(after, 'team')).draft.content).toEqual({ ...team, version: 2, reach: 200 });
  expect(await loadDraft(before, 'team')).toBeNull();
  expect((await listDrafts(before)).damaged).toMatchObject([{ key: 'team' }]);
});
