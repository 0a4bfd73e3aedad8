import { expect } from 'vitest';
import { bySide } from '../../../../src/core/sides.ts';
import { PLAIN_SCENARIO } from '../../../../src/games/brikwars/content/scenarios.ts';
import { drawTable } from '../../../../src/games/brikwars/content/table-drawing.ts';
import { actInPlace, checkOrder } from '../../../../src/games/brikwars/rules/act.ts';
import { findModel } from '../../../../src/games/brikwars/rules/lookup.ts';
import { reachable } from '../../../../src/games/brikwars/rules/movement/reach.ts';
import { newGame } from '../../../../src/games/brikwars/rules/new-game.ts';
import type { Order } from '../../../../src/games/brikwars/rules/orders.ts';
import { forecast } from '../../../../src/games/brikwars/rules/preview.ts';
import type { Scenario } from '../../../../src/games/brikwars/rules/scenario.ts';
import { hexOf } from '../../../../src/hex/coords.ts';
import { arms, robot, trooper, vehicle } from '../design/build.ts';

export const [EAST, SOUTHEAST, SOUTHWEST, WEST, NORTHWEST, NORTHEAST] = [0, 1, 2, 3, 4, 5];

const { map: FLAT } = drawTable('flat', 'Flat', Array(8).fill(Array(40).fill('.').join(' ')));

/** So many hexes east of a point near the west edge, and then so many southeast. Most tests stay in one row. */
export const at = (east: number, southeast = 0) => hexOf(7 + east, 15 + east + southeast)!;

/** The hexes of a move along that row. */
export const along = (from: number, to: number) =>
  Array.from({ length: Math.abs(to - from) }, (_, n) => at(from + Math.sign(to - from) * (n + 1)));

export const pilot = { base: 'SpaceMan' };
export const man = (...weapons) => trooper({ ...arms(...weapons), equipment: ['CB'] });
export const kitted = (equipment, ...weapons) =>
  trooper({ ...arms(...weapons), equipment: ['CB', ...equipment] });

/** Medium: 12", and Armor 3d10+4. */
export const truck = (more = {}) => vehicle({ pilot, ...more });

/** Armor 20 and Mass 10. It goes 19" on treads, and gains 7" a turn. */
export const bot = (program, more = {}) =>
  robot(
    {
      propulsion: [{ kind: 'treaded', power: 7 }],
      brains: [{ skill: '1d6', drives: true, program }],
      ...more,
    },
    { armor: '20' },
  );

/** Armor 10 and Mass 5. Its legs, of these Powers, take it 20". */
export const walker = (legs = [5, 5], more = {}, others = []) =>
  robot(
    {
      propulsion: [],
      pilot,
      limbs: [...legs.map((power) => ({ flexible: true, length: 12, power, foot: true })), ...others],
      ...more,
    },
    { armor: '10', power: 5 },
  );

export const wall = (hexes, height = 3, rating = 3) => ({
  kind: 'wall',
  name: 'Wall',
  rating,
  height,
  hexes,
});
export const house = (hexes, rating = 3) => ({ kind: 'building', name: 'House', rating, height: 3, hexes });

/** Each side's models are `[design, hex, more]`. List troopers first, and the ids count along the list. */
export function scenarioOf({ rust, cobalt, map = {}, terrain = {}, position = {}, ...more }): Scenario {
  const lists = { rust, cobalt };
  const entries = (side, onFoot) =>
    lists[side]
      .filter(([{ kind }]) => (kind === 'trooper') === onFoot)
      .map(([design]) => ({ count: 1, design }));
  const placed = (side) =>
    lists[side].map(([design, hex, own], n) => [
      design,
      { id: `${side[0]}${n + 1}`, hex, facing: side === 'rust' ? EAST : WEST, ...own },
    ]);
  const models = [...placed('rust'), ...placed('cobalt')]
    .toSorted(([one], [other]) => Number(one.kind === 'trooper') - Number(other.kind === 'trooper'))
    .map(([, model]) => model);
  return {
    ...PLAIN_SCENARIO,
    map: { ...FLAT, terrain: { ...FLAT.terrain, ...terrain }, ...map },
    scenery: [],
    allowBroken: true,
    armies: bySide((side) => ({
      ...PLAIN_SCENARIO.armies.rust,
      squads: [{ name: 'Squad', members: entries(side, true) }],
      machines: entries(side, false),
    })),
    position: { turn: 1, side: 'rust', first: 'rust', phase: 'move', models, ...position },
    ...more,
  };
}

/** Far from everything, so that losing the model under test does not end the game. */
export const BYSTANDER = [man(), at(37, -6)];

export class Table {
  state;

  constructor(setting) {
    this.state = newGame(scenarioOf({ cobalt: [BYSTANDER], ...setting }), 1);
  }

  /** Gives an order. If `dice` are given, exactly those must be rolled. */
  do(order: Order, dice?: number[]) {
    const { draws } = this.state;
    this.state.dice = [...Array(draws).fill(1), ...(dice ?? [])];
    const result = actInPlace(this.state, order);
    if (!result.ok) throw new Error(result.error.message);
    if (dice) expect(this.state.draws - draws, 'dice rolled').toBe(dice.length);
    return result.value;
  }

  end = (dice?: number[]) => this.do({ type: 'endPhase' }, dice);

  /** Ends phases until it is that side's next phase of this name. */
  until(side: string, phase = 'move') {
    const events = [];
    do events.push(...this.end());
    while (this.state.side !== side || this.state.phase !== phase);
    return events;
  }

  why = (order: Order) => checkOrder(this.state, order)?.code ?? null;
  whyMove = (model, path, facing?) => this.why({ type: 'move', model, path, facing });
  move = (model, path, facing?) => this.do({ type: 'move', model, path, facing });
  model = (id: string) => findModel(this.state, id);
  damage = (id: string) => this.model(id).damage.map(({ kind }) => kind);

  /** How far east it can go along the row. */
  farthest(id: string) {
    const hexes = new Set(
      reachable(this.state, id)
        .filter(({ jump }) => !jump)
        .map(({ hex }) => hex),
    );
    return (
      along(36, -1)
        .map((hex, n) => (hexes.has(hex) ? 35 - n : null))
        .find((east) => east !== null) ?? null
    );
  }

  odds(order) {
    const result = forecast(this.state, order);
    if (!result.ok) throw new Error(result.error.message);
    return result.value;
  }
}

export const moving = (setting) => new Table(setting);
export const fighting = (setting) =>
  new Table({ ...setting, position: { phase: 'combat', ...setting.position } });

export const ofType = (events, type: string) => events.filter((event) => event.type === type);
export const fire = (model, target, more = {}): Order => ({ type: 'fire', model, target, ...more });
export const fight = (model, target, more = {}): Order => ({ type: 'fight', model, target, ...more });
