import { describe, expect, test } from 'vitest';
import { carryOut } from '../../../../src/games/salvage-wars/ai/standing/carry-out.ts';
import { standingOptions } from '../../../../src/games/salvage-wars/ai/standing/options.ts';
import { reportsOf } from '../../../../src/games/salvage-wars/ai/standing/reports.ts';
import { routeOf } from '../../../../src/games/salvage-wars/ai/standing/route.ts';
import type { Notes } from '../../../../src/games/salvage-wars/rules/notes.ts';
import { distance, viewFor, type GameState, type Order } from '../../../../src/index.ts';
import { after, COBALT_HOME, hexOf, position, RUST_HOME, viewOf } from './support.ts';

const END: Order = { type: 'endPhase' };

/** Presses the button until it has nothing left to do in this phase. */
function press(state: GameState, notes: Notes) {
  const given: Order[] = [];
  const stops: Record<string, string> = {};
  for (let calls = 0; calls < 20; calls++) {
    const done = carryOut(viewOf(state), notes);
    for (const { id, reason, weight } of reportsOf(viewOf(state), notes))
      if (weight !== 'routine') stops[id] = reason;
    [state, notes] = [after(state, done.orders), done.notes];
    given.push(...done.orders);
    if (done.orders.length === 0) return { state, notes, given, stops };
  }
  throw new Error('The standing orders never came to rest.');
}

/** Rust plays some turns by standing orders alone, while Cobalt passes. */
function turns(state: GameState, partial: Partial<Notes>, count: number) {
  let notes: Notes = { orders: {}, queues: {}, ...partial };
  const given: Order[] = [];
  const stops: Record<string, string> = {};
  for (const last = state.turn + count; state.turn < last; state = after(state, [END])) {
    if (state.side !== 'rust') continue;
    const pressed = press(state, notes);
    ({ state, notes } = pressed);
    given.push(...pressed.given);
    Object.assign(stops, pressed.stops);
  }
  return { state, notes, given, stops };
}

const neutral = { side: 'rust', grade: 'neutral', hex: '2227' } as const;

describe('go to', () => {
  test('a group walks the route that the map shows, and its orders end on arrival', () => {
    const start = position(['r1 JB 2028', 'r2 JB 2028', 'r3 BB 1928']);
    const order = { kind: 'goTo', hex: '2624' } as const;
    const notes = { orders: { r1: order, r2: order, r3: order }, queues: {} };
    const route = routeOf(viewOf(start), notes, 'r1');
    const { state, given, ...end } = turns(start, notes, 7);
    expect(given.flatMap((move) => (move.type === 'move' && move.unit === 'r1' ? move.path : []))).toEqual(
      route,
    );
    expect(state.units.map(({ hex }) => distance(hex, '2624'))).toEqual([0, 0, 1]);
    expect(end).toEqual({ notes: { orders: {}, queues: {} }, stops: {} });
  });

  test('a unit stops short of an enemy that is known to hunt it, and names it', () => {
    const start = position(['r1 RB 2727', 'c1 BB 2220', 'c2 BB 2220'], {
      programs: { cobalt: { BB: 'RB' } },
      revealed: { cobalt: ['BB'] },
    });
    const { state, notes, stops } = turns(start, { orders: { r1: { kind: 'goTo', hex: '2321' } } }, 3);
    expect(distance(hexOf(state, 'r1')!, '2220')).toBeGreaterThan(3);
    expect(stops.r1).toMatch(/stopped short: the enemy BB c1/);
    expect(notes.orders.r1).toBeDefined();
  });

  test('a unit that is walled in says so', () => {
    const start = position(['r1 BB 0112', 'c1 SB 0212', 'c2 SB 0213']);
    expect(turns(start, { orders: { r1: { kind: 'goTo', hex: '0916' } } }, 1).stops.r1).toMatch(/blocked/);
  });

  test('a unit that was moved by hand is left alone', () => {
    const state = after(position(['r1 RB 2028']), [{ type: 'move', unit: 'r1', path: ['2027'] }]);
    expect(press(state, { orders: { r1: { kind: 'goTo', hex: '2624' } }, queues: {} }).given).toEqual([]);
  });

  test('the orders of dead units are dropped, and impossible ones stay with their reasons', () => {
    const orders = {
      r1: { kind: 'goTo', hex: '9999' },
      r2: { kind: 'salvage', hex: null },
      r9: { kind: 'hunt' },
    } as const;
    const { notes, stops } = turns(position(['r1 JB 2028', 'r2 JB 2028']), { orders }, 1);
    expect(Object.keys(notes.orders)).toEqual(['r1', 'r2']);
    expect(stops).toEqual({
      r1: 'Hex 9999 is not on the map.',
      r2: 'JB r2 cannot follow that kind of order.',
    });
  });
});

