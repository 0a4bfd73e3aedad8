import { seedRolling } from '../../../../src/core/dice.ts';
import { getComplex, getUnit } from '../../../../src/games/salvage-wars/rules/lookup.ts';
import type { PreparedPosition } from '../../../../src/games/salvage-wars/rules/prepared/format.ts';
import {
  act,
  STANDARD_SCENARIOS,
  viewFor,
  type GameState,
  type Order,
  type Ruleset,
  type Scenario,
} from '../../../../src/index.ts';
import { COBALT_HOME, position, RUST_HOME } from '../ai/support.ts';
import { lineOf } from './lines.ts';

const standard = STANDARD_SCENARIOS.basic.ruleset;
const band = (damage: number, control: number, buildPoints: number, launchers: number) => ({
  damage,
  control,
  buildPoints,
  launchers,
});

/** The rule tests bring their own values for the numbers that balance may retune, so that tuning breaks none of them. */
export const RULESET: Ruleset = {
  ...standard,
  units: { ...standard.units, DB: { ...standard.units.DB, limit: 3 } },
  complexes: {
    inferior: {
      strength: 5,
      destroyedAt: 6,
      ratings: [band(0, 16, 6, 1), band(2, 12, 5, 1), band(4, 8, 3, 1)],
    },
    superior: {
      strength: 7,
      destroyedAt: 9,
      ratings: [band(0, 24, 9, 2), band(3, 18, 7, 2), band(6, 12, 5, 1)],
    },
    neutral: { strength: 5, destroyedAt: null, ratings: [band(0, 4, 3, 1)] },
  },
  missiles: { ...standard.missiles, range: 6, speed: 3, strength: { ground: 3, air: 12 } },
  score: { damage: 3, neutral: 5 },
};

export const ROLLS = [1, 2, 3, 4, 5, 6];
export const END: Order = { type: 'endPhase' };

export class Game {
  constructor(public state: GameState) {}

  get view() {
    return viewFor(this.state, this.state.side);
  }

  unit(id: string) {
    return getUnit(this.state, id);
  }

  complex(id = 'rust-bcpc') {
    return getComplex(this.state, id);
  }

  /** Gives an order with the dice loaded to fall as listed, and returns a line for each event. */
  give(order: Order, ...rolls: number[]) {
    const seed = rolls.length > 0 ? seedRolling(rolls, this.state.draws) : this.state.seed;
    const result = act({ ...this.state, seed }, order);
    if (!result.ok) throw new Error(`${JSON.stringify(order)} was refused: ${result.error.message}`);
    this.state = result.value.state;
    return result.value.events.map(lineOf);
  }

  /** The rule and code of the refusal, or `allowed`. It changes nothing. */
  ruling(order: Order) {
    const result = act(this.state, order);
    return result.ok ? 'allowed' : `${result.error.rule} ${result.error.code}`;
  }

  /** Ends the active side's turn, and returns the lines of the last order. */
  endTurn(...rolls: number[]) {
    while (this.state.phase !== 'attack') this.give(END);
    return this.give(END, ...rolls);
  }

  /** Both sides pass, so that it is the same side's next turn. */
  nextTurn(...rolls: number[]) {
    this.endTurn();
    return this.endTurn(...rolls);
  }
}

/** Basic on turn 6 with Rust to move, its BCPC in 2029 and Cobalt's in 1911. A unit is written `id type hex`. */
export const game = (units: string[], more: Partial<PreparedPosition> = {}, rules: Partial<Scenario> = {}) =>
  new Game(position(units, more, { ruleset: RULESET, lastTurn: 30, ...rules }));

type ComplexChanges = Partial<PreparedPosition['complexes'][number]>;

/** The two BCPCs with some changes, and a Neutral complex, by default in 1018, if one is described. */
export const complexes = (
  rust: ComplexChanges = {},
  cobalt: ComplexChanges = {},
  neutral?: ComplexChanges,
) => ({
  complexes: [
    { ...RUST_HOME, ...rust },
    { ...COBALT_HOME, ...cobalt },
    ...(neutral ? [{ grade: 'neutral', hex: '1018', ...neutral } as const] : []),
  ],
});

export const move = (unit: string, path: string): Order => ({ type: 'move', unit, path: path.split(' ') });

export const attack = (attackers: string, target: string): Order => ({
  type: 'attack',
  attackers: attackers.split(' '),
  target,
});

export const launch = (target: string, complex = 'rust-bcpc'): Order => ({ type: 'launch', complex, target });

/** Units `r1`, `r2` and so on, all of one type and in one hex. */
export const many = (amount: number, type: string, hex: string) =>
  Array.from({ length: amount }, (_, n) => `r${n + 1} ${type} ${hex}`);
