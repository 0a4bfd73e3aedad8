import { describe, expect, test } from 'vitest';
import type { JobRequest } from '../../../../src/games/salvage-wars/rules/orders.ts';
import type { PreparedSalvage } from '../../../../src/games/salvage-wars/rules/prepared/format.ts';
import type { Order, UnitType } from '../../../../src/index.ts';
import { complexes, END, game, many, move, ROLLS, type Game } from './support.ts';

const factory = (home = {}, units: string[] = [], rules = {}) =>
  game(units, { phase: 'factory', ...complexes({ rp: 20, ...home }) }, rules);
const open = (job: JobRequest, bp: number, complex = 'rust-bcpc'): Order => ({
  type: 'openJob',
  complex,
  job,
  bp,
});
const build = (type: UnitType, bp: number, complex?: string) => open({ kind: 'build', type }, bp, complex);
const process = (g: Game, bp: number) => open({ kind: 'process', item: g.complex().bay[0].id }, bp);
const firstJob = (g: Game) => ({ complex: 'rust-bcpc', job: g.complex().jobs[0].id });

describe('5.1 Build Points', () => {
  test('start on the production turn, and are not saved up', () => {
    const g = game(['r1 TB 1018'], { turn: 4, phase: 'factory', ...complexes({ rp: 9 }) });
    expect(g.ruling(build('TB', 1))).toBe('5.1 no-production');
    g.nextTurn();
    expect(g.complex().bp).toBe(6);
    g.nextTurn();
    g.give(build('BB', 5));
    expect(g.ruling(build('RB', 2))).toBe('5.1 no-bp');
  });

  test('2.3 each complex has its own BPs, stock and bay', () => {
    const g = game([], {
      phase: 'factory',
      ...complexes({ rp: 9, bay: [{ grade: 'A' }] }, {}, { side: 'rust', rp: 1 }),
    });
    expect(g.ruling(build('SB', 4, 'neutral'))).toBe('5.1 no-bp');
    expect(g.ruling(build('RB', 2, 'neutral'))).toBe('5.3 no-rp');
    expect(g.ruling({ ...process(g, 1), complex: 'neutral' } as Order)).toBe('5.2 not-in-bay');
    expect(g.give(build('TB', 1, 'neutral')).at(-1)).toBe('r1 TB is built in 1018');
    expect(g.complex()).toMatchObject({ rp: 9, bp: 6 });
  });
});

describe('5.2 the jobs', () => {
  test.each(Object.entries({ BB: 5, JB: 3, RB: 2, LB: 1, TB: 1, DB: 6, SB: 4 }))(
    'a %s costs %i',
    (type, cost) => {
      expect(factory().give(build(type as UnitType, cost))).toEqual([
        `opens ${type}`,
        `pays ${cost} BP and ${cost} RP`,
        `r1 ${type} is built in 2029`,
      ]);
    },
  );

  test('six missiles in any mix take 1 BP and 1 RP, with the option on', () => {
    const batch = (ground: number, air: number) => open({ kind: 'missiles', missiles: { ground, air } }, 1);
    const g = factory({ missiles: { ground: 1, air: 1 } }, [], { builtMissiles: true });
    expect([factory().ruling(batch(4, 2)), g.ruling(batch(4, 3))]).toEqual([
      '8.4 missiles-unlimited',
      '5.2 missile-batch',
    ]);
    expect(g.give(batch(4, 2))).toEqual([
      'opens missiles',
      'pays 1 BP and 1 RP',
      'makes 4 ground and 2 air missiles',
    ]);
    expect(g.complex().missiles).toEqual({ ground: 5, air: 3 });
  });
});

