import { describe, expect, test } from 'vitest';
import { STANDARD_SCENARIOS } from '../../../../src/games/helltank/content/scenarios.ts';
import { shotOdds } from '../../../../src/games/helltank/rules/combat/aim.ts';
import { reachable } from '../../../../src/games/helltank/rules/movement/reach.ts';
import { newGame } from '../../../../src/games/helltank/rules/new-game.ts';
import { scoreOf } from '../../../../src/games/helltank/rules/score.ts';
import { checkForce } from '../../../../src/games/helltank/rules/setup/force.ts';
import { verdictOnPoints } from '../../../../src/games/helltank/rules/victory.ts';
import { viewFor } from '../../../../src/games/helltank/rules/view.ts';
import {
  dodge,
  done,
  duel,
  exit,
  find,
  fire,
  move,
  only,
  play,
  refusal,
  shell,
  turnOf,
  unit,
  waitUntil,
  within,
} from './support.ts';

/** Takes "tank", or "tank 1" for the second group. */
const buy = (types, more) => ({
  type: 'purchase',
  units: types.map((text) => ({ type: text.split(' ')[0], group: Number(text.split(' ')[1] ?? 0) })),
  ...more,
});
const times = (length, type) => Array.from({ length }, () => type);
const idOf = ({ reserves }, side, type) =>
  reserves.find((each) => each.side === side && each.type === type).id;
const deploy = (id, hex) => ({ type: 'deploy', unit: id, hex });
const END = { type: 'endDeployment' };
const bought = (id, cobalt, rust, dice) =>
  play(newGame(STANDARD_SCENARIOS[id], 1, { dice }), cobalt, rust).state;

describe('13.1: purchase', () => {
  const EDGES = { edges: ['north', 'east', 'west'] };
  const mounting = (type, ...weapons) => ({ units: [{ type, weapons }] });

  test.each([
    [
      'delaying-action',
      'A',
      'rust',
      buy([...times(3, 'tank'), ...times(5, 'gun 1').slice(1), 'ifv 1', 'ifv 1']),
      null,
    ],
    ['delaying-action', 'A', 'rust', buy(times(4, 'raider')), 'over-budget'],
    ['delaying-action', 'A', 'rust', buy([...times(3, 'launcher 1'), 'raider 1', 'ifv 1']), 'over-budget'],
    ['delaying-action', 'A', 'cobalt', buy([...times(5, 'helicopter'), 'tank']), null],
    ['delaying-action', 'A', 'cobalt', buy([...times(5, 'helicopter'), 'gun']), 'over-budget'],
    ['delaying-action', 'A', 'cobalt', buy([]), 'too-few'],
    ['delaying-action', 'B', 'cobalt', mounting('adp', 'laser'), 'no-weapon'],
    ['delaying-action', 'C', 'cobalt', mounting('adp', 'laser'), null],
    ['delaying-action', 'G', 'cobalt', mounting('cruiser', 'flak'), 'no-weapon'],
    ['delaying-action', 'F', 'cobalt', mounting('helltank', 'force'), 'no-weapon'],
    ['delaying-action', 'G', 'cobalt', mounting('helltank', 'force', 'force'), 'force-cannons'],
    ['recon-mission', 'A', 'rust', buy([...times(6, 'raider'), ...times(3, 'hover')]), null],
    ['recon-mission', 'A', 'cobalt', buy([...times(5, 'tank'), ...times(3, 'hover')]), 'over-budget'],
    ['recon-mission', 'G', 'rust', buy([...times(6, 'raider'), ...times(4, 'hover')]), 'too-many'],
    ['recon-mission', 'G', 'cobalt', buy(times(4, 'helicopter')), 'too-many'],
    ['recon-mission', 'G', 'rust', buy(['helltank']), 'too-many'],
    ['blockbuster', 'G', 'rust', buy(['cruiser']), 'too-many'],
    ['blockbuster', 'G', 'rust', buy(['helltank']), 'too-many'],
    ['blockbuster', 'G', 'cobalt', buy(['helltank', 'helltank']), 'too-many'],
    ['suicide-run', 'G', 'rust', buy(['helltank']), 'too-many'],
    ['suicide-run', 'G', 'cobalt', buy(['tank']), 'too-few'],
    ['suicide-run', 'G', 'cobalt', buy(['helltank', ...times(3, 'tank')]), null],
    ['depot-evacuation', 'G', 'cobalt', buy(['helltank', 'helltank 1', 'helltank 2'], EDGES), null],
    ['depot-evacuation', 'G', 'cobalt', buy(['helltank', 'cruiser'], EDGES), 'over-budget'],
    ['depot-evacuation', 'G', 'cobalt', buy(['tank'], { edges: ['north', 'south', 'west'] }), 'no-edge'],
  ])('%s in Period %s, for %s: case %#', (id, period, side, force, code) => {
    expect(checkForce({ ...STANDARD_SCENARIOS[id], period }, side, force)?.code ?? null).toBe(code);
  });

  test('13.6 to 13.10: each scenario’s budgets, periods and length', () => {
    const terms = ({ sides, period, periods, lastTurn }) =>
      [
        ...['rust', 'cobalt'].map((side) => sides[side].groups.map(({ budget }) => budget).join('+')),
        period,
        periods.join(''),
        lastTurn,
      ].join(' ');
    expect(Object.values(STANDARD_SCENARIOS).map(terms)).toEqual([
      '15+30 45 A ABCDEFG 20',
      '36 36 A ABCDEFG 25',
      '30 45 A ABCDEFG 20',
      '40 35 G FG 40',
      '15 30+30+30 G FG 25',
    ]);
  });
});

