import { describe, expect, test } from 'vitest';
import { hintFor } from '../../../../src/games/helltank/ai/hint.ts';
import { nextOrders } from '../../../../src/games/helltank/ai/players.ts';
import { playGame } from '../../../../src/games/helltank/ai/simulate/play-game.ts';
import { SIMULATOR } from '../../../../src/games/helltank/ai/simulate/simulator.ts';
import { STANDARD_SCENARIOS } from '../../../../src/games/helltank/content/scenarios.ts';
import { newGame } from '../../../../src/games/helltank/rules/new-game.ts';
import { scoreOf } from '../../../../src/games/helltank/rules/score.ts';
import { activeSide } from '../../../../src/games/helltank/rules/state.ts';
import { viewFor } from '../../../../src/games/helltank/rules/view.ts';
import { distance } from '../../../../src/hex/coords.ts';
import {
  done,
  duel,
  field,
  find,
  fire,
  gameOf,
  move,
  only,
  opFire,
  play,
  unit,
  within,
} from '../rules/support.ts';

const ordersOf = (state, player = 'hard') => nextOrders(viewFor(state, activeSide(state)), player, 1);

/** Rust's `player` plays until `isOver`, and Cobalt does nothing and declines every reply. */
function unopposed(start, player, isOver) {
  let state = start;
  const events = [];
  while (!state.outcome && !isOver(state)) {
    const idle = { opFire: { type: 'opFire', shots: [] }, evade: { type: 'dodge', units: [] } }[state.phase];
    const waiting = state.units.find(({ side, executed }) => side === 'cobalt' && !executed);
    const result = play(
      state,
      ...(activeSide(state) === 'rust' ? ordersOf(state, player) : [idle ?? done(waiting.id)]),
    );
    ({ state } = result);
    events.push(...result.events);
  }
  return { state, events };
}

const open = (units, { ground, ...options } = {}) =>
  gameOf(units, { map: field(ground), dice: [6, 6, 6], ...options });
const oneExecution = (start, player = 'hard') =>
  unopposed(start, player, ({ units }) => units.some(({ side, executed }) => side === 'rust' && executed));

test.each(Object.values(STANDARD_SCENARIOS))(
  '$name is played to its end by every player, with no order refused',
  (scenario) => {
    const pairs = [
      ['easy', 'random'],
      ['normal', 'hard'],
      ['hard', 'easy'],
    ];
    for (const [n, [rust, cobalt]] of pairs.entries()) {
      const period = scenario.periods.at([0, -1, 1][n]);
      expect(playGame({ ...scenario, period }, { rust, cobalt }, n).ending).not.toBe('unfinished');
    }
  },
);

test('it decides only from the View of the side that must, and a pause is the other side’s decision', () => {
  const { state } = play(duel(['r1 tank 1010', 'c1 tank 1515']), move('r1', '1111'));
  expect(() => nextOrders(viewFor(state, 'rust'), 'hard', 1)).toThrow('It is Cobalt’s decision');
  expect(() => nextOrders(viewFor(state, 'cobalt'), 'expert', 1)).toThrow(
    'Choose from: easy, normal, hard, random.',
  );
  expect(nextOrders(viewFor(play(state, { type: 'concede' }).state, 'rust'), 'hard', 1)).toEqual([]);
});

describe('tactics', () => {
  test('a helicopter darts in, fires, and gets out of range', () => {
    const { state, events } = oneExecution(open([unit('r1 helicopter 1010'), unit('c1 ifv 1616')]));
    expect(only(events, 'ShotResolved').map(({ target }) => target.id)).toEqual(['c1']);
    expect(distance(find(state, 'r1').hex, '1616')).toBeGreaterThan(4);
  });

  test('it fires from cover where it can', () => {
    const start = open([unit('r1 tank 1010'), unit('c1 gun 1515'), unit('c2 gun 2020')], {
      ground: { town: ['1111'] },
    });
    const { state, events } = oneExecution(start);
    expect([find(state, 'r1').hex, only(events, 'Fired').length]).toEqual(['1111', 1]);
  });

  test('it OpFires at good odds, and evades a shot when it has nothing to lose', () => {
    expect(ordersOf(play(duel(['r1 raider 1010', 'c1 tank 1515']), move('r1', '1111')).state)).toEqual([
      { type: 'opFire', shots: [{ unit: 'c1', weapon: 1 }] },
    ]);
    const aimedAt = (type) =>
      ordersOf(
        play(duel(['r1 tank 1010', unit(`c1 ${type} 1414`, { executed: true })]), fire('r1', 'c1')).state,
      )[0].units;
    expect(aimedAt('ifv')).toEqual(['c1']);
  });

  test('it waits under cover, with its shot ready, for an enemy that must come to it', () => {
    const start = within('blockbuster', ['r1 tank 1212', 'c1 ifv 0707']);
    const { state, events } = oneExecution(start);
    const { hex, evading, fired } = find(state, 'r1');
    expect([state.scenario.map.places.City.includes(hex), evading, fired, only(events, 'Fired')]).toEqual([
      true,
      false,
      false,
      [],
    ]);
  });

  test('it drives no unit into a bonus shot that is sure to destroy it', () => {
    const spent = {
      weapons: Array(6).fill('tank'),
      revealed: [1, 2, 3, 4, 5, 6],
      used: [1, 2, 3, 4, 5, 6],
      executed: true,
    };
    const start = within('suicide-run', ['r1 ifv 1616', 'r2 gun 3222', unit('c1 helltank 1920', spent)]);
    const paths = [];
    for (let state = start; !find(state, 'r1').executed && state.turn === 1;) {
      const { events, state: next } = play(state, ...(state.pause ? [opFire()] : ordersOf(state)));
      paths.push(...only(events, 'Moved').flatMap(({ path }) => path));
      state = next;
    }
    expect(paths).not.toEqual([]);
    expect(paths).not.toContain('1920');
  });

  test.each([
    ['easy', 2],
    ['normal', 3],
    ['hard', 6],
  ])('%s fires %i of a Helltank’s weapons in a turn', (player, shots) => {
    const targets = ['1919', '2020', '2121'].map((hex, n) => unit(`c${n} helltank ${hex}`));
    const start = open([unit('r1 helltank 1010', { weapons: Array(6).fill('launcher') }), ...targets]);
    expect(only(oneExecution(start, player).events, 'Fired')).toHaveLength(shots);
  });

  test('it shells no hex in which a dearer friend stands', () => {
    const { events } = unopposed(
      open([
        unit('r1 gun 1010'),
        unit('r2 mtt 1919', { executed: true, used: [1, 2, 3] }),
        unit('c1 ifv 1919'),
      ]),
      'hard',
      ({ side }) => side === 'cobalt',
    );
    expect(only(events, 'Fired')).toEqual([]);
  });

  test('a launcher lays a Sleeper for a target that is too well hidden to shell', () => {
    const start = open([unit('r1 launcher 1010'), unit('c1 tank 2020', { evading: true })], {
      ground: { woods: ['2020'] },
    });
    const [mine] = oneExecution(start).state.mines;
    expect([mine.round, distance(mine.hex, '2020') <= 3]).toEqual(['sleeper', true]);
  });
});

