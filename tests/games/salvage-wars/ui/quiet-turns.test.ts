import { describe, expect, test } from 'vitest';
import * as planning from '../../../../src/games/salvage-wars/ai/standing/index.ts';
import { writeGame } from '../../../../src/games/salvage-wars/files/write.ts';
import { SALVAGE_WARS } from '../../../../src/games/salvage-wars/game.ts';
import { openingsOn, send } from '../../../../src/games/salvage-wars/ui/play/modes/assault.ts';
import { SELECTION_RULES } from '../../../../src/games/salvage-wars/ui/play/selection.ts';
import { planMarks } from '../../../../src/games/salvage-wars/ui/play/standing/marks.ts';
import { arePlansDue, shownReports } from '../../../../src/games/salvage-wars/ui/play/standing/plans.ts';
import {
  carryOutPlans,
  endTurn,
  halt,
  playOn,
} from '../../../../src/games/salvage-wars/ui/play/standing/run.ts';
import { readFile } from '../../../../src/index.ts';
import { Referee } from '../../../../src/match/referee.ts';
import { LocalMatch } from '../../../../src/store/local-match.ts';
import { Session } from '../../../../src/store/session.ts';
import { pipeTo } from '../../../support/pipe.ts';
import { skirmish } from '../../../support/skirmish.ts';
import { COBALT_HOME, RUST_HOME } from '../ai/support.ts';

const { rules } = SALVAGE_WARS;
const END = { type: 'endPhase' };
const save = async () => 'saved' as const;
const sessionOn = (match) => new Session({ game: SALVAGE_WARS, match, selection: SELECTION_RULES });

/** Each unit is written `id type hex`. Rust's JBs hunt RBs. */
function game(units: string[], more = {}, cobalt = 'human') {
  const listed = units
    .map((line) => line.split(' '))
    .map(([id, type, hex]) => ({ id, type, hex, side: id[0] === 'r' ? 'rust' : 'cobalt' }));
  const position = {
    units: listed,
    complexes: [RUST_HOME, COBALT_HOME],
    wrecks: [],
    sites: {},
    phase: 'move',
    programs: { rust: { JB: 'RB' } },
    ...more,
  };
  const record = skirmish(position as never);
  return { ...record, players: { ...record.players, cobalt: { name: 'Cobalt', control: cobalt } } };
}

const local = (record, decide = async (_turn) => [END]) =>
  sessionOn(new LocalMatch(rules, { record, save }, decide as never));
const distant = (record) => sessionOn(pipeTo(new Referee(rules, record, save), 'rust').match);

async function ordered(session, orders, queues = {}) {
  await session.give([], { notes: { orders, queues } });
  return session;
}

const stage = ({ snapshot }) => snapshot.status.decision;
const scopeOf = (session, view = session.snapshot.view) => {
  const { snapshot, selection } = session;
  return {
    session,
    snapshot,
    view,
    actingView: snapshot.own,
    selection: { ...selection, plansShown: true },
    planning,
  };
};
const reasons = (session, view?) => shownReports(scopeOf(session, view)).reports.map(({ reason }) => reason);
const attacks = ({ snapshot }) => snapshot.log.flat().filter(({ type }) => type === 'Attacked').length;
const HUNT = { kind: 'hunt' };