describe('salvage', () => {
  test('an SB digs at the better site, unloads at home and goes out again', () => {
    const start = position(['r1 SB 2028'], { sites: { 1726: 'A', 2328: 'D' } });
    const { state, given } = turns(start, { orders: { r1: { kind: 'salvage', hex: null } } }, 11);
    expect(given.filter(({ type }) => type === 'pickUp').length).toBeGreaterThanOrEqual(2);
    expect(state.complexes[0].bay[0]).toMatchObject({ grade: 'A' });
  });

  test('it fetches a chosen wreck, and then says that it has finished', () => {
    const start = position(['r1 SB 2028'], { sites: { 1726: 'A' }, wrecks: [{ type: 'JB', hex: '2226' }] });
    const { state, notes, stops } = turns(start, { orders: { r1: { kind: 'salvage', hex: '2226' } } }, 6);
    expect(state.complexes[0].bay).toMatchObject([{ kind: 'wreck', type: 'JB' }]);
    expect(Object.keys(notes.orders)).toEqual(['r1']);
    expect(stops.r1).toMatch(/no salvage is left in 2226/);
  });

  test.each([
    [[], '2324'],
    [['c1 BB 2320', 'c2 BB 2320'], '1726'],
  ])('with the enemy at %j an SB makes for %s', (foes, site) => {
    const state = position(['r1 SB 2028', ...foes], { sites: { 2324: 'A', 1726: 'D' } });
    const notes = { orders: { r1: { kind: 'salvage', hex: null } }, queues: {} } as const;
    expect(routeOf(viewOf(state), notes, 'r1')).toContain(site);
  });

  test('a site near the enemy will do when there is no other', () => {
    const state = position(['r1 SB 2028', 'c1 BB 2320', 'c2 BB 2320'], { sites: { 2324: 'A' } });
    const notes = { orders: { r1: { kind: 'salvage', hex: null } }, queues: {} } as const;
    expect(routeOf(viewOf(state), notes, 'r1')).toContain('2324');
  });

  test('pick-ups come after every move, and a played-out site refuses no one', () => {
    const salvage = { kind: 'salvage', hex: '1726' } as const;
    const notes = {
      orders: { r1: salvage, r2: salvage, r3: { kind: 'goTo', hex: '2624' } },
      queues: {},
    } as const;
    const counts = [1, 2, 3, 4, 5, 6].map((seed) => {
      const start = position(['r1 SB 1726', 'r2 SB 1726', 'r3 JB 2028'], { sites: { 1726: 'D' } }, {}, seed);
      expect(carryOut(viewOf(start), notes).orders.map(({ type }) => type)).toEqual(['move', 'pickUp']);
      return press(start, notes).state.units.filter(({ chit }) => chit).length;
    });
    expect(new Set(counts)).toEqual(new Set([1, 2]));
  });
});

describe('haul', () => {
  const orders = { r1: { kind: 'haul', from: 'rust-bcpc', to: 'neutral' } } as const;

  test('an SB shuttles until the stock is gone', () => {
    const start = position(['r1 SB 2029'], { complexes: [{ ...RUST_HOME, rp: 9 }, COBALT_HOME, neutral] });
    const { state, stops } = turns(start, { orders }, 12);
    expect(state.complexes.map(({ rp }) => rp)).toEqual([0, 0, 9]);
    expect(stops.r1).toMatch(/no RPs to haul/);
  });

  test('the order waits while a complex is not held', () => {
    const start = position(['r1 SB 2029'], {
      complexes: [RUST_HOME, COBALT_HOME, { ...neutral, side: null }],
    });
    expect(turns(start, { orders }, 1)).toMatchObject({
      notes: { orders },
      stops: { r1: expect.stringMatching(/do not hold/) },
    });
  });
});

describe('hunt and guard', () => {
  const programs = { rust: { JB: 'RB' } } as const;

  test('hunters close on their programmed target and attack it together', () => {
    const start = position(['r1 JB 2524', 'r2 JB 2624', 'c1 RB 2322', 'c2 TB 2625'], { programs });
    const { given } = turns(start, { orders: { r1: { kind: 'hunt' }, r2: { kind: 'hunt' } } }, 1);
    expect(given.at(-1)).toEqual({ type: 'attack', attackers: ['r1', 'r2'], target: 'c1' });
  });

  test.each([
    [undefined, 'JB r1 holds back from RB c1: the odds are 1:1, and it waits for 2:1.'],
    [1, undefined],
    [3, 'JB r1 holds back from RB c1: the odds are 1:1, and it waits for 3:1.'],
  ])('a hunter beside its prey at 1:1, with least odds of %s, says %s', (leastOdds, reason) => {
    const start = position(['r1 JB 2324', 'c1 RB 2425'], { programs, phase: 'attack' });
    const { given, stops } = press(start, { orders: { r1: { kind: 'hunt', leastOdds } }, queues: {} });
    expect([given.length, stops.r1]).toEqual([reason ? 0 : 1, reason]);
  });

  test('a hunter that wants better odds stays out of an attack that others make', () => {
    const start = position(['r1 JB 2324', 'r2 JB 2324', 'c1 RB 2425'], { programs, phase: 'attack' });
    const orders = { r1: { kind: 'hunt', leastOdds: 1 }, r2: { kind: 'hunt', leastOdds: 5 } } as const;
    expect(carryOut(viewOf(start), { orders, queues: {} }).orders).toEqual([
      { type: 'attack', attackers: ['r1'], target: 'c1' },
    ]);
  });

  test('a hunter with no prey says so', () => {
    const start = position(['r1 JB 2524', 'c1 BB 1912'], { programs });
    expect(turns(start, { orders: { r1: { kind: 'hunt' } } }, 1).stops.r1).toMatch(/no enemy RB/);
  });

  test('a hunting DB strikes, rearms and strikes again', () => {
    const start = position(['r1 DB 2029', 'c1 JB 2226', 'c2 JB 2124', 'c3 JB 1724']);
    const { given } = turns(start, { orders: { r1: { kind: 'hunt' } } }, 3);
    expect(given.filter(({ type }) => type === 'attack')).toHaveLength(2);
  });

  test.each([
    ['2325', 1],
    ['2324', 0],
  ])('a guard in %s stays, and attacks only at safe odds', (hex, attacks) => {
    const start = position([`r1 JB ${hex}`, 'c1 RB 2425'], { programs });
    const { given, notes } = turns(start, { orders: { r1: { kind: 'guard', hex } } }, 1);
    expect(given.map(({ type }) => type)).toEqual(Array(attacks).fill('attack'));
    expect(notes.orders.r1).toBeDefined();
  });
});