describe('13.5: victory', () => {
  test.each([
    [0, 0, null, null],
    [29, 20, null, null],
    [30, 20, 'rust', 'marginal'],
    [20, 39, 'cobalt', 'marginal'],
    [40, 20, 'rust', 'clear'],
    [59, 20, 'rust', 'clear'],
    [20, 60, 'cobalt', 'decisive'],
    [1, 0, 'rust', 'decisive'],
  ])('%i VPs to %i', (rust, cobalt, winner, level) => {
    expect(verdictOnPoints(STANDARD_SCENARIOS.blockbuster.ruleset, { rust, cobalt })).toEqual({
      winner,
      level,
    });
  });

  test('a loss scores its cost in the period for the enemy, whoever caused it', () => {
    const start = duel(['r1 gun 1010', unit('r2 tank 1515', { used: [1] })], { period: 'A', dice: [1] });
    const { state } = play(start, shell('r1', '1515'));
    expect([scoreOf(state, 'rust').total, scoreOf(state, 'cobalt').total]).toEqual([0, 5]);
  });

  test('a Helltank gives 1 VP for each 3 Damage Points or part, and 2 for a weapon, done in play', () => {
    const start = duel(['r1 mtt 1010', unit('c1 helltank 1212', { damage: 10, disabled: [1] })], {
      dice: [2, 1, 2, 5, 2, 5, 5],
    });
    expect(scoreOf(start, 'rust').total).toBe(0);
    expect(scoreOf(play(start, fire('r1', 'c1', 1), fire('r1', 'c1', 2)).state, 'rust').total).toBe(2 + 2);
  });
});

