import { describe, expect, test } from 'vitest';
import type { PreparedUnit } from '../../../../src/games/salvage-wars/rules/prepared/format.ts';
import type { Grade, Order } from '../../../../src/index.ts';
import { complexes, game, move, ROLLS, type Game } from './support.ts';

const unit = 'r1';
const pickUp: Order = { type: 'pickUp', unit };
const unloadChit: Order = { type: 'unloadChit', unit };
const dropWreck: Order = { type: 'dropWreck', unit };
const load = (rp: number): Order => ({ type: 'loadRp', unit, rp });
const unload = (rp: number): Order => ({ type: 'unloadRp', unit, rp });
const tow = (g: Game, nth = 0): Order => ({ type: 'tow', unit, wreck: g.state.debris[nth].item.id });

/** An SB at the Plant, which has a site, unless it is put elsewhere. */
const sb = (details: Partial<PreparedUnit> = {}, more = {}, others: string[] = []) =>
  game(others, {
    units: [{ id: unit, side: 'rust', type: 'SB', hex: '1726', ...details }],
    sites: { 1726: 'A' },
    ...complexes({ rp: 10 }),
    ...more,
  });

describe('7.6 picking up', () => {
  test.each<[string, Partial<PreparedUnit>, string]>([
    ['with a wreck in tow', { tow: { type: 'BB' } }, 'allowed'],
    ['with RPs aboard', { rp: 1 }, '7.6 bins-full'],
    ['with a chit aboard', { chit: 'D' }, '7.6 bins-full'],
    ['away from a site', { hex: '1725' }, '7.6 no-chit'],
    ['by a JB', { type: 'JB' }, '7.6 not-sb'],
  ])('%s', (_name, details, ruling) => expect(sb(details).ruling(pickUp)).toBe(ruling));

  test('takes a whole move phase, and happens once a turn', () => {
    const g = sb({ hex: '1725' });
    g.give(move(unit, '1726'));
    expect(g.ruling(pickUp)).toBe('7.6 has-moved');
    g.nextTurn();
    g.give({ type: 'endPhase' });
    g.give(pickUp, 1);
    expect(g.ruling(move(unit, '1725'))).toBe('7.6 picked-up');
    g.give(unloadChit);
    expect(g.ruling(pickUp)).toBe('7.6 picked-up');
  });
});

describe('7.7 the depletion table', () => {
  test.each(Object.entries({ A: 'AAABBC', B: 'BBBCCD', C: 'CCCDD-', D: 'DDD---' }))(
    'site %s',
    (grade, after) => {
      for (const roll of ROLLS) {
        const g = sb({}, { sites: { 1726: grade as Grade } });
        const next = after[roll - 1];
        expect(g.give(pickUp, roll)).toEqual([
          `r1 picks up chit ${grade}`,
          `site ${grade} rolls ${roll}: ${next}`,
        ]);
        expect(g.state.sites).toEqual(next === '-' ? {} : { 1726: next });
      }
    },
  );

  test('a second SB takes the new letter, and rolls again', () => {
    const g = sb({}, {}, ['r2 SB 1726']);
    g.give(pickUp, 6);
    expect(g.give({ type: 'pickUp', unit: 'r2' }, 4)).toEqual(['r2 picks up chit C', 'site C rolls 4: D']);
  });
});

describe('7.8 towing and unloading', () => {
  const wrecks = [
    { type: 'BB', side: 'cobalt', hex: '2028' },
    { type: 'JB', side: 'rust', hex: '2028' },
  ];

  test('one wreck at a time, at no cost, before the first step and after the last', () => {
    const g = sb({ hex: '2028', chit: 'B' }, { wrecks });
    expect(g.give(tow(g))).toEqual(['r1 tows wreck BB from 2028']);
    expect(g.ruling(tow(g))).toBe('7.8 towing');
    expect(g.give(move(unit, '2129 2029'))).toEqual(['r1 moves to 2029, 2 MP']);
    expect([...g.give(dropWreck), ...g.give(unloadChit)]).toEqual([
      'r1 puts wreck BB in the bay of rust-bcpc',
      'r1 puts chit B in the bay of rust-bcpc',
    ]);
    expect(g.ruling({ type: 'tow', unit, wreck: g.complex().bay[0].id })).toBe('7.8 no-wreck');
    expect([tow(g), dropWreck, unloadChit].map((order) => g.ruling(order))).toEqual([
      '7.8 no-wreck',
      '7.8 no-wreck',
      '7.8 no-chit',
    ]);
  });

  test('a wreck can be taken in passing, even from a full hex', () => {
    const g = sb({ hex: '2027' }, { wrecks }, ['r2 TB 2028', 'r3 TB 2028']);
    expect(g.give({ type: 'move', unit, path: ['2028', '2029'], tow: g.state.debris[1].item.id })).toEqual([
      'r1 moves to 2028, 1 MP',
      'r1 tows wreck JB from 2028',
      'r1 moves to 2029, 2 MP',
    ]);
  });

  test('a chit put down outside lies loose, and is picked up with no roll', () => {
    const g = sb({ hex: '1018', chit: 'B' });
    expect(g.give(unloadChit)).toEqual(['r1 puts chit B in 1018']);
    expect(g.give({ type: 'pickUp', unit, chit: g.state.debris[0].item.id })).toEqual([
      'r1 picks up loose chit B',
    ]);
    expect(g.state).toMatchObject({ debris: [], draws: 0 });
    expect(g.ruling(move(unit, '1019'))).toBe('7.6 picked-up');
  });
});

describe('7.9 hauling RPs', () => {
  const inside = (details: Partial<PreparedUnit> = {}, more = {}) => sb({ hex: '2029', ...details }, more);

  test('up to 6 in all, from the stock, and never beside a chit', () => {
    const g = inside({ rp: 2 });
    expect([5, 0].map((rp) => g.ruling(load(rp)))).toEqual(['7.9 bins-full', '7.9 no-rp']);
    expect(g.give(load(4))).toEqual(['r1 loads 4 RP']);
    expect([g.unit(unit).rp, g.complex().rp]).toEqual([6, 6]);
    expect(inside({}, complexes({ rp: 1 })).ruling(load(2))).toBe('7.9 no-rp');
    expect(inside({ chit: 'A' }).ruling(load(1))).toBe('7.6 bins-full');
  });

  test('only inside, and into that complex’s stock', () => {
    const g = sb({ hex: '1019', rp: 5 }, complexes({}, {}, { side: 'rust' }));
    expect([g.ruling(unload(1)), g.ruling(load(1))]).toEqual(['7.9 not-inside', '7.9 not-inside']);
    g.give(move(unit, '1018'));
    expect(g.ruling(unload(6))).toBe('7.9 no-rp');
    expect(g.give(unload(3))).toEqual(['r1 unloads 3 RP']);
    expect([g.complex('neutral').rp, g.complex().rp]).toEqual([3, 0]);
  });

  test.each<[string, Partial<PreparedUnit>, Order, Order, string]>([
    ['loading after unloading RPs', { rp: 2 }, unload(2), load(1), '7.9 load-and-unload'],
    ['loading after unloading a chit', { chit: 'A' }, unloadChit, load(1), '7.9 load-and-unload'],
    ['unloading after loading', {}, load(2), unload(1), '7.9 load-and-unload'],
    ['loading after dropping a wreck', { tow: { type: 'TB' } }, dropWreck, load(1), 'allowed'],
  ])('%s', (_name, details, first, second, ruling) => {
    const g = inside(details);
    g.give(first);
    expect(g.ruling(second)).toBe(ruling);
  });
});
