import { describe, expect, test } from 'vitest';
import { attackOdds } from '../../../../src/index.ts';
import { attack, complexes, END, game, launch, move, ROLLS } from './support.ts';

const fight = (units: string[], more = {}) => game(units, { phase: 'attack', ...more });
const AROUND_1018 = ['1119', '1019', '0918', '0917', '1017', '1118'];
const tinies = (amount: number) => AROUND_1018.slice(0, amount).map((hex, n) => `r${n + 1} TB ${hex}`);
const idsOf = (units: string[]) => units.map((unit) => unit.split(' ')[0]);

describe('8.1 strength', () => {
  test.each([
    ['doubles in ruins, attacking', 'TB 1726', 'TB 1725', '2 to 1'],
    ['doubles in ruins, defending', 'DB 1725', 'JB 1726', '6 to 6'],
    ['halves in open water, and keeps the half', 'JB 1623', 'JB 1723', '1.5 to 3'],
    ['halves in open water, defending', 'TB 1723', 'TB 1623', '1 to 0.5'],
    ['is whole for an LB in water', 'TB 1723', 'LB 1623', '1 to 1'],
    ['is whole on a bridge', 'JB 1520', 'JB 1620', '3 to 3'],
    ['is whole in woods and on hills', 'JB 1922', 'JB 2022', '3 to 3'],
    ['never changes for a DB', 'DB 1415', 'DB 1315', '6 to 6'],
  ])('%s', (_name, attacker, target, strengths) => {
    expect(
      fight([`r1 ${attacker}`, `c1 ${target}`])
        .give(attack('r1', 'c1'), 3)
        .join(),
    ).toContain(`r1 on c1, ${strengths},`);
  });

  test('never changes for a complex', () => {
    expect(
      fight(['r1 BB 1725'], complexes({}, {}, { hex: '1726' })).give(attack('r1', 'neutral'), 3),
    ).toEqual(['r1 on neutral, 5 to 5, rolls 3: NE']);
  });
});

describe('8.2 the combat table', () => {
  test.each([
    ['1:2', 1, 'RB', 'AE AE AR AR NE DR'],
    ['1:1', 1, 'TB', 'AE AR NE DR DR DE'],
    ['3 to 2, rounded down', 3, 'RB', 'AE AR NE DR DR DE'],
    ['2:1', 2, 'TB', 'AR NE DR DR DE DE'],
    ['3:1', 3, 'TB', 'NE DR DR DE DE DE'],
    ['4:1', 4, 'TB', 'DR DR DE DE DE DE'],
    ['5:1', 5, 'TB', 'DR DE DE DE DE DE'],
    ['above 5:1', 6, 'TB', 'DR DE DE DE DE DE'],
  ])('%s, as shown and as rolled', (_name, amount, type, column) => {
    const ids = idsOf(tinies(amount));
    const results = column.split(' ');
    const effects: Record<string, RegExp> = {
      AE: /^r1 is wrecked in 1119: combat$/,
      AR: new RegExp(`^${ids.map((id) => `${id} retreats to \\d+`).join(',')}$`),
      NE: /^$/,
      DR: amount === 6 ? /^c1 is wrecked in 1018: cornered$/ : /^c1 retreats to \d+$/,
      DE: /^c1 is wrecked in 1018: combat$/,
    };
    for (const roll of ROLLS) {
      const g = fight([...tinies(amount), `c1 ${type} 1018`]);
      expect(attackOdds(g.view, ids, 'c1')).toMatchObject({ value: { results } });
      const [rolled, ...rest] = g.give(attack(ids.join(' '), 'c1'), roll);
      expect(rolled.slice(-5)).toBe(`${roll}: ${results[roll - 1]}`);
      expect(rest.join()).toMatch(effects[results[roll - 1]]);
    }
  });

  test('there is no attack below 1:2', () => {
    expect(fight(['r1 TB 1019', 'c1 JB 1018']).ruling(attack('r1', 'c1'))).toBe('8.2 poor-odds');
  });

  test('AE takes the cheapest attacker, and the oldest of those, however they are listed', () => {
    const g = fight(['r1 JB 1912', 'r2 TB 1912', 'r3 LB 1910']);
    expect(g.give(attack('r3 r1 r2', 'cobalt-bcpc'), 1).at(-1)).toBe('r2 is wrecked in 1912: combat');
  });

  test.each([
    ['cobalt-bcpc', '1912', 4, ['cobalt-bcpc takes 1']],
    ['cobalt-bcpc', '1912', 6, ['cobalt-bcpc takes 2']],
    ['neutral', '1019', 4, []],
    ['neutral', '1019', 6, ['rust captures neutral']],
  ])('against %s from %s, a %i at 1:1', (target, hex, roll, lines) => {
    expect(
      fight([`r1 BB ${hex}`], complexes({}, {}, {}))
        .give(attack('r1', target), roll)
        .slice(1),
    ).toEqual(lines);
  });

  test.each([
    [1, 'AE'],
    [2, 'AR'],
  ])('a complex ignores a roll of %i: %s', (roll, result) => {
    expect(fight(['c1 BB 2028']).give(attack('rust-bcpc', 'c1'), roll)).toEqual([
      `rust-bcpc on c1, 5 to 5, rolls ${roll}: ${result}`,
    ]);
  });
});