describe('5.3 paying', () => {
  test('may span turns, with several jobs open and an RP for each BP', () => {
    const g = factory();
    expect(g.give(build('BB', 2))).toEqual(['opens BB', 'pays 2 BP and 2 RP']);
    g.give(build('JB', 1));
    g.nextTurn();
    expect([0, 4].map((bp) => g.ruling({ type: 'payJob', ...firstJob(g), bp }))).toEqual([
      '5.3 no-payment',
      '5.3 overpaid',
    ]);
    expect(g.give({ type: 'payJob', ...firstJob(g), bp: 3 })).toEqual([
      'pays 3 BP and 3 RP',
      'r1 BB is built in 2029',
    ]);
    expect(g.complex()).toMatchObject({ rp: 14, bp: 3, jobs: [{ bpPaid: 1 }] });
  });

  test('needs the RPs only as the BPs go in', () => {
    const g = factory({ rp: 2 });
    expect([0, 2, 3].map((bp) => g.ruling(build('BB', bp)))).toEqual([
      '5.3 no-payment',
      'allowed',
      '5.3 no-rp',
    ]);
  });

  test('cancelling returns RPs and salvage, but no BPs', () => {
    const g = factory({ bay: [{ grade: 'B' }] });
    g.give(build('BB', 3));
    g.give(process(g, 2));
    expect(g.complex().bay).toEqual([]);
    expect(g.give({ type: 'cancelJob', ...firstJob(g) })).toEqual(['cancels BB for 3 RP']);
    const cancel: Order = { type: 'cancelJob', ...firstJob(g) };
    expect(g.give(cancel)).toEqual(['cancels chit B for 0 RP']);
    expect(g.complex()).toMatchObject({ rp: 20, bp: 1, jobs: [], bay: [{ grade: 'B' }] });
    expect(g.ruling(cancel)).toBe('5.3 no-job');
  });
});

describe('5.4 building', () => {
  test.each([
    ['control rating', many(15, 'TB', '2029'), 'BB', '5.4 over-control'],
    ['DB limit', many(2, 'DB', '2029'), 'DB', '2.1 type-limit'],
  ] as const)('counts open jobs toward the %s', (_name, units, type, ruling) => {
    const g = factory({}, units);
    g.give(build(type, 1));
    expect(g.ruling(build(type, 1))).toBe(ruling);
    expect(g.ruling({ type: 'payJob', ...firstJob(g), bp: 4 })).toBe('allowed');
  });

  test('gives the youngest BOPPER, which may move at once', () => {
    const g = factory({}, ['r7 TB 1018']);
    g.give(build('JB', 3));
    g.give(END);
    expect(g.give(move('r8', '2028'))).toEqual(['r8 moves to 2028, 1 MP']);
    expect(g.state.units.map(({ id }) => id)).toEqual(['r7', 'r8']);
  });
});

describe('5.5 the yield table', () => {
  test.each<[string, PreparedSalvage, number, string]>([
    ['chit A', { grade: 'A' }, 6, '544332'],
    ['chit B', { grade: 'B' }, 6, '433221'],
    ['chit C', { grade: 'C' }, 6, '322110'],
    ['chit D', { grade: 'D' }, 6, '211100'],
    ['wreck BB', { type: 'BB' }, 5, '544332'],
    ['wreck SB', { type: 'SB' }, 2, '433221'],
    ['wreck JB', { type: 'JB' }, 3, '322110'],
    ['wreck RB', { type: 'RB' }, 2, '211100'],
    ['wreck LB', { type: 'LB' }, 1, '111000'],
    ['wreck TB', { type: 'TB' }, 1, '111000'],
    ['wreck DB', { type: 'DB' }, 6, '655443'],
  ])('%s', (name, item, bp, yields) => {
    for (const roll of ROLLS) {
      const g = factory({ rp: 0, bay: [item] });
      const rp = Number(yields[roll - 1]);
      expect(g.give(process(g, bp), roll)).toEqual([
        `opens ${name}`,
        `pays ${bp} BP and 0 RP`,
        `${name} rolls ${roll} for ${rp} RP`,
      ]);
      expect(g.complex()).toMatchObject({ rp, bay: [], jobs: [] });
    }
  });

  test('the RPs may be used at once', () => {
    const g = factory({ rp: 0, bay: [{ type: 'SB' }] });
    g.give(process(g, 2), 1);
    expect(g.ruling(build('SB', 4))).toBe('allowed');
  });
});