describe.each([
  ['a shared screen', local],
  ['a distant seat', distant],
])('at %s', (_name, open) => {
  test('End turn moves, attacks and passes play in one press', async () => {
    const session = await ordered(open(game(['r1 JB 2524', 'r2 JB 2624', 'c1 RB 2322', 'c2 SB 1912'])), {
      r1: HUNT,
      r2: HUNT,
    });
    await endTurn(session);
    expect([stage(session), attacks(session)]).toEqual(['6 cobalt move', 1]);
  });

  test('it stops once for an attack that no order will make', async () => {
    const session = open(game(['r1 JB 2324', 'c1 RB 2323']));
    await endTurn(session);
    expect(stage(session)).toBe('6 rust attack');
    expect(session.selection.stopped).toMatch(/attack RB c1/);
    await endTurn(session);
    expect([stage(session), attacks(session)]).toEqual(['6 cobalt move', 0]);
  });

  test('from the factory it stops for unspent BPs, and then for units with no orders', async () => {
    const session = open(
      game(['r1 JB 2324', 'c1 RB 1912'], {
        phase: 'factory',
        complexes: [{ ...RUST_HOME, rp: 5 }, COBALT_HOME],
      }),
    );
    await endTurn(session);
    expect(session.selection.stopped).toMatch(/6 unspent BPs/);
    await endTurn(session);
    expect(session.selection).toMatchObject({
      stopped: expect.stringMatching(/JB r1 has no orders/),
      units: ['r1'],
    });
  });

  test.each([carryOutPlans, endTurn])('a hunter never gives up the missile unwarned (%#)', async (press) => {
    const record = game(['r1 JB 2226', 'r2 JB 2226', 'c1 RB 2227'], { phase: 'attack' });
    const session = await ordered(open(record), { r1: HUNT, r2: HUNT });
    await press(session);
    expect([attacks(session), session.selection.stopped]).toEqual([
      0,
      expect.stringMatching(/Launch your missile first/),
    ]);
    await press(session);
    expect(attacks(session)).toBe(1);
  });

  test('two presses at once end one turn', async () => {
    const session = open(game(['r1 JB 2324', 'c1 RB 1912']));
    await Promise.all([endTurn(session), endTurn(session)]);
    expect(stage(session)).toBe('6 cobalt move');
  });
});

test('reasons follow Undo, and survive a reload', async () => {
  const more = { programs: { cobalt: { BB: 'RB' } }, revealed: { cobalt: ['BB'] } };
  const session = await ordered(local(game(['r1 RB 2625', 'c1 BB 2220', 'c2 BB 2220'], more)), {
    r1: { kind: 'goTo', hex: '2321' },
  });
  await carryOutPlans(session);
  expect(reasons(session)).toEqual([expect.stringMatching(/RB r1 stopped short: the enemy BB c1/)]);
  expect(reasons(local((await session.match.record()).value))).toEqual(reasons(session));
  await session.undo();
  expect([reasons(session), arePlansDue(scopeOf(session))]).toEqual([[], true]);
});

test.each(['move', 'attack'])(
  'a shared screen shows the same in the %s phase whatever a hunter’s program is',
  async (phase) => {
    const shown = [];
    for (const JB of ['RB', 'BB', 'LB']) {
      const record = game(['r1 JB 2324', 'c1 RB 2425', 'c2 BB 1912'], { phase, programs: { rust: { JB } } });
      const scope = scopeOf(await ordered(local(record), { r1: HUNT }));
      const tried = { ...scope, selection: { ...scope.selection, carriedOut: true } };
      shown.push([
        arePlansDue(scope),
        planMarks(scope),
        shownReports(scope),
        arePlansDue(tried),
        shownReports(tried),
      ]);
    }
    expect(shown.slice(1)).toEqual([shown[0], shown[0]]);
  },
);

test('a hunter that is sent by hand stays with its target, and End turn stops for that attack', async () => {
  const session = await ordered(local(game(['r1 JB 2324', 'c1 RB 2322', 'c2 RB 2524'], {}, 'easy')), {
    r1: { kind: 'hunt', leastOdds: 5 },
  });
  const teams = () =>
    openingsOn(session.snapshot.own)
      .slice(0, 2)
      .map(({ assault }) => assault.posts.length);
  expect(teams()).toEqual([1, 1]);
  send(session, openingsOn(session.snapshot.own)[0].assault);
  await expect.poll(teams).toEqual([1, 0]);
  await endTurn(session);
  expect(session.selection.stopped).toMatch(/not attacked RB c1 as planned/);
});

test('a peek shows why a hunter holds back', async () => {
  const session = await ordered(local(game(['r1 JB 2324', 'c1 RB 2425'], { phase: 'attack' })), { r1: HUNT });
  await carryOutPlans(session);
  expect([reasons(session), reasons(session, session.snapshot.own)]).toEqual([
    [],
    [expect.stringMatching(/the odds are 1:1/)],
  ]);
});

test('least odds, repeated builds and a half-made purchase are saved with the game', async () => {
  const session = local(game(['r1 JB 2324']));
  const notes = {
    orders: { r1: { kind: 'hunt', leastOdds: 0.5 } },
    queues: { 'rust-bcpc': [{ kind: 'build', type: 'TB', repeat: true }] },
    basket: { units: ['BB'], programs: { BB: 'JB', JB: 'JB', RB: 'SB', LB: 'LB' } },
  };
  await session.give([], { notes });
  const read = readFile(writeGame((await session.match.record()).value));
  expect(read.value.value.entries.at(-1).notes).toEqual({ rust: notes });
});