describe('8.5 who may attack', () => {
  test.each([
    ['from two hexes off', ['r1 TB 1018', 'c1 TB 1020'], 'r1', 'c1', '8.5 out-of-range'],
    ['a DB in the same hex', ['r1 DB 1018', 'c1 TB 1018'], 'r1', 'c1', 'allowed'],
    ['a friend', ['r1 TB 1018', 'r2 TB 1019'], 'r1', 'r2', '8.5 friendly'],
    ['its own complex', ['r1 BB 2028'], 'r1', 'rust-bcpc', '8.5 friendly'],
    ['across a cliff', ['r1 TB 1722', 'c1 TB 1822'], 'r1', 'c1', '8.5 cliff'],
    ['a DB across a cliff', ['r1 BB 1722', 'c1 DB 1822'], 'r1', 'c1', 'allowed'],
    ['by DB across a cliff', ['r1 DB 1722', 'c1 TB 1822'], 'r1', 'c1', 'allowed'],
    ['from inside', ['r1 TB 2029', 'c1 TB 2028'], 'r1', 'c1', '2.3 inside'],
    ['a unit inside', ['r1 TB 1912', 'c1 TB 1911'], 'r1', 'c1', '2.3 inside'],
    ['with one unit counted twice', ['r1 TB 1018', 'c1 TB 1019'], 'r1 r1', 'c1', '8.5 has-attacked'],
    ['by a complex with help', ['r1 TB 2027', 'c1 TB 2028'], 'r1 rust-bcpc', 'c1', '8.5 alone'],
    ['what is not there', ['r1 TB 1018'], 'r1', 'c9', '8.5 no-unit'],
  ])('%s', (_name, units, attackers, target, ruling) => {
    expect(fight(units, { programs: { rust: { BB: 'DB' } } }).ruling(attack(attackers, target))).toBe(ruling);
  });

  test('a cliff shields a complex from ground units, but does not stop the complex', () => {
    const on = (side: 'rust' | 'cobalt') => complexes({}, {}, { hex: '1822', side });
    expect(fight(['r1 BB 1722'], on('cobalt')).ruling(attack('r1', 'neutral'))).toBe('8.5 cliff');
    expect(fight(['c1 BB 1722'], on('rust')).ruling(attack('neutral', 'c1'))).toBe('allowed');
  });

  test('each attacks once and is attacked by BOPPERs once; stacked units defend separately', () => {
    const g = fight(['r1 TB 1019', 'r2 TB 1019', 'c1 TB 1018', 'c2 TB 1018']);
    expect(g.give(attack('r1', 'c1'), 3)).toEqual(['r1 on c1, 1 to 1, rolls 3: NE']);
    expect(
      [attack('r1', 'c2'), attack('r2', 'c1'), attack('r2', 'c2')].map((order) => g.ruling(order)),
    ).toEqual(['8.5 has-attacked', '8.5 was-attacked', 'allowed']);
  });

  test('a missile, a complex and BOPPERs may all strike one target, the complex once', () => {
    const g = fight(['r1 JB 2027', 'c1 JB 2028', 'c2 JB 2028']);
    g.give(launch('c1'), 3);
    g.give(attack('rust-bcpc', 'c1'), 3);
    expect([g.ruling(attack('r1', 'c1')), g.ruling(attack('rust-bcpc', 'c2'))]).toEqual([
      'allowed',
      '8.5 has-attacked',
    ]);
  });
});