describe('13.6: Delaying Action', () => {
  const setUp = (dice) => bought('delaying-action', buy(['helicopter']), buy(['gun', 'ifv 1']), dice);
  const begin = (dice) => {
    const state = setUp(dice);
    return play(state, deploy(idOf(state, 'rust', 'gun'), '2628'), END);
  };

  test('Rust starts northeast of the canal, face down in woods or a town', () => {
    const state = setUp();
    const id = idOf(state, 'rust', 'gun');
    expect(
      [deploy(id, '1010'), deploy(idOf(state, 'rust', 'ifv'), '2721'), END].map((order) =>
        refusal(state, order),
      ),
    ).toEqual(['outside-zone', 'no-unit', 'undeployed']);
    const seenAt = (hex) => viewFor(play(state, deploy(id, hex), END).state, 'cobalt').units[0].type;
    expect(['2721', '2628', '2727', '2524'].map(seenAt)).toEqual([null, null, null, 'gun']);
  });

  test('Cobalt enters on the south edge, west of the canal', () => {
    const { state } = begin([1, 1, 6]);
    expect(
      ['1122', '1930', '0608'].map((hex) => refusal(state, move(idOf(state, 'cobalt', 'helicopter'), hex))),
    ).toEqual([null, 'wrong-edge', 'wrong-edge']);
  });

  test('reinforcements come by the north edge on a 6, and on turn 5 without a roll', () => {
    const { state } = begin([6, 6, 1]);
    expect(['2212', '2727'].map((hex) => refusal(state, move(idOf(state, 'rust', 'ifv'), hex)))).toEqual([
      null,
      'wrong-edge',
    ]);
    const late = begin(times(5, [5, 1, 6]).flat()).state;
    const fourth = waitUntil(play(late, move(idOf(late, 'cobalt', 'helicopter'), '0112')).state, 4);
    const fifth = waitUntil(fourth, 5);
    expect([fourth.reinforced.rust, fifth.reinforced.rust, fifth.draws - fourth.draws]).toEqual([
      false,
      true,
      2,
    ]);
  });

  test('each loss adds 1 to that roll, and losing the whole garrison does not end the game', () => {
    let state = bought('delaying-action', buy(['launcher']), buy(['gun', 'ifv 1']), [1, 1, 6, 1, 5, 6, 1]);
    const launcher = idOf(state, 'cobalt', 'launcher');
    ({ state } = play(
      state,
      deploy(idOf(state, 'rust', 'gun'), '1819'),
      END,
      move(launcher, '1122'),
      shell(launcher, '1819'),
      dodge(),
    ));
    const next = play(state, done(launcher));
    expect([next.state.outcome, only(next.events, 'ReinforcementsRolled')]).toMatchObject([
      null,
      [{ roll: 5, bonus: 1, called: true }],
    ]);
  });

  test('each objective scores once, for a tracked unit or a hovercraft', () => {
    const points = (type, from, ...path) =>
      scoreOf(
        play(
          within('delaying-action', ['r1 gun 0112', `c1 ${type} ${from}`], { position: { side: 'cobalt' } }),
          move('c1', ...path),
        ).state,
        'cobalt',
      ).objectives;
    expect(['tank', 'hover', 'hawk', 'helicopter'].map((type) => points(type, '2425', '2325'))).toEqual([
      5, 5, 0, 0,
    ]);
    expect(points('tank', '2425', '2325', '2425', '2325')).toBe(5);
    expect([
      points('raider', '2720', '2721', '2822'),
      points('tank', '1810', '1709'),
      points('tank', '1308', '1207'),
    ]).toEqual([6, 5, 5]);
  });

  test('Rust has 25 VPs until any enemy moves northeast of the canal, and holds the north and east edges', () => {
    const start = within(
      'delaying-action',
      ['r1 gun 0112', 'c1 helicopter 1313', 'c2 tank 2727', 'c3 tank 0707'],
      { position: { side: 'cobalt' } },
    );
    const after = (...orders) => scoreOf(play(start, ...orders).state, 'rust').total;
    expect([after(move('c1', '1414')), after(move('c1', '1414', '1515', '1414'))]).toEqual([25, 0]);
    expect([after(exit('c2')), after(exit('c3'))]).toEqual([30, 25]);
  });

  test('a face-down unit turns up in the open, on firing or under fire, and not otherwise', () => {
    const start = duel([unit('r1 tank 1010', { faceDown: true }), unit('c1 gun 1111', { faceDown: true })], {
      ground: { town: ['1010', '1111', '0909'] },
      dice: [6],
    });
    const faces = (...orders) => ['r1', 'c1'].map((id) => find(play(start, ...orders).state, id).faceDown);
    expect([faces(move('r1', '0909')), faces(move('r1', '1011')), faces(fire('r1', 'c1'))]).toEqual([
      [true, true],
      [false, true],
      [false, false],
    ]);
  });

  test('it is scored after turn 20', () => {
    const state = waitUntil(
      within('delaying-action', ['r1 gun 2721', 'c1 gun 0112'], { position: { turn: 19 } }),
      99,
    );
    expect([state.turn, state.outcome]).toMatchObject([
      20,
      { winner: 'rust', reason: 'time', level: 'decisive' },
    ]);
  });
});