describe.each(['easy', 'normal', 'hard'])('%s plays for the scenario', (player) => {
  const played = (id, units, options) => unopposed(within(id, units, options), player, () => false).state;
  const BYSTANDER = unit('c1 adp 0112', { weapons: ['laser'], revealed: [1] });
  /** The side that has the goal is Cobalt, so the sides change places. */
  const mirrored = (id, victory) => {
    const { rust, cobalt } = STANDARD_SCENARIOS[id].sides;
    return { sides: { rust: cobalt, cobalt: { ...rust, canalPoints: 0 } }, ...(victory && { victory }) };
  };

  test('Delaying Action: it takes every objective', () => {
    expect(
      scoreOf(
        played('delaying-action', ['r1 raider 1122', 'r2 tank 1122', BYSTANDER], mirrored('delaying-action')),
        'rust',
      ).objectives,
    ).toBe(27);
  });

  test('Recon Mission: it goes there and back', () => {
    expect(scoreOf(played('recon-mission', ['r1 tank 2727', BYSTANDER]), 'rust').recon).toBe(6);
  });

  test('Blockbuster: it is in the City at the end', () => {
    expect(
      played('blockbuster', ['r1 tank 2721', BYSTANDER], { position: { turn: 15 } }).outcome.winner,
    ).toBe('rust');
  });

  test('Suicide Run: the Helltank leaves by the east edge', () => {
    const victory = { ...STANDARD_SCENARIOS['suicide-run'].victory, side: 'rust' };
    expect(
      played('suicide-run', ['r1 helltank 0707', BYSTANDER], mirrored('suicide-run', victory)).outcome.winner,
    ).toBe('rust');
  });

  test('Depot Evacuation: the Helltank leaves by the south edge', () => {
    expect(
      scoreOf(played('depot-evacuation', [unit('r1 helltank 2721', { allowance: 2 }), BYSTANDER]), 'rust')
        .escapes,
    ).toBe(20);
  });
});

describe('hints', () => {
  test('a game can be played by hints alone, each with a reason of one line', () => {
    let state = newGame({ ...STANDARD_SCENARIOS.blockbuster, period: 'D' }, 1);
    const phases = new Set();
    while (!state.outcome) {
      const { orders, reason } = hintFor(viewFor(state, activeSide(state)));
      expect(reason).toMatch(/^[A-Z][^\n]{15,160}\.$/);
      expect(reason).not.toMatch(/undefined|null|NaN/);
      phases.add(state.phase);
      ({ state } = play(state, ...orders));
    }
    expect([phases.size, hintFor(viewFor(state, 'all')).orders]).toEqual([5, []]);
  });

  test('a hint gives the odds, and the hexes to look at', () => {
    const { state } = play(duel(['r1 tank 1010', unit('c1 ifv 1414', { executed: true })]), fire('r1', 'c1'));
    expect(hintFor(viewFor(state, 'cobalt'))).toMatchObject({
      reason: 'Evade with IFV c1: the chance of a hit falls from 5 in 6 to 3 in 6.',
      hexes: ['1414'],
    });
  });
});

test('simulate takes a period that the scenario is meant for, and a game follows from its number', () => {
  const series = {
    scenario: STANDARD_SCENARIOS['suicide-run'],
    players: { rust: 'easy', cobalt: 'normal' },
    seed: 4,
    swapSides: true,
  };
  expect(SIMULATOR.withFlags(series, { period: 'A' }).error.message).toBe(
    'For this scenario, --period takes F or G.',
  );
  const { value } = SIMULATOR.withFlags(series, { period: ' f' });
  const { tally, name, file } = SIMULATOR.playAndWrite(value, 1);
  expect([tally, name, JSON.parse(file.value).scenario.period]).toEqual([
    SIMULATOR.play(value, 1),
    'Normal against easy, seed 5',
    'F',
  ]);
  expect(JSON.parse(SIMULATOR.jsonReport(value, tally))).toMatchObject({
    period: 'F',
    games: 1,
    wins: tally.wins,
  });
  expect(SIMULATOR.textReport(value, tally)).toContain('1 game from seed 4, sides swapped, Period F');
});
