import { describe, expect, test } from 'vitest';
import { activeSide, legalOrders, newGame, scoreOf, STANDARD_SCENARIOS } from '../../../../src/index.ts';
import { itemName } from './lines.ts';
import { attack, complexes, END, Game, game, launch } from './support.ts';

const { basic } = STANDARD_SCENARIOS;
const LAST_PHASE = { side: 'cobalt', phase: 'attack' } as const;

describe('9.1 damage', () => {
  test('is recorded only once both have played, so a doomed BCPC has its last turn', () => {
    const g = game(['r1 BB 1912'], { phase: 'attack', ...complexes({}, { damage: 4, rp: 1 }) });
    g.give(attack('r1', 'cobalt-bcpc'), 6);
    expect(g.give(END)).toEqual(['turn 6 for cobalt', 'factory phase']);
    expect(g.complex('cobalt-bcpc')).toMatchObject({ damage: 4, bp: 3, launches: 1 });
    expect(g.endTurn()).toEqual(['cobalt-bcpc has 6 damage', 'rust wins: destroyed']);
    expect([activeSide(g.state), legalOrders(g.view), g.ruling(END)]).toEqual([null, [], '9.1 game-over']);
  });

  test.each([
    [5, 5, 'turn 7 for rust'],
    [6, 5, 'cobalt wins: destroyed'],
    [6, 7, 'no one wins: destroyed'],
  ])('of %i to Rust and %i to Cobalt', (rust, cobalt, line) => {
    const g = game(['r1 TB 1018'], {
      ...LAST_PHASE,
      ...complexes({ pendingDamage: rust }, { pendingDamage: cobalt }),
    });
    expect(g.give(END)[2]).toBe(line);
  });
});

describe('9.2 capturing the Neutral complex', () => {
  function captured() {
    const jobs = [
      { kind: 'build', type: 'BB', bpPaid: 2 },
      { kind: 'process', item: { grade: 'A' }, bpPaid: 1 },
    ] as const;
    const g = game(['r1 BB 1019', 'c1 JB 1018', 'c2 TB 1017'], {
      phase: 'attack',
      ...complexes(
        {},
        {},
        { side: 'cobalt', rp: 3, jobs, bay: [{ grade: 'D' }], missiles: { ground: 2, air: 1 } },
      ),
      missiles: [{ side: 'cobalt', kind: 'ground', from: 'neutral', target: 'r1', hex: '1020' }],
    });
    return { g, lines: g.give(attack('r1', 'neutral'), 6) };
  }

  test('takes its stock, bay and missiles, cancels its jobs, and destroys those inside', () => {
    const { g, lines } = captured();
    expect(lines.slice(1)).toEqual([
      'cancels BB for 2 RP',
      'cancels chit A for 0 RP',
      'rust captures neutral',
      'c1 is wrecked in the bay of neutral: captured',
    ]);
    expect(g.complex('neutral')).toMatchObject({
      side: 'rust',
      rp: 5,
      jobs: [],
      missiles: { ground: 2, air: 1 },
    });
    expect(g.complex('neutral').bay.map(itemName)).toEqual(['chit D', 'chit A', 'wreck JB']);
  });

  test('leaves missiles in flight with their side, and lets it fight from the next turn', () => {
    const { g } = captured();
    expect(g.ruling(attack('neutral', 'c2'))).toBe('8.5 has-attacked');
    expect(g.give(END, 5)[1]).toBe('missile on r1, 3 to 5, rolls 5: NE');
    g.endTurn();
    g.give(END);
    g.give(END);
    expect([g.ruling(launch('c2', 'neutral')), g.ruling(attack('neutral', 'c2'))]).toEqual([
      'allowed',
      'allowed',
    ]);
  });
});

describe('9.3 the score', () => {
  test('counts BOPPERs at cost, RPs anywhere, damage dealt and the Neutral complex', () => {
    const { state } = game(['r1 BB 1505'], {
      units: [{ side: 'rust', type: 'SB', hex: '1506', rp: 3, tow: { type: 'BB' } }],
      ...complexes(
        { rp: 10, bay: [{ grade: 'A' }], jobs: [{ kind: 'build', type: 'JB', bpPaid: 2 }] },
        { damage: 2 },
        { side: 'rust', rp: 1 },
      ),
    });
    expect(scoreOf(state, 'rust')).toMatchObject({ boppers: 9, rp: 16, damage: 6, neutral: 5, total: 36 });
    expect(scoreOf(state, 'cobalt').total).toBe(0);
  });

  test.each([
    [30, 30, 2, 'rust wins: time'],
    [30, 30, 3, 'no one wins: time'],
    [30, 30, 4, 'cobalt wins: time'],
    [29, 30, 4, 'turn 30 for rust'],
    [99, null, 4, 'turn 100 for rust'],
  ])('after turn %i of %s, at 3 to %i', (turn, lastTurn, rp, line) => {
    expect(
      game(['r1 JB 1018'], { turn, ...LAST_PHASE, ...complexes({}, { rp }) }, { lastTurn }).give(END)[0],
    ).toBe(line);
  });

  test.each([
    [{ damage: 1 }, 'cobalt wins: exhausted'],
    [{ rp: 1 }, 'turn 7 for rust'],
    [{ bay: [{ grade: 'D' }] }, 'turn 7 for rust'],
    [{ jobs: [{ kind: 'process', item: { grade: 'D' }, bpPaid: 1 }] }, 'turn 7 for rust'],
  ] as const)('with no BOPPERs, and Rust’s BCPC at %j', (home, line) => {
    expect(game([], { ...LAST_PHASE, ...complexes(home) }).give(END)[0]).toBe(line);
  });
});

describe('9.4 a custom scenario', () => {
  test('adds a starting score, hexes held on the ground, and RPs gained by processing', () => {
    const rust = {
      ...basic.sides.rust,
      startingScore: 7,
      scorePerRp: 2,
      objectives: { 1018: 10, 1019: 20, 1020: 40 },
    };
    const g = game(
      ['r1 TB 1018', 'r2 TB 1018', 'r3 DB 1019', 'c1 TB 1020'],
      { phase: 'factory', ...complexes({ bay: [{ grade: 'A' }] }) },
      { sides: { ...basic.sides, rust } },
    );
    g.give(
      { type: 'openJob', complex: 'rust-bcpc', job: { kind: 'process', item: g.complex().bay[0].id }, bp: 6 },
      1,
    );
    expect(scoreOf(g.state, 'rust')).toMatchObject({ starting: 7, objectives: 10, salvage: 10, total: 40 });
  });

  test('may name the side that wins when time runs out', () => {
    expect(game(['r1 BB 1018'], { turn: 30, ...LAST_PHASE }, { timeWinner: 'cobalt' }).give(END)).toEqual([
      'cobalt wins: time',
    ]);
  });
});

test('9.5 a side may concede, even during set-up', () => {
  expect(game(['r1 BB 1018']).give({ type: 'concede' })).toEqual(['cobalt wins: conceded']);
  expect(new Game(newGame(basic, 1)).give({ type: 'concede' })[0]).toMatch(/wins: conceded/);
});
