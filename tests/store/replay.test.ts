import { describe, expect, test } from 'vitest';
import { STANDARD_SCENARIOS } from '../../src/games/salvage-wars/content/scenarios.ts';
import { historyOf } from '../../src/games/salvage-wars/files/record.ts';
import { SALVAGE_RULES } from '../../src/games/salvage-wars/rules/contract.ts';
import { NO_NOTES } from '../../src/games/salvage-wars/rules/notes.ts';
import { viewFor } from '../../src/games/salvage-wars/rules/view.ts';
import { SALVAGE_OUTLINE } from '../../src/games/salvage-wars/ui/replay/outline-rules.ts';
import { recordSource } from '../../src/match/replay-source.ts';
import { Replay } from '../../src/store/replay.ts';
import { randomGame } from '../support/random-game.ts';
import { recordedGame } from '../support/recorded-game.ts';

const finished = recordedGame();
const unfinished = { ...finished, entries: finished.entries.slice(0, 150) };
const steps = [...randomGame(STANDARD_SCENARIOS.learning, finished.seed)];
const states = [steps[0].before, ...steps.map(({ state }) => state)];
const replayOf = (record, rules = SALVAGE_OUTLINE) => new Replay(recordSource(SALVAGE_RULES, record), rules);
const now = (replay) => replay.store.getState();

function stopsOf(replay, stride, way) {
  const stops = [];
  for (let last; now(replay).at !== last; replay.step(stride, way)) stops.push((last = now(replay).at));
  return stops;
}

test('playback shows the live game’s moments and every event, and stops at the end', () => {
  const replay = replayOf(finished);
  const events = [];
  for (replay.togglePlay(); now(replay).playing;) {
    replay.advance();
    expect(now(replay).view).toEqual(viewFor(states[now(replay).at], 'all'));
    events.push(...now(replay).change.events);
  }
  expect(events).toEqual(steps.flatMap((step) => step.events));
  replay.togglePlay();
  expect(now(replay)).toMatchObject({ at: 0, playing: true });
});

test.each([
  ['order', (at) => at],
  ['phase', (at) => (states[at].turn > 0 ? `${states[at].turn} ${states[at].side}` : '') + states[at].phase],
  ['turn', (at) => (states[at].turn > 0 ? `${states[at].turn} ${states[at].side}` : '')],
])('stepping by %s stops where each begins, in both directions', (stride, stageAt) => {
  const begins = [...states.keys()].filter(
    (at) => at === 0 || at === steps.length || stageAt(at) !== stageAt(at - 1),
  );
  const replay = replayOf(finished);
  expect(stopsOf(replay, stride, 1)).toEqual(begins);
  expect(stopsOf(replay, stride, -1)).toEqual(begins.toReversed());
});

test('where the sides only alternate, a turn is a game turn', () => {
  const begins = [...states.keys()].filter(
    (at) => at === steps.length || states[at].turn !== states[at - 1]?.turn,
  );
  expect(stopsOf(replayOf(finished, { ...SALVAGE_OUTLINE, playerTurns: false }), 'turn', 1)).toEqual(begins);
});

test('up to six placements or moves in a row play together, and any other order alone', () => {
  const replay = replayOf(finished);
  const types = finished.entries.map(({ order }) => order.type);
  while (now(replay).at < types.length) {
    const from = now(replay).at;
    const most = ['placeChit', 'deploy', 'move'].includes(types[from]) ? 6 : 1;
    const other = types.slice(from, from + most).findIndex((type) => type !== types[from]);
    replay.advance();
    expect(now(replay).at).toBe(Math.min(types.length, from + (other < 0 ? most : other)));
  }
});

test('the log and the animation hold what the chosen viewer saw', () => {
  const replay = replayOf(finished);
  const at = steps.findIndex(({ events }) => events[0].type === 'ForceBought');
  const [bought] = steps[at].events;
  for (const [viewer, force] of [
    ['public', null],
    [bought.side, bought.force],
  ]) {
    replay.watchAs(viewer);
    replay.seek(at);
    replay.step('order', 1);
    expect([now(replay).change.events[0].force, now(replay).log[at + 1][0].force]).toEqual([force, force]);
  }
});

