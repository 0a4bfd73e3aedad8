import type { PreparedPosition } from '../../../../src/games/salvage-wars/rules/prepared/format.ts';
import {
  act,
  newGame,
  STANDARD_SCENARIOS,
  viewFor,
  type GameState,
  type Order,
  type Scenario,
} from '../../../../src/index.ts';

export const viewOf = (state: GameState) => viewFor(state, state.side);

/** Gives each order in turn, and fails on the first that is refused. */
export function after(state: GameState, orders: readonly Order[]) {
  return orders.reduce((before, order) => {
    const result = act(before, order);
    if (!result.ok) throw new Error(`${JSON.stringify(order)} was refused: ${result.error.message}`);
    return result.value.state;
  }, state);
}

export const RUST_HOME = { side: 'rust', grade: 'inferior', hex: '2029' } as const;
export const COBALT_HOME = { side: 'cobalt', grade: 'inferior', hex: '1911' } as const;

/** Basic on turn 6, with Rust to move. Each unit is written `id type hex`, and an id's letter gives its side. */
export function position(
  units: string[],
  more: Partial<PreparedPosition> = {},
  rules: Partial<Scenario> = {},
  seed = 1,
) {
  const listed = units.map((line) => {
    const [id, type, hex] = line.split(' ');
    return { id, type, hex, side: id.startsWith('r') ? 'rust' : 'cobalt' };
  });
  const prepared = {
    turn: 6,
    first: 'rust',
    side: 'rust',
    phase: 'move',
    complexes: [RUST_HOME, COBALT_HOME],
    ...more,
    units: [...listed, ...(more.units ?? [])],
  } as PreparedPosition;
  return newGame({ ...STANDARD_SCENARIOS.basic, ...rules, position: prepared }, seed);
}

export const hexOf = (state: GameState, id: string) => state.units.find((unit) => unit.id === id)?.hex;