describe('Play on', () => {
  const against = (units: string[], decide?) => local(game(units, {}, 'easy'), decide);

  test('runs until a unit arrives, and then picks it', async () => {
    const session = await ordered(against(['r1 BB 2028', 'c1 RB 1912']), {
      r1: { kind: 'goTo', hex: '2325' },
    });
    await playOn(session);
    expect(session.snapshot.status.turn).toBeGreaterThan(7);
    expect(session.selection).toMatchObject({
      stopped: 'Stopped. BB r1 has no orders.',
      units: ['r1'],
      running: null,
    });
  });

  test('stops when the enemy attacks', async () => {
    const decide = async ({ view }) =>
      view.phase === 'attack' && view.turn === 7
        ? [{ type: 'attack', attackers: ['c1'], target: 'r1' }, END]
        : [END];
    const session = await ordered(
      local(game(['r1 JB 2324', 'c1 BB 2323'], { programs: { cobalt: { BB: 'JB' } } }, 'easy'), decide),
      { r1: { kind: 'guard', hex: '2324' } },
    );
    await playOn(session);
    expect(session.snapshot.status.turn).toBe(8);
    expect(session.selection.stopped).toMatch(/^Stopped\. (You have lost|The enemy has attacked) JB r1/);
  });

  test('news waits until the queue is worked, and shares its stop with the new unit', async () => {
    const decide = async ({ view }) =>
      view.phase === 'attack' ? [{ type: 'attack', attackers: ['c1'], target: 'r1' }, END] : [END];
    const more = { programs: { cobalt: { BB: 'JB' } }, complexes: [{ ...RUST_HOME, rp: 3 }, COBALT_HOME] };
    const session = await ordered(
      local(game(['r1 JB 2324', 'c1 BB 2323'], more, 'easy'), decide),
      { r1: { kind: 'guard', hex: '2324' } },
      { 'rust-bcpc': [{ kind: 'build', type: 'JB' }] },
    );
    await playOn(session);
    expect(stage(session)).toBe('7 rust move');
    expect(session.selection).toMatchObject({ stopped: expect.stringMatching(/JB r1/), units: ['r2'] });
  });

  test('stops for a missile, and again on the next turn', async () => {
    const session = await ordered(against(['r1 JB 2324', 'c1 SB 2027']), {
      r1: { kind: 'guard', hex: '2324' },
    });
    for (const turn of [6, 7]) {
      await playOn(session);
      expect([stage(session), session.selection.stopped]).toEqual([
        `${turn} rust attack`,
        'Stopped. You can launch a missile at SB c1.',
      ]);
    }
  });

  test('stops once in an attack phase, and names all that is on offer', async () => {
    const session = await ordered(against(['r1 JB 2324', 'c1 RB 2322', 'c2 SB 2027']), {
      r1: { kind: 'hunt', leastOdds: 5 },
    });
    const opening = openingsOn(session.snapshot.own).find(({ assault }) => assault.target.id === 'c1');
    send(session, opening.assault);
    await expect.poll(() => session.selection.sentAgainst).toEqual(['c1']);
    await playOn(session);
    const { stopped, alsoStopped } = session.selection;
    expect([stage(session), stopped, ...alsoStopped].join()).toMatch(
      /^6 rust attack.*missile.*RB c1 as planned/,
    );
    await playOn(session);
    expect(session.snapshot.status.turn).toBe(7);
  });

  test('a hunter with no prey stops it only in a turn that the player has not seen', async () => {
    const session = await ordered(against(['r1 JB 2324', 'c1 BB 1912']), { r1: HUNT });
    await playOn(session);
    expect([stage(session), session.selection.units]).toEqual(['7 rust move', ['r1']]);
  });

  test('can be stopped during the computer’s turn', async () => {
    const session = await ordered(
      against(['r1 JB 2324', 'c1 RB 1912'], async () => (halt(session), [END])),
      { r1: { kind: 'guard', hex: '2324' } },
    );
    await playOn(session);
    await expect.poll(() => stage(session), { timeout: 20_000 }).toBe('7 rust move');
    expect(session.selection.running).toBeNull();
  });
});