describe('8.6 a DB', () => {
  test('cannot attack into woods, unless at another DB', () => {
    const g = fight(['r1 DB 1811', 'c1 TB 1812', 'c2 DB 1812']);
    expect([g.ruling(attack('r1', 'c1')), g.ruling(attack('r1', 'c2'))]).toEqual(['8.6 woods', 'allowed']);
  });

  test('is spent until it starts a turn inside', () => {
    const g = fight(['r1 DB 2027', 'c1 BB 2026']);
    expect(g.give(attack('r1', 'c1'), 3)).toEqual(['r1 on c1, 6 to 5, rolls 3: NE', 'r1 is spent']);
    g.nextTurn();
    g.give(move('r1', '2028 2029 2028 2027'));
    g.give(END);
    expect(g.ruling(attack('r1', 'c1'))).toBe('8.6 spent');
    g.nextTurn();
    g.give(move('r1', '2028 2029'));
    expect(g.endTurn()).not.toContain('r1 rearms');
    expect(g.endTurn()).toContain('r1 rearms');
    expect(g.unit('r1').spent).toBe(false);
  });

  test.each([
    [2, 'AR'],
    [4, 'DR'],
  ])('stays where it is on a %i: %s', (roll, result) => {
    expect(fight(['r1 DB 1018', 'c1 DB 1019']).give(attack('r1', 'c1'), roll)).toEqual([
      `r1 on c1, 6 to 6, rolls ${roll}: ${result}`,
      'r1 is spent',
    ]);
  });
});

const loaded = (cargo: object) => ({
  units: [{ id: 'c1', side: 'cobalt', type: 'SB', hex: '1018', tow: { type: 'BB' }, ...cargo }],
});

describe('8.7 a destroyed SB', () => {
  test('drops its wreck and its chit beside its own wreck', () => {
    const g = fight(['r1 DB 1019'], loaded({ chit: 'A' }));
    expect(g.give(attack('r1', 'c1'), 6).slice(2)).toEqual([
      'c1 puts wreck BB in 1018',
      'c1 puts chit A in 1018',
      'c1 is wrecked in 1018: combat',
    ]);
  });

  test('loses its RPs', () => {
    const g = fight(['r1 DB 1019'], loaded({ rp: 6 }));
    g.give(attack('r1', 'c1'), 6);
    expect([g.state.debris.length, g.complex().rp, g.complex('cobalt-bcpc').rp]).toEqual([2, 0, 0]);
  });
});

describe('8.8 a retreat', () => {
  /** What a DR does to c1, attacked by these units at 1:1 or 2:1. */
  const driven = (attackers: string[], others: string[], more = {}) =>
    fight([...attackers, ...others], { programs: { rust: { JB: 'JB', RB: 'JB' } }, ...more })
      .give(attack(idsOf(attackers).join(' '), 'c1'), 4)
      .at(-1);

  test.each([
    [
      'goes farthest from the threat, then nearest home',
      ['r1 TB 1119'],
      ['c1 TB 1018'],
      'c1 retreats to 1017',
    ],
    ['then to the lowest number', ['r1 TB 1019'], ['c1 TB 1018'], 'c1 retreats to 1017'],
    [
      'avoids enemies and full hexes',
      ['r1 TB 1019'],
      ['c1 TB 1018', 'r2 TB 1118', 'c2 TB 1017', 'c3 TB 1017'],
      'c1 retreats to 0917',
    ],
    [
      'may be sideways',
      ['r1 TB 1019'],
      ['c1 TB 1018', 'r2 TB 1118', 'r3 TB 1017', 'r4 TB 0917'],
      'c1 retreats to 1119',
    ],
    ['flees the strongest attacker', ['r1 RB 1019', 'r2 JB 1118'], ['c1 JB 1018'], 'c1 retreats to 0917'],
    ['flees the oldest of equals', ['r1 TB 1118', 'r2 TB 1019'], ['c1 TB 1018'], 'c1 retreats to 0917'],
    ['weighs attackers after terrain', ['r1 JB 1016', 'r2 RB 0916'], ['c1 JB 1017'], 'c1 retreats to 1117'],
    ['may go inside', ['r1 TB 1913'], ['c1 TB 1912'], 'c1 retreats to 1911'],
    [
      'crosses no cliff, and with no way out destroys',
      ['r1 TB 1922'],
      ['c1 TB 1822', 'r2 TB 1821', 'r3 TB 1923'],
      'c1 is wrecked in 1822: cornered',
    ],
  ])('%s', (_name, attackers, others, line) => expect(driven(attackers, others)).toBe(line));

  test('takes the attackers oldest first, so a younger one may find a hex full', () => {
    const g = fight(['r1 TB 1019', 'r2 TB 1019', 'r3 TB 1120', 'c1 RB 1018']);
    expect(g.give(attack('r2 r1', 'c1'), 2).slice(1)).toEqual(['r1 retreats to 1120', 'r2 retreats to 1020']);
  });

  test('leaves an SB its load', () => {
    const g = fight(['r1 TB 1019'], loaded({ chit: 'A' }));
    g.give(attack('r1', 'c1'), 6);
    expect(g.unit('c1')).toMatchObject({ hex: '1017', chit: { grade: 'A' }, tow: { type: 'BB' } });
  });
});