describe('go home', () => {
  const home = { kind: 'goHome', program: 'SB' } as const;

  test('the program changes once the last of the type is inside', () => {
    const { state, notes, stops } = turns(
      position(['r1 JB 2028', 'r2 JB 2425']),
      { orders: { r1: home, r2: home } },
      5,
    );
    expect(state.programs.rust.JB).toBe('SB');
    expect([notes.orders, stops]).toEqual([{}, {}]);
  });

  test('a unit that was left out is named as the hold-up', () => {
    const start = position(['r1 JB 2029', 'r2 JB 2425'], { phase: 'factory' });
    expect(turns(start, { orders: { r1: home } }, 1).stops.r1).toMatch(/1 JB outside/);
  });
});

describe('queues', () => {
  const build = (type: 'BB' | 'JB' | 'DB') => ({ kind: 'build', type }) as const;

  test('jobs are done in order over several turns, and processing stays queued', () => {
    const complexes = [{ ...RUST_HOME, rp: 8, bay: [{ grade: 'D' }, { type: 'SB' }] } as const, COBALT_HOME];
    const queues = { 'rust-bcpc': [build('BB'), build('JB'), { kind: 'process' }] } as const;
    const { state, notes } = turns(position([], { phase: 'factory', complexes }), { queues }, 2);
    expect(state.units.map(({ type }) => type)).toEqual(['BB', 'JB']);
    expect(state.complexes[0].jobs).toMatchObject([{ work: { item: { grade: 'D' } }, bpPaid: 2 }]);
    expect(notes.queues).toEqual({ 'rust-bcpc': [{ kind: 'process' }] });
  });

  test('builds that repeat take turns until the RPs run out', () => {
    const start = position([], { phase: 'factory', complexes: [{ ...RUST_HOME, rp: 16 }, COBALT_HOME] });
    const queue = [
      { ...build('BB'), repeat: true },
      { ...build('JB'), repeat: true },
    ];
    const { state, notes } = turns(start, { queues: { 'rust-bcpc': queue } }, 4);
    expect(state.units.map(({ type }) => type)).toEqual(['BB', 'JB', 'BB', 'JB']);
    expect(notes.queues['rust-bcpc']).toEqual(queue);
  });

  test('a job that cannot start waits and says why', () => {
    const start = position(['r1 DB 2029', 'r2 DB 2029', 'r3 DB 2029'], {
      phase: 'factory',
      complexes: [{ ...RUST_HOME, rp: 9 }, COBALT_HOME],
    });
    const { notes, stops } = turns(start, { queues: { 'rust-bcpc': [build('DB'), build('JB')] } }, 1);
    expect(notes.queues['rust-bcpc']).toEqual([build('DB')]);
    expect(stops['rust-bcpc']).toMatch(/only 3 DBs/);
  });
});

test('a salvage route leads out and home again, and shows on the enemy’s turn too', () => {
  const state = position(['r1 SB 2028'], { side: 'cobalt', sites: { 1726: 'A' } });
  const route = routeOf(
    viewFor(state, 'rust'),
    { orders: { r1: { kind: 'salvage', hex: null } }, queues: {} },
    'r1',
  );
  expect(route).toContain('1726');
  expect(route.at(-1)).toBe('2029');
});

test('each type is offered the orders that it can follow', () => {
  const state = position(['r1 SB 2028', 'r2 JB 2028', 'r3 DB 2028'], {
    complexes: [RUST_HOME, COBALT_HOME, neutral],
  });
  expect(state.units.map((unit) => standingOptions(state, unit).join())).toEqual([
    'goTo,salvage,haul,goHome',
    'goTo,hunt,guard,goHome',
    'goTo,hunt,goHome',
  ]);
});