describe('13.7: Recon Mission', () => {
  const away = () =>
    play(within('recon-mission', ['r1 helicopter 1102', 'c1 gun 1122']), exit('r1', 'west')).state;

  test('a unit that left on turn 1 may come back from turn 6, within eight hexes, and need not', () => {
    expect(waitUntil(away(), 5).side).toBe('cobalt');
    const state = turnOf(waitUntil(away(), 6), 'r1');
    expect(
      [move('r1', '0806'), move('r1', '0112'), move('r1', '1303'), done('r1')].map((order) =>
        refusal(state, order),
      ),
    ).toEqual([null, 'wrong-edge', 'wrong-edge', null]);
    expect(find(play(state, move('r1', '1102')).state, 'r1').scouted).toBe(true);
  });

  test.each([
    [true, '2727', 6],
    [true, '0707', 0],
    [true, '2212', 0],
    [false, '2727', 0],
  ])('scouted %s, leaving at %s: %i VPs, and no return', (scouted, hex, points) => {
    const { state } = play(
      within('recon-mission', [unit(`r1 tank ${hex}`, { scouted }), 'c1 gun 1122']),
      exit('r1'),
    );
    expect([scoreOf(state, 'rust').total, state.reserves]).toEqual([points, []]);
  });

  test.each([
    [20, false],
    [21, true],
  ])('with one side gone on turn %i, it plays on only while a recon can score', (turn, over) => {
    const { state } = play(
      within('recon-mission', ['r1 tank 0707', 'c1 gun 0808'], { position: { turn }, dice: [1] }),
      fire('r1', 'c1'),
      dodge(),
    );
    expect(state.phase === 'over').toBe(over);
  });
});

describe('13.8: Blockbuster', () => {
  test('Rust emplaces up to 15 minefields in any period, and may lift one', () => {
    const start = play(
      newGame({ ...STANDARD_SCENARIOS.blockbuster, period: 'G' }, 1),
      buy(['tank']),
      buy(['tank']),
    ).state;
    const mines = Array.from({ length: 16 }, (_, n) => ({ type: 'layMine', hex: String(1010 + 101 * n) }));
    const { state } = play(start, ...mines.slice(1));
    expect(refusal(state, mines[0])).toBe('no-mines');
    expect(play(state, { type: 'liftMine', hex: '1111' }, mines[0]).state.mineCount.rust).toBe(15);
  });

  test.each([
    ['1515', 'rust'],
    ['1717', 'cobalt'],
  ])('with Rust’s last unit in %s after turn 20, %s wins', (hex, winner) => {
    const { outcome } = waitUntil(
      within('blockbuster', [`r1 ifv ${hex}`, 'c1 tank 1616'], { position: { turn: 20 } }),
      99,
    );
    expect(outcome).toMatchObject({ winner, reason: 'time', level: null });
  });
});

