import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/files/limits.ts';
import { HELLTANK } from '../../src/games/helltank/game.ts';
import { SALVAGE_WARS } from '../../src/games/salvage-wars/game.ts';
import { NO_NOTES } from '../../src/games/salvage-wars/rules/notes.ts';
import { buildHistory } from '../../src/match/history.ts';
import { Referee } from '../../src/match/referee.ts';
import { LocalMatch } from '../../src/store/local-match.ts';
import { useNotices } from '../../src/store/notices.ts';
import { Session } from '../../src/store/session.ts';
import { ambush, DRIVE, replies } from '../support/ambush.ts';
import { EVERY_GAME, someOrder } from '../support/every-game.ts';
import { pipeTo } from '../support/pipe.ts';
import { skirmish } from '../support/skirmish.ts';

const selection = { initial: () => ({ plays: 0 }), afterPlay: ({ plays }) => ({ plays: plays + 1 }) };

/** Each gives the session from which a side plays. */
const TABLES = {
  'a local match': (record, save, game = SALVAGE_WARS) => {
    const match = new LocalMatch(game.rules, { record, save }, () => new Promise(() => {}));
    const session = new Session({ game, match, selection });
    return { rust: session, cobalt: session };
  },
  'a JSON pipe': (record, save, game = SALVAGE_WARS) => {
    const referee = new Referee(game.rules, record, ({ record: saved }) => save(saved));
    return {
      rust: new Session({ game, match: pipeTo(referee, 'rust').match, selection }),
      cobalt: new Session({ game, match: pipeTo(referee, 'cobalt').match, selection }),
    };
  },
};

const lastNotice = () => useNotices.getState().notices.at(-1);
const STEP = { type: 'move', unit: 'r1', path: ['1421'] };
const END = { type: 'endPhase' };
const HUNT = { ...NO_NOTES, orders: { r1: { kind: 'hunt' } } };

beforeEach(() => useNotices.setState({ notices: [] }));

