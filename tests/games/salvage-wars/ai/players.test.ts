import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bySide, enemyOf } from '../../../../src/core/sides.ts';
import { hintFor } from '../../../../src/games/salvage-wars/ai/hint.ts';
import { PLAYER_NAMES } from '../../../../src/games/salvage-wars/ai/player-names.ts';
import { nextOrders } from '../../../../src/games/salvage-wars/ai/players.ts';
import { playGame, TURN_CAP } from '../../../../src/games/salvage-wars/ai/simulate/play-game.ts';
import { byProgram, UNIT_TYPES } from '../../../../src/games/salvage-wars/rules/pieces.ts';
import { hexOf } from '../../../../src/hex/coords.ts';
import {
  newGame,
  STANDARD_SCENARIOS,
  viewFor,
  type GameState,
  type Scenario,
} from '../../../../src/index.ts';
import { after, position, viewOf } from './support.ts';

const { basic, intermediate } = STANDARD_SCENARIOS;

/** The same game as far as the active side can tell, with other secrets and other dice to come. */
function withOtherSecrets(state: GameState): GameState {
  const enemy = enemyOf(state.side);
  const programs = byProgram((type) => {
    const program = state.programs[enemy][type];
    return program === null || state.revealed[enemy][type]
      ? program
      : UNIT_TYPES[(UNIT_TYPES.indexOf(program) + 3) % 7];
  });
  const force =
    state.phase === 'purchase' && state.forces[enemy] ? { units: ['TB'] as const } : state.forces[enemy];
  return {
    ...state,
    seed: state.seed + 1,
    programs: { ...state.programs, [enemy]: programs },
    forces: { ...state.forces, [enemy]: force },
  };
}

test('changing only hidden facts never changes a choice or a hint, even in a View of everything', () => {
  let state = newGame({ ...intermediate, lastTurn: 7 }, 5);
  const phases = new Set<string>();
  for (let step = 0; state.phase !== 'over'; step++) {
    const [truth, other] = [viewFor(state, 'all'), viewFor(withOtherSecrets(state), 'all')];
    const player =
      state.phase === 'move' && state.turn % 2 === 0 ? 'hard' : PLAYER_NAMES[step % PLAYER_NAMES.length];
    expect(nextOrders(other, player, 9)).toEqual(nextOrders(truth, player, 9));
    if (step % 4 === 0) expect(hintFor(other)).toEqual(hintFor(truth));
    phases.add(state.phase);
    state = after(state, nextOrders(viewOf(state), 'normal', 9));
  }
  expect(phases.size).toBeGreaterThanOrEqual(8);
});

test('a player leaves its View as it found it, and chooses alike from a copy', () => {
  const view = viewOf(
    position(['r1 JB 2524', 'r2 DB 2029', 'r3 SB 1726', 'c1 JB 2322'], { sites: { 1726: 'A' } }),
  );
  const copy = structuredClone(view);
  expect(nextOrders(view, 'hard', 4)).toEqual(nextOrders(structuredClone(view), 'hard', 4));
  expect(view).toEqual(copy);
});

test('an unknown player and the wrong side’s View are refused by name', () => {
  const state = position(['r1 JB 2524']);
  expect(() => nextOrders(viewOf(state), 'expert' as never, 1)).toThrow(
    /no computer player "expert".*easy, normal, hard/,
  );
  expect(() => nextOrders(viewFor(state, 'cobalt'), 'easy', 1)).toThrow(/Rust’s decision/);
});

test('a game with no last turn and no fight in it is given up', () => {
  const { scenario } = position(['r1 TB 2029', 'c1 TB 1911'], { turn: 1 }, { lastTurn: null });
  expect(playGame(scenario, { rust: 'turtle', cobalt: 'turtle' }, 1)).toMatchObject({
    ending: 'unfinished',
    winner: null,
    turns: 1 + TURN_CAP,
  });
});