test('what one seat has seen replays with no record, and offers no other viewer', () => {
  const views = states.slice(0, 151).map((state) => viewFor(state, 'rust'));
  const log = recordSource(SALVAGE_RULES, unfinished).logFor('rust');
  const replay = new Replay(
    {
      statuses: views.map((view) => SALVAGE_RULES.status(view)),
      viewers: ['rust'],
      firstViewer: 'rust',
      spoils: () => false,
      logFor: () => log,
      viewAt: (at, viewer) => (viewer === 'rust' ? views[at] : expect.unreachable()),
    },
    SALVAGE_OUTLINE,
  );
  replay.watchAs('all');
  expect(stopsOf(replay, 'phase', 1)).toEqual(stopsOf(replayOf(unfinished), 'phase', 1));
  expect(now(replay)).toMatchObject({ view: views[150], question: null });
});

test('highlights are the orders with a battle, capture or build', () => {
  const marked = steps.flatMap(({ events }, n) =>
    events.some(({ type }) => ['Attacked', 'Captured', 'Built'].includes(type)) ? [n + 1] : [],
  );
  expect(marked.length).toBeGreaterThan(3);
  expect(stopsOf(replayOf(finished), 'mark', 1)).toEqual([...new Set([0, ...marked, steps.length])]);
});

test.each([
  [-4, 0],
  [NaN, 0],
  [2.7, 2],
  [1e9, 150],
])('seeking %d lands on %d', (to, at) => {
  const replay = replayOf(unfinished);
  replay.seek(to);
  expect(now(replay).at).toBe(at);
});

describe('the secrets of an unfinished game', () => {
  test.each(['rust', 'cobalt', 'all'])('%s shows only after a yes', (viewer) => {
    const replay = replayOf(unfinished);
    replay.seek(150);
    replay.watchAs(viewer);
    expect(now(replay)).toMatchObject({ view: viewFor(states[150], 'public'), question: { viewer } });
    replay.answer(false);
    expect(now(replay)).toMatchObject({ view: { viewer: 'public' }, question: null });
    replay.watchAs(viewer);
    replay.answer(true);
    expect(now(replay).view).toEqual(viewFor(states[150], viewer));
  });

  test('a yes for one side is none for the other', () => {
    const replay = replayOf(unfinished);
    replay.watchAs('rust');
    replay.answer(true);
    replay.watchAs('cobalt');
    expect(now(replay)).toMatchObject({ view: { viewer: 'rust' }, question: { viewer: 'cobalt' } });
  });

  test('against the computer, only one’s own side is open', () => {
    const players = { ...unfinished.players, cobalt: { name: '', control: 'easy' } };
    const replay = replayOf({ ...unfinished, players });
    replay.watchAs('rust');
    replay.watchAs('cobalt');
    expect(now(replay)).toMatchObject({ view: { viewer: 'rust' }, question: { viewer: 'cobalt' } });
  });

  test('a change of private notes does not show, and a branch keeps it', () => {
    const plan = {
      order: null,
      events: [],
      notes: { rust: { ...NO_NOTES, orders: { r1: { kind: 'hunt' } } } },
    };
    const replay = replayOf({ ...unfinished, entries: unfinished.entries.toSpliced(100, 0, plan) });
    expect(now(replay)).toEqual(now(replayOf(unfinished)));
    expect(replay.source.logFor('all')).toEqual(replayOf(unfinished).source.logFor('all'));
    expect(historyOf(replay.source.whole.branch(100, 1)).at(102).notes.rust).toEqual(plan.notes.rust);
  });
});

test('a branch at any order has that position and new dice, and leaves the original alone', () => {
  const before = JSON.stringify(unfinished);
  const replay = replayOf(unfinished);
  for (let at = 0; at <= replay.length; at++) {
    const history = historyOf(replay.source.whole.branch(at, 99));
    expect(history.at(history.length).state).toEqual({ ...states[at], seed: 99 });
  }
  expect(JSON.stringify(unfinished)).toBe(before);
});
