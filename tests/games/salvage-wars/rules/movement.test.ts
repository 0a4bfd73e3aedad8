import { describe, expect, test } from 'vitest';
import { routeTo } from '../../../../src/games/salvage-wars/rules/movement/route.ts';
import { reachable } from '../../../../src/index.ts';
import cases from '../../../data/reach.json' with { type: 'json' };
import { complexes, game, many, move } from './support.ts';

describe('7.1 the cost of a step', () => {
  test.each([
    ['clear', 'RB', '1018', '1019', '1 MP'],
    ['a bridge', 'RB', '1520', '1620', '1 MP'],
    ['ruins', 'RB', '1725', '1726', '2 MP'],
    ['ruins by road', 'RB', '1818', '1819', '2 MP'],
    ['woods', 'RB', '1811', '1812', '2 MP'],
    ['along a hill', 'RB', '1822', '1922', '2 MP'],
    ['along a wooded hill', 'RB', '1922', '2022', '2 MP'],
    ['up a slope to a hill', 'RB', '1921', '1922', '3 MP'],
    ['up to a higher hill', 'RB', '2316', '2317', '3 MP'],
    ['down to a lower hill', 'RB', '2317', '2316', '2 MP'],
    ['down to clear', 'RB', '1922', '1921', '1 MP'],
    ['open water', 'RB', '1723', '1623', '1 MP, and halts'],
    ['along open water', 'RB', '1622', '1623', '1 MP, and halts'],
    ['out of open water', 'RB', '1623', '1723', '1 MP'],
    ['open water', 'LB', '1723', '1623', '2 MP'],
    ['along open water', 'LB', '1622', '1623', '1 MP'],
    ['a bridge from land', 'LB', '1520', '1620', '1 MP'],
    ['a bridge from open water', 'LB', '1621', '1620', '1 MP'],
    ['open water from a bridge', 'LB', '1620', '1621', '1 MP'],
    ['clear from a bridge', 'LB', '1620', '1720', '1 MP'],
    ['clear from open water', 'LB', '1623', '1723', '2 MP'],
    ['ruins from open water', 'LB', '1415', '1315', '3 MP'],
  ])('%s, for an %s', (_name, type, from, to, cost) => {
    expect(game([`r1 ${type} ${from}`]).give(move('r1', to))).toEqual([`r1 moves to ${to}, ${cost}`]);
  });

  test.each([
    ['ruins', '1725', '1726', '1 MP'],
    ['open water', '1723', '1623', '1 MP'],
    ['a hill, up a slope', '1921', '1922', '2 MP'],
  ])('a complex on %s counts as clear', (_name, from, hex, cost) => {
    const g = game([`r1 RB ${from}`], complexes({}, {}, { side: 'rust', hex }));
    expect(g.give(move('r1', hex))).toEqual([`r1 moves to ${hex}, ${cost}`]);
  });

  test.each([
    ['up a cliff', 'LB 1722', '1822', '7.1 cliff'],
    ['down a cliff', 'LB 1822', '1722', '7.1 cliff'],
    ['on from open water', 'RB 1723', '1623 1523', '7.1 open-water'],
    ['beyond its Move', 'BB 1018', '1019 1020 1021', '7.1 no-mp'],
    ['with a gap', 'RB 1018', '1020', '1.1 broken-path'],
    ['off the map', 'RB 1021', '1022', '1.2 off-map'],
  ])('no move goes %s', (_name, unit, path, ruling) =>
    expect(game([`r1 ${unit}`]).ruling(move('r1', path))).toBe(ruling),
  );
});

describe('7.2 a step that cannot be paid for', () => {
  test.each([
    ['as the first step', 'SB 1921', '1922', 'allowed'],
    ['after another step', 'SB 1920', '1921 1922', '7.1 no-mp'],
    ['wholly by road', 'BB 2122', '2223 2324 2425', 'allowed'],
    ['by road, into ruins', 'BB 2122', '2021 1920 1819', 'allowed'],
    ['twice by road', 'BB 2122', '2223 2324 2425 2525', '7.2 move-over'],
    ['off the road at the end', 'BB 2122', '2223 2324 2424', '7.1 no-mp'],
    ['after joining the road', 'BB 2121', '2122 2223 2324', '7.1 no-mp'],
    ['between two roads that only touch', 'BB 2223', '2324 2325', '7.1 no-mp'],
  ])('%s', (_name, unit, path, ruling) => expect(game([`r1 ${unit}`]).ruling(move('r1', path))).toBe(ruling));
});