describe('odd scenarios', () => {
  const SIZE = 11;
  const at = (row: number, column: number) =>
    hexOf(20 + column - Math.floor(row / 2), 20 + column + Math.ceil(row / 2))!;
  const middle = Array.from({ length: 5 * SIZE }, (_, n) => at(3 + Math.floor(n / SIZE), n % SIZE));
  const canyon = Array.from({ length: SIZE }, (_, n) =>
    [n, n + 1].filter((m) => m < SIZE).map((m) => [at(5, n), at(6, m)] as const),
  ).flat();
  const small = (min: number, max: number) => fc.integer({ min, max });

  const maps = fc
    .record({
      ground: fc.array(small(0, 7), { minLength: middle.length, maxLength: middle.length }),
      isSplit: fc.boolean(),
    })
    .map(({ ground, isSplit }) => {
      const those = (kind: number) => middle.filter((_hex, n) => ground[n] === kind);
      return {
        ...basic.map,
        rows: Array.from({ length: SIZE }, (_, row) => [at(row, 0), at(row, SIZE - 1)] as const),
        terrain: { town: those(1), woods: those(2), canal: those(3) },
        elevation: { 1: those(4) },
        cliffs: isSplit ? canyon : [],
        roads: [],
        places: {},
      };
    });

  const rulesets = fc
    .record({
      units: fc.array(fc.record({ strength: small(1, 9), move: small(1, 9), cost: small(1, 7) }), {
        minLength: 7,
        maxLength: 7,
      }),
      movement: fc.constantFrom('ground' as const, 'amphibious' as const, 'flying' as const),
      odd: fc.constantFrom(...UNIT_TYPES),
      stacking: small(1, 4),
      range: small(1, 2),
      cargo: small(1, 9),
    })
    .map(({ units, movement, odd, stacking, range, cargo }) => ({
      ...basic.ruleset,
      units: Object.fromEntries(
        UNIT_TYPES.map((type, n) => [
          type,
          { ...basic.ruleset.units[type], ...units[n], ...(type === odd ? { movement } : {}) },
        ]),
      ),
      stacking,
      cargo,
      combat: { ...basic.ruleset.combat, range },
    }));

  const setups = fc.record({
    types: fc.subarray([...UNIT_TYPES]),
    allowance: small(0, 30),
    scorePerRp: small(0, 2),
    objectives: fc.dictionary(fc.constantFrom(...middle), small(1, 12), { maxKeys: 2 }),
  });

  const scenarios = fc
    .record({
      map: maps,
      ruleset: rulesets,
      setups: fc.record({ rust: setups, cobalt: setups }),
      scrapyards: fc.record({ hexes: fc.subarray(middle, { maxLength: 3 }), rp: small(1, 4) }),
      neutral: fc.boolean(),
      builtMissiles: fc.boolean(),
      productionTurn: small(1, 5),
      lastTurn: small(1, 10),
      timeWinner: fc.constantFrom(null, 'rust', 'cobalt'),
      north: fc.constantFrom(null, 'rust'),
    })
    .map(({ setups: own, ...rest }) => {
      const sides = bySide((side) => ({ ...basic.sides[side], ...own[side] }));
      return { ...basic, ...rest, firstSites: [], sides } as Scenario;
    });

  test('every player finishes a game on any map, ruleset and victory conditions, with no order refused', () => {
    const players = fc.constantFrom(...PLAYER_NAMES);
    fc.assert(
      fc.property(scenarios, players, players, fc.nat(), (scenario, rust, cobalt, seed) => {
        let orders = 0;
        const onEntry = () => {
          if (++orders > 5000) throw new Error('The players go round in circles.');
        };
        expect(playGame(scenario, { rust, cobalt }, seed, { onEntry }).ending).not.toBe('unfinished');
      }),
      { seed: 5, numRuns: Number(process.env.RUNS ?? 30) },
    );
  }, 120_000);
});