describe.each(Object.entries(TABLES))('on %s', (_name, tableFor) => {
  const open = (record = skirmish(), save = async (_record) => 'saved') => tableFor(record, save);

  test.each(EVERY_GAME)(
    '$game.name: random play mixed with undo, redo, notes and reopening equals the replay of what is stored',
    async ({ game, inPlay, someNotes }) => {
      const { rules } = game;
      const step = fc.oneof(
        { arbitrary: fc.nat(), weight: 5 },
        fc.constantFrom('undo', 'redo', 'notes', 'reopen'),
        fc.constant('undo'),
      );
      await fc.assert(
        fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 80 }), async (steps) => {
          let stored = inPlay;
          const save = async (record) => ((stored = JSON.parse(JSON.stringify(record))), 'saved');
          let table = tableFor(stored, save, game);
          const active = () => table[table.rust.snapshot.status.toAct];
          for (const each of steps) {
            const session = active();
            if (each === 'undo') await session.undo();
            else if (each === 'redo') await session.redo();
            else if (each === 'reopen') table = tableFor(stored, save, game);
            else if (each === 'notes') await session.give([], { notes: someNotes });
            else await session.give([someOrder(rules, session.snapshot.own, each)]);
          }
          const { state, notes } = buildHistory(rules, stored).at(stored.entries.length);
          const { snapshot } = active();
          const { toAct } = rules.status(state);
          expect(snapshot.own).toEqual(rules.viewFor(state, toAct));
          expect(snapshot.notes).toEqual(notes[toAct]);
          const reopened = tableFor(stored, save, game);
          for (const side of ['rust', 'cobalt'])
            expect(table[side].snapshot.log).toEqual(reopened[side].snapshot.log);
        }),
        { seed: 1, numRuns: 8 },
      );
    },
  );

  test('how things stood is kept for the panels until the board has shown the die', async () => {
    const { rust } = open(skirmish({ phase: 'attack' }));
    rust.watch();
    const before = { snapshot: rust.snapshot, selection: rust.selection };
    await rust.give([{ type: 'attack', attackers: ['r2'], target: 'c1' }]);
    const { untold } = rust.store.getState();
    expect([untold.snapshot.view, untold.selection]).toEqual([before.snapshot.view, before.selection]);
    expect(rust.snapshot.view).not.toEqual(before.snapshot.view);
    rust.diceShown(rust.snapshot.latest);
    expect(rust.store.getState().untold).toBeNull();
  });

  test('an order is stored before its result is shown', async () => {
    const shownWhileSaving = [];
    const { rust } = open(skirmish(), async () => (shownWhileSaving.push(rust.snapshot.log.length), 'saved'));
    await rust.give([{ type: 'pickUp', unit: 'r3' }]);
    expect([shownWhileSaving, rust.snapshot.log.length]).toEqual([[1], 2]);
  });

  test('an order that someone else’s change has overtaken is not shown, and the player is told', async () => {
    const { rust } = open(skirmish(), async () => 'stale');
    const before = rust.snapshot;
    expect(await rust.give([STEP])).toBe(false);
    expect(rust.snapshot).toBe(before);
    expect(lastNotice()).toMatchObject({
      tone: 'problem',
      text: expect.stringContaining('so that was not done'),
    });
  });

  test('a refused order changes nothing, and is told with its rule', async () => {
    const { rust } = open();
    const before = rust.snapshot;
    expect(await rust.give([{ type: 'move', unit: 'r2', path: ['1620'] }])).toBe(false);
    expect(rust.snapshot).toBe(before);
    expect(lastNotice()).toMatchObject({ text: 'The enemy RB c1 blocks hex 1620.', rule: '7.3' });
  });

  test('a second End phase, given before the first is stored, does not end the next phase too', async () => {
    const { rust } = open();
    await Promise.all([rust.give([END]), rust.give([END])]);
    expect(rust.snapshot.status).toMatchObject({ side: 'rust', phase: 'attack' });
    expect(lastNotice()).toBeUndefined();
  });

  test('a run of orders stops where play passes to the other side', async () => {
    const { rust } = open();
    expect(await rust.give([END, END, END])).toBe(false);
    expect(rust.snapshot.status).toMatchObject({ side: 'cobalt', phase: 'factory' });
  });

  test('a new order clears what could be redone', async () => {
    const { rust } = open();
    await rust.give([STEP]);
    await rust.undo();
    expect(rust.snapshot.noRedo).toBeNull();
    await rust.give([{ ...STEP, path: ['1522'] }]);
    expect(await rust.redo()).toBe(false);
  });

  test('what has just happened is there to animate, and a change of notes leaves it and the selection alone', async () => {
    const { rust } = open();
    await rust.give([STEP]);
    const { latest } = rust.snapshot;
    expect([latest.before.units[0].hex, latest.events.map(({ type }) => type)]).toEqual(['1521', ['Moved']]);
    await rust.give([], { notes: HUNT });
    expect(rust.snapshot.latest).toBe(latest);
    expect(rust.selection.plays).toBe(1);
    await rust.undo();
    await rust.undo();
    expect(rust.snapshot.latest.events).toEqual([]);
  });

  test('the result opens only once the board has shown the last order', async () => {
    const { rust } = open();
    rust.watch();
    await rust.give([{ type: 'concede' }]);
    expect(rust.store.getState().dialog).toBeNull();
    rust.animationEnded(rust.snapshot.latest);
    await rust.animationDone();
    expect([rust.store.getState().dialog, rust.snapshot.view.viewer]).toEqual(['result', 'all']);
  });

  test('the View at each point of the log is the one that was shown then, and no other point has one', async () => {
    const { rust } = open();
    const shown = [rust.snapshot.view];
    await rust.give([], { notes: HUNT });
    for (const order of [STEP, { type: 'pickUp', unit: 'r3' }, END]) {
      await rust.give([order]);
      shown.push(rust.snapshot.view);
    }
    for (const [n, view] of shown.entries())
      expect(await rust.match.viewAt(n + 1)).toEqual({ ok: true, value: view });
    expect((await rust.match.viewAt(1)).value.programs.cobalt.RB).toBeNull();
    for (const length of [0, 5, 1.5, '1', null])
      expect((await rust.match.viewAt(length)).error.code).toBe('no-moment');
  });

  test('each side’s last turn is known from the status alone, through an undo and a reopening', async () => {
    let stored;
    const { rust, cobalt } = open(skirmish(), async (record) => ((stored = record), 'saved'));
    expect(rust.snapshot.lastTurns).toEqual({ rust: null, cobalt: null });
    await rust.give([STEP, END, END]);
    await cobalt.give([END]);
    await cobalt.undo();
    expect(cobalt.snapshot.lastTurns).toEqual({ rust: { from: 1, to: 4 }, cobalt: null });
    await cobalt.give([END, END, END]);
    await rust.give([END]);
    const turns = { rust: { from: 7, to: 8 }, cobalt: { from: 4, to: 7 } };
    expect([rust.snapshot.lastTurns, open(stored).rust.snapshot.lastTurns]).toEqual([turns, turns]);
  });

  test('the log plays again from a given point, each part from the View that it began with', async () => {
    const { rust, cobalt } = open();
    await rust.give([STEP, END, END]);
    await cobalt.give([END, END, END]);
    await rust.give([END]);
    const { snapshot } = rust;
    const parts = [];
    rust.watch();
    rust.store.subscribe(({ rerun }) => rerun && (parts.push(rerun), rust.animationEnded(rerun)));
    await rust.playLog(1);
    expect(parts.flatMap(({ events }) => events)).toEqual(snapshot.log.slice(1).flat());
    expect([parts[0].before.units[0].hex, parts[0].after, parts[1].after]).toEqual([
      '1521',
      parts[1].before,
      snapshot.view,
    ]);
    expect(rust.store.getState()).toMatchObject({ rerun: null, snapshot });
  });

  test('an order cuts a rerun short', async () => {
    const { rust } = open();
    await rust.give([STEP]);
    rust.watch();
    const played = rust.playLog(1);
    await expect.poll(() => rust.store.getState().rerun, { interval: 1 }).not.toBeNull();
    await rust.give([END]);
    await played;
    expect(rust.store.getState().rerun).toBeNull();
  });

  test('a side can concede when it is not its turn, and only for itself', async () => {
    const { players } = skirmish();
    const { cobalt } = open({
      ...skirmish(),
      players: { ...players, rust: { name: 'Rust', control: 'easy' } },
    });
    expect(await cobalt.give([END])).toBe(false);
    expect(lastNotice().text).toBe('It is not your turn.');
    expect(await cobalt.give([{ type: 'concede', side: 'rust' }])).toBe(false);
    expect(await cobalt.give([{ type: 'concede' }])).toBe(true);
    expect(cobalt.snapshot.status.outcome).toMatchObject({ winner: 'rust', reason: 'conceded' });
    expect((await cobalt.match.record()).value.entries.at(-1).order).toEqual({
      type: 'concede',
      side: 'cobalt',
    });
  });

  test('a side can change its notes when it is not its turn', async () => {
    const { players } = skirmish();
    const { cobalt } = open({
      ...skirmish(),
      players: { ...players, rust: { name: 'Rust', control: 'easy' } },
    });
    expect(cobalt.snapshot).toMatchObject({ own: null, notes: NO_NOTES });
    expect(await cobalt.give([], { notes: HUNT })).toBe(true);
    expect(cobalt.snapshot).toMatchObject({ own: null, notes: HUNT, latest: null });
  });

  test('a standing reply is given in the same step as the order that called for it', async () => {
    const { rust, cobalt } = tableFor(ambush('cobalt'), async () => 'saved', HELLTANK);
    await cobalt.give([{ type: 'done', unit: 'c1' }], { notes: replies({ opFire: 1 }) });
    await rust.give([DRIVE]);
    expect(rust.snapshot.latest.events).toContainEqual(
      expect.objectContaining({ type: 'Fired', mode: 'opFire' }),
    );
    expect(rust.snapshot.status.phase).toBe('execute');
  });

  test('an order that would take a game past what a file may hold is refused, and the game is kept', async () => {
    const idle = { order: END, events: [] };
    const { rust } = open({ ...skirmish(), entries: Array.from({ length: LIMITS.orders - 1 }, () => idle) });
    expect(await rust.give([STEP])).toBe(true);
    expect(await rust.give([END])).toBe(false);
    expect(lastNotice().text).toContain('at most 100,000 orders');
    await rust.undo();
    expect(await rust.give([END])).toBe(true);
  });
});