describe('7.3 other pieces', () => {
  const g = game(
    ['r1 RB 1018', 'r2 TB 1019', 'r3 TB 1019', 'c1 TB 1119', 'c2 DB 1017', 'r4 DB 1017', 'r5 TB 1017'],
    { wrecks: [{ type: 'BB', hex: '1017' }] },
  );
  test.each([
    ['an enemy blocks', '1119', '7.3 enemy-hex'],
    ['an enemy cannot be passed', '1119 1220', '7.3 enemy-hex'],
    ['a third may not stop', '1019', '7.3 stack-full'],
    ['friends can be passed, and an enemy neighbour slows nothing', '1019 1120 1220 1219', 'allowed'],
    ['DBs and wrecks neither block nor count', '1017', 'allowed'],
  ])('%s', (_name, path, ruling) => expect(g.ruling(move('r1', path))).toBe(ruling));

  test('a complex admits only its holder, in any number', () => {
    const crowd = game(
      [...many(4, 'TB', '2029'), 'r5 TB 2028', 'r6 TB 1912', 'r7 TB 1019'],
      complexes({}, {}, {}),
    );
    expect(
      [move('r5', '2029'), move('r6', '1911'), move('r7', '1018')].map((order) => crowd.ruling(order)),
    ).toEqual(['allowed', '7.3 closed-complex', '7.3 closed-complex']);
  });
});

test('7.4 legs share the Move and the road bonus, with other orders between them', () => {
  const g = game(['r1 BB 2122', 'r2 TB 1018']);
  expect(
    [move('r1', '2223'), move('r2', '1019'), move('r1', '2324'), move('r1', '2425')].flatMap((order) =>
      g.give(order),
    ),
  ).toEqual([
    'r1 moves to 2223, 1 MP',
    'r2 moves to 1019, 1 MP',
    'r1 moves to 2324, 2 MP',
    'r1 moves to 2425, 2 MP, and halts',
  ]);
  expect(reachable(g.view, 'r1')).toEqual([]);
  g.nextTurn();
  expect(g.ruling(move('r1', '2424 2423'))).toBe('allowed');
});

describe('7.5 a DB', () => {
  test('pays 1 MP for any hex, over cliffs, water and enemies', () => {
    const g = game(['r1 DB 1623', 'c1 BB 1722', 'c2 BB 1821', 'c3 BB 1821']);
    expect(g.give(move('r1', '1622 1722 1822 1821'))).toEqual(['r1 moves to 1821, 4 MP']);
  });

  test('gains nothing from roads', () => {
    expect(game(['r1 DB 2926']).ruling(move('r1', '2825 2725 2625 2525 2425 2324 2223 2122 2021'))).toBe(
      '7.1 no-mp',
    );
  });

  test('may cross a complex that it may not stop on', () => {
    const g = game(['r1 DB 1912']);
    expect([g.ruling(move('r1', '1911')), g.ruling(move('r1', '1911 1910'))]).toEqual([
      '7.5 closed-complex',
      'allowed',
    ]);
  });
});

test.each(cases)('reach: $shows', ({ type, from, friends, enemies, home, enemyHome, reach }) => {
  const others = [
    ...friends.map((hex, n) => `r${n + 2} TB ${hex}`),
    ...enemies.map((hex, n) => `c${n + 1} TB ${hex}`),
  ];
  const g = game([`r1 ${type} ${from}`, ...others], complexes({ hex: home }, { hex: enemyHome }));
  const found = reachable(g.view, 'r1');
  expect(found.map(({ hex }) => hex)).toEqual(reach);
  for (const { path } of found) expect(g.ruling(move('r1', path.join(' ')))).toBe('allowed');
});

test.each([
  ['RB 1722', '1822', 'A cliff lies between 1722 and 1822.'],
  ['RB 1018', '1119', 'The enemy TB c1 blocks hex 1119.'],
  ['BB 1018', '1021', 'The way to 1021 costs 3 MPs, and BB r1 has 2 left.'],
  ['RB 1723', '1422', 'Entering open water at 1622 ends the move of RB r1.'],
  ['RB 1018', '1018', 'RB r1 is already in 1018.'],
])('a hex out of reach says why: %s to %s', (unit, hex, reason) => {
  const g = game([`r1 ${unit}`, 'c1 TB 1119']);
  expect(routeTo(g.view, g.unit('r1'), hex)).toMatchObject({ error: { reason } });
});
