import { describe, expect, test } from 'vitest';
import { nextOrders, type PlayerName } from '../../../../src/games/salvage-wars/ai/players.ts';
import { NO_SCRAPYARDS } from '../../../../src/games/salvage-wars/rules/scrapyards.ts';
import {
  distance,
  reachable,
  STANDARD_SCENARIOS,
  type GameState,
  type Order,
} from '../../../../src/index.ts';
import { after, COBALT_HOME, hexOf, position as onBasic, RUST_HOME, viewOf } from './support.ts';

const { basic } = STANDARD_SCENARIOS;

/** Scrapyards would draw the units away from what each position is about, so it has only those that it asks for. */
const position: typeof onBasic = (units, more, rules) =>
  onBasic(units, more, { scrapyards: NO_SCRAPYARDS, ...rules });

describe.each(['normal', 'hard'] as PlayerName[])('%s', (player) => {
  /** Plays until the side changes or, if one is named, the phase comes. */
  function play(start: GameState, until = '') {
    const orders: Order[] = [];
    let state = start;
    while (state.side === start.side && state.phase !== until && !state.outcome) {
      const run = nextOrders(viewOf(state), player, 1);
      orders.push(...run);
      state = after(state, run);
    }
    return { state, orders, attacks: orders.filter((order) => order.type === 'attack') };
  }

  test('finishes off a BCPC, and is not tempted by an SB', () => {
    const complexes = [RUST_HOME, { ...COBALT_HOME, damage: 5 }];
    const start = position(['r1 BB 1912', 'r2 BB 1913', 'c1 SB 2013'], {
      complexes,
      programs: { rust: { BB: 'SB' } },
    });
    expect(play(start).attacks[0]).toEqual({
      type: 'attack',
      attackers: ['r1', 'r2'],
      target: 'cobalt-bcpc',
    });
  });

  test('masses on one target, and does not make two poor attacks', () => {
    const start = position(['r1 JB 2423', 'r2 JB 2423', 'c1 JB 2322', 'c2 JB 2422'], { phase: 'attack' });
    expect(play(start).attacks).toMatchObject([{ attackers: ['r1', 'r2'] }]);
  });

  test('passes up an attack that can only lose', () => {
    const start = position(['r1 JB 2423', 'c1 BB 2322'], {
      phase: 'attack',
      programs: { rust: { JB: 'BB' } },
    });
    expect(play(start).attacks).toEqual([]);
  });

  test('attacks from ruins, where it is twice as strong', () => {
    const start = position(['r1 JB 2226', 'c1 JB 2425'], { programs: { cobalt: { JB: 'SB' } } });
    const { state, attacks } = play(start);
    expect([hexOf(play(start, 'attack').state, 'r1'), attacks.length, state.side]).toEqual([
      '2325',
      1,
      'cobalt',
    ]);
  });

  test('fires its one missile at the DB, and not at a BB that it cannot destroy', () => {
    const start = position(['c1 BB 2027', 'c2 DB 1927'], { phase: 'attack' });
    expect(play(start).orders[0]).toEqual({ type: 'launch', complex: 'rust-bcpc', target: 'c2' });
  });

  test('flies a spent DB home', () => {
    const start = position([], { units: [{ id: 'r1', side: 'rust', type: 'DB', hex: '2324', spent: true }] });
    expect(hexOf(play(start).state, 'r1')).toBe(RUST_HOME.hex);
  });

  test('sends a DB after an SB in the open, and not after one in woods', () => {
    const start = position(['r1 DB 2029', 'c1 SB 2123', 'c2 SB 1722']);
    expect(play(start).attacks).toMatchObject([{ attackers: ['r1'], target: 'c2' }]);
  });

  test('digs where it stands, and unloads on getting home', () => {
    const units = [
      { id: 'r2', side: 'rust', type: 'SB', hex: '2028', chit: 'B', tow: { type: 'JB' } },
    ] as const;
    const { state } = play(position(['r1 SB 1726'], { sites: { 1726: 'A' }, units }));
    expect(state.units[0].chit).toMatchObject({ grade: 'A' });
    expect(state.complexes[0].bay).toHaveLength(2);
  });

  test('picks up a wreck on the way home', () => {
    const units = [{ id: 'r1', side: 'rust', type: 'SB', hex: '2027', chit: 'A' }] as const;
    const { state } = play(position([], { units, wrecks: [{ type: 'DB', hex: '2028' }] }));
    expect(state.complexes[0].bay).toMatchObject([{ type: 'DB' }, { grade: 'A' }]);
  });

  test('processes what pays best for its BPs first', () => {
    const complexes = [{ ...RUST_HOME, bay: [{ grade: 'D' }, { grade: 'A' }] } as const, COBALT_HOME];
    const { state } = play(position([], { phase: 'factory', complexes }));
    expect(state.complexes[0].bay).toMatchObject([{ grade: 'D' }]);
  });

  test('brings in a type whose prey is extinct, and gives it a new one', () => {
    const enemy = ['c1 BB 1910', 'c2 BB 1910', 'c3 BB 2011', 'c4 BB 2011'];
    const { state } = play(
      position(['r1 JB 2027', 'r2 JB 1927', ...enemy], { programs: { rust: { JB: 'LB' } } }),
    );
    const next = after(state, [{ type: 'endPhase' }, { type: 'endPhase' }]);
    expect(play(next, 'move').state.programs.rust.JB).toBe('BB');
  });

  test('turns back when the enemy will reach its BCPC first', () => {
    const start = position(
      ['r1 JB 2226', 'r2 JB 2226', 'r3 JB 2126', 'c1 BB 1624', 'c2 BB 1625', 'c3 BB 1625'],
      {
        programs: { rust: { JB: 'BB' } },
      },
    );
    expect(distance(hexOf(play(start).state, 'r1')!, RUST_HOME.hex)).toBeLessThan(3);
  });

  test('takes an unguarded Neutral complex', () => {
    const complexes = [RUST_HOME, COBALT_HOME, { side: null, grade: 'neutral', hex: '2322' } as const];
    const { attacks } = play(position(['r1 BB 2524', 'r2 BB 2524', 'r3 BB 2324'], { complexes }));
    expect(attacks).toEqual([{ type: 'attack', attackers: ['r1', 'r2', 'r3'], target: 'neutral' }]);
  });

  test('hauls RPs from a glutted BCPC to an idle Neutral complex', () => {
    const complexes = [
      { ...RUST_HOME, rp: 40 },
      COBALT_HOME,
      { side: 'rust', grade: 'neutral', hex: '2227' } as const,
    ];
    const { orders } = play(position(['r1 SB 2029'], { complexes }));
    expect(orders[0]).toEqual({ type: 'loadRp', unit: 'r1', rp: 6 });
  });

  test('scraps its cheapest BOPPER', () => {
    const units = ['r1 TB 2028', ...Array.from({ length: 8 }, (_, n) => `r${n + 2} JB 2029`)];
    const start = position(units, {
      phase: 'control',
      complexes: [{ ...RUST_HOME, damage: 4 }, COBALT_HOME],
    });
    expect(play(start).orders[0]).toEqual({ type: 'scrap', unit: 'r1' });
  });

  test('sends a unit to each scrapyard that is free', () => {
    const scrapyards = { hexes: ['2325', '2025'], rp: 1 };
    const { state } = play(
      position(['r1 JB 2226', 'r2 JB 2226', 'c1 JB 1910', 'c2 JB 1910'], {}, { scrapyards }),
    );
    expect(new Set([hexOf(state, 'r1'), hexOf(state, 'r2')])).toEqual(new Set(['2025', '2325']));
  });

  test('attacks the enemy that holds a scrapyard before one that does not', () => {
    const start = position(
      ['r1 JB 2423', 'r2 JB 2423', 'c1 JB 2322', 'c2 JB 2422'],
      { phase: 'attack' },
      { scrapyards: { hexes: ['2422'], rp: 1 } },
    );
    expect(play(start).attacks).toMatchObject([{ target: 'c2' }]);
  });

  test('rings its BCPC before a rush arrives', () => {
    const guards = ['1927', '1927', '1827', '1827', '1828', '1828'].map((hex, n) => `r${n + 1} RB ${hex}`);
    const rush = ['2227', '2227', '2429', '2429', '2328'].map((hex, n) => `c${n + 1} JB ${hex}`);
    const programs = { rust: { RB: 'SB' }, cobalt: { JB: 'SB' } } as const;
    const start = onBasic([...guards, ...rush], { programs });
    const { state } = play(start, 'attack');
    const gaps = (now: GameState) =>
      reachable(now, 'c1')
        .concat(reachable(now, 'c3'))
        .filter(({ hex }) => distance(hex, RUST_HOME.hex) === 1);
    expect(gaps(start)).not.toEqual([]);
    expect(gaps(state)).toEqual([]);
  });

  test('goes for an unguarded BCPC, though it is well ahead on points', () => {
    const units = ['r1 JB 1914', 'r2 JB 1914', 'r3 JB 2015', 'r4 JB 2015', 'r5 BB 2014', 'c1 JB 0412'];
    let state = onBasic(units, {
      turn: 24,
      complexes: [
        { ...RUST_HOME, rp: 30 },
        { ...COBALT_HOME, damage: 2 },
      ],
    });
    while (!state.outcome)
      state = after(state, nextOrders(viewOf(state), state.side === 'rust' ? player : 'turtle', 1));
    expect(state.outcome).toMatchObject({ winner: 'rust', reason: 'destroyed' });
  });

  test('gives all its BOPPERs’ attacks in one run, however many there are', () => {
    const pairs = ['2423', '2423', '2926', '2926'].map((hex, n) => `r${n + 1} JB ${hex}`);
    const start = position([...pairs, 'c1 JB 2322', 'c2 JB 2825'], { phase: 'attack' });
    expect(nextOrders(viewOf(start), player, 1).map((order) => order.target)).toEqual(
      expect.arrayContaining(['c1', 'c2']),
    );
  });

  test('steps on to an objective hex on the last turn', () => {
    const sides = { ...basic.sides, rust: { ...basic.sides.rust, objectives: { 2322: 4 } } };
    expect(hexOf(play(position(['r1 JB 2524', 'c1 JB 1910'], { turn: 30 }, { sides })).state, 'r1')).toBe(
      '2322',
    );
  });

  test('sits on a lead as time runs out, and goes all out when behind', () => {
    const advance = (rp: number) => {
      const units = [
        'r1 JB 2027',
        'r2 JB 2027',
        'r3 JB 1927',
        'c1 JB 1910',
        'c2 JB 1910',
        'c3 JB 2011',
        'c4 JB 2011',
      ];
      const complexes = [{ ...RUST_HOME, bay: [], rp }, COBALT_HOME];
      return distance(hexOf(play(position(units, { turn: 25, complexes })).state, 'r1')!, RUST_HOME.hex);
    };
    expect(advance(9)).toBeLessThanOrEqual(1);
    expect(advance(0)).toBeGreaterThan(2);
  });
});