describe('13.9: Suicide Run', () => {
  const runner = (hex, more, options) =>
    within('suicide-run', [unit(`c1 helltank ${hex}`, more), 'c2 gun 0112', 'r1 gun 2323'], {
      position: { side: 'cobalt' },
      ...options,
    });

  test.each([
    ['2727', { damage: 20, disabled: [1, 2, 3] }, 'cobalt', 'escaped'],
    ['2727', { damage: 21 }, null, 'escaped'],
    ['2727', { disabled: [1, 2, 3, 4] }, null, 'escaped'],
    ['2212', {}, 'rust', 'stopped'],
  ])('the Helltank leaves at %s with %j', (hex, wear, winner, reason) => {
    expect(play(runner(hex, wear), exit('c1')).state.outcome).toMatchObject({ winner, reason });
  });

  test('Rust wins when it is destroyed, or after turn 40, but not by losing every unit', () => {
    expect(
      play(runner('2626', { damage: 29 }, { dice: [1] }), done('c2'), shell('r1', '2626')).state.outcome
        .winner,
    ).toBe('rust');
    expect(waitUntil(runner('2727', {}, { position: { turn: 40 } }), 99).outcome).toMatchObject({
      winner: 'rust',
      reason: 'time',
    });
    const { state } = play(runner('2424', {}), fire('c1', 'r1'), dodge());
    expect([state.losses.length, state.outcome]).toEqual([1, null]);
  });
});

describe('13.10: Depot Evacuation', () => {
  const WAVES = buy(['tank', 'raider 1', 'ifv 2'], { edges: ['west', 'north', 'east'] });
  const tanksOf = ({ reserves }) => reserves.filter(({ type }) => type === 'helltank');

  test.each([
    [1, 1, 5, 4],
    [2, 2, 5, 3],
    [3, 2, 10, 3],
    [4, 2, 12, 2],
    [5, 3, 15, 2],
    [6, 4, 18, 2],
  ])(
    'rolls of %i give %i disabled weapons, %i Damage Points and an allowance of %i',
    (roll, disabled, damage, allowance) => {
      const state = bought('depot-evacuation', WAVES, buy([]), times(9, roll));
      const wear = tanksOf(state).map((tank) => [
        tank.weapons.filter((weapon) => weapon.disabled).length,
        tank.damage,
        tank.wear.allowance,
      ]);
      expect(wear).toEqual(times(3, [disabled, damage, allowance]));
      expect(scoreOf(state, 'cobalt').total).toBe(0);
    },
  );

  test('the Helltanks start within two hexes of the Campus, and each group comes on its turn by its edge', () => {
    const state = bought('depot-evacuation', WAVES, buy([]));
    expect(['2521', '2420'].map((hex) => refusal(state, deploy(tanksOf(state)[0].id, hex)))).toEqual([
      null,
      'outside-zone',
    ]);
    const waves = state.reserves
      .filter(({ side }) => side === 'cobalt')
      .map(({ arrival }) => `${arrival.turn} ${arrival.edge}`);
    expect(waves).toEqual(['1 west', '5 north', '9 east']);
  });

  test('a worn Helltank moves its own allowance, with no highways, and a bridge is canal', () => {
    const state = within('depot-evacuation', [
      unit('r1 helltank 2021', { allowance: 2 }),
      'r2 gun 1515',
      'c1 tank 1414',
    ]);
    expect(Math.max(...reachable(state, 'r1').map(({ path }) => path.length))).toBe(2);
    expect(shotOdds(state, 'r2', 1, 'c1').value.modifiers).toEqual([{ cause: 'canal', value: -2 }]);
  });

  test.each([
    ['helltank 1122', 20],
    ['helltank 2727', 0],
    ['tank 1122', 0],
  ])('a %s that leaves scores %i', (leaver, points) => {
    expect(
      scoreOf(play(within('depot-evacuation', [`r1 ${leaver}`, 'c1 gun 1202']), exit('r1')).state, 'rust')
        .total,
    ).toBe(points);
  });
});
