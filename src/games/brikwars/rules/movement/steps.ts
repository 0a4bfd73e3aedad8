import type { Side } from '../../../../core/sides.ts';
import { turned, type Hex } from '../../../../hex/coords.ts';
import type { Cell, Link } from '../../../../hex/grid.ts';
import type { BattleRules } from '../battle-rules.ts';
import { cellOf, fieldOf, type Field } from '../field.ts';
import { battleRules } from '../lookup.ts';
import type { KnownState, Model } from '../state.ts';
import { isAirborne, NEVER, type Gait } from './gaits.ts';

/** A model about to move in one gait, with all that a step needs to know. */
export interface Mover {
  readonly model: Model;
  readonly gait: Gait;
  readonly field: Field;
  readonly rules: BattleRules;
  /** By `Cell.index`: what another model makes of each hex. */
  readonly taken: Uint8Array;
  /** The south side settles ties the other way round, so that neither edge is favoured. */
  readonly mirrored: boolean;
}

const [FREE, PASSABLE, BLOCKED] = [0, 1, 2];
const [UP, DOWN] = [1, 2];

/** Where a move has got to. */
export interface Stride {
  readonly mover: Mover;
  readonly cell: Cell;
  /** Inches spent, before the hills are counted. */
  readonly cost: number;
  readonly steps: number;
  /** Whether it has gone uphill, and downhill: one bit for each. */
  readonly hills: number;
  /** The way that it is going, which is backward for one in reverse. */
  readonly heading: number;
  readonly straight: number;
  readonly before: Stride | null;
}

export type Barrier = 'cliff' | 'woods' | 'wall' | 'door' | 'dry' | 'enemy' | 'turn' | 'far' | 'fast';

/** The start of a move. Friends can be passed, and so can anything by or under a flyer. */
export function startOf(state: KnownState, model: Model, gait: Gait): Stride {
  const field = fieldOf(state);
  const taken = new Uint8Array(field.ground.length);
  for (const other of state.models) {
    if (other.id === model.id || other.aboard !== null) continue;
    const passes = other.side === model.side || gait.medium === 'air' || isAirborne(state, other);
    taken[cellOf(field, other.hex).index] = passes ? PASSABLE : BLOCKED;
  }
  return {
    mover: { model, gait, field, rules: battleRules(state), taken, mirrored: model.side !== state.north },
    cell: cellOf(field, model.hex),
    cost: 0,
    steps: 0,
    hills: 0,
    heading: turned(model.facing, gait.reverse ? 3 : 0),
    straight: Math.min(model.straight, gait.turnEvery),
    before: null,
  };
}

/** 6.2 and 7.2: the inches that the ground asks for one step, or what bars it. */
export function groundCost(
  field: Field,
  rules: BattleRules,
  medium: Gait['medium'],
  side: Side,
  from: Cell,
  { to, cliff, road }: Link,
): number | Barrier {
  if (medium === 'air') return 1;
  if (cliff) return 'cliff';
  const ground = field.ground[to.index];
  if (ground === 'wall' || ground === 'room') {
    const structure = field.structures[to.index];
    if (medium !== 'foot' || !structure) return 'wall';
    if (ground === 'room') return structure.open || structure.side === side ? 1 : 'door';
    return structure.height <= rules.highestClimb ? 1 + rules.climb : 'wall';
  }
  if (medium === 'water') return to.terrain === 'canal' ? 1 : 'dry';
  if (medium === 'ground' && !road && ground === 'woods') return 'woods';
  if (medium === 'ground' && !road && ground === 'ruins') return 2;
  return ground === 'water' || field.ground[from.index] === 'water' ? 2 : 1;
}

function hillCost({ gait, rules }: Mover, hills: number): number {
  const onFoot = gait.medium === 'foot';
  return (
    (hills & UP ? (onFoot ? rules.trooperUphill : rules.vehicleUphill) : 0) -
    (hills & DOWN ? (onFoot ? rules.trooperDownhill : rules.vehicleDownhill) : 0)
  );
}

/** The inches that a move has used, with the hills counted once each. */
export const spentBy = ({ mover, cost, hills }: Stride): number => cost + hillCost(mover, hills);

/** A step at a given price, held only to the limits of speed and turning. */
export function stepAt(at: Stride, link: Link, price: number): Stride | Barrier {
  const { mover } = at;
  const { inches, hexes, turnEvery, medium } = mover.gait;
  let straight = at.straight;
  if (turnEvery > 0 && link.direction !== at.heading) {
    const turn = turned(link.direction, -at.heading);
    if (straight < turnEvery || (turn !== 1 && turn !== 5)) return 'turn';
    straight = 0;
  }
  const rise = medium === 'air' ? 0 : link.to.elevation - at.cell.elevation;
  const hills = at.hills | (rise > 0 ? UP : rise < 0 ? DOWN : 0);
  const cost = at.cost + price;
  if (inches <= 0 || cost + (hills && hillCost(mover, hills)) > inches) return 'far';
  if (at.steps >= hexes) return 'fast';
  straight = Math.min(straight + 1, turnEvery);
  return {
    mover,
    cell: link.to,
    cost,
    steps: at.steps + 1,
    hills,
    heading: link.direction,
    straight,
    before: at,
  };
}

/** One step of a move. Checking a path and searching for one both go through here. */
export function step(at: Stride, link: Link): Stride | Barrier {
  const { field, rules, gait, model, taken } = at.mover;
  if (taken[link.to.index] === BLOCKED) return 'enemy';
  const price = groundCost(field, rules, gait.medium, model.side, at.cell, link);
  return typeof price === 'string' ? price : stepAt(at, link, price);
}

/** No one stops on another model or on a wall, and only troopers stop in a building. */
export function canStop({ mover, cell, steps }: Stride): boolean {
  if (steps === 0) return mover.model.aboard === null;
  const ground = mover.field.ground[cell.index];
  return (
    mover.taken[cell.index] === FREE &&
    ground !== 'wall' &&
    (ground !== 'room' || mover.gait.medium === 'foot')
  );
}

export function pathOf(stride: Stride): Hex[] {
  const path: Hex[] = [];
  for (let at = stride; at.before; at = at.before) path.push(at.cell.hex);
  return path.reverse();
}

/** The ways that it may face if it stops here. The first needs no turn. */
export function facingsOf({ mover: { gait }, heading, straight, steps }: Stride): number[] {
  const ahead = turned(heading, gait.reverse ? 3 : 0);
  if (gait.turnEvery === 0 && !(gait.reverse && steps > 0))
    return [0, 1, 5, 2, 4, 3].map((n) => turned(ahead, n));
  const mayTurn = gait.turnEvery > 0 && gait.turnEvery < NEVER && (steps === 0 || straight >= gait.turnEvery);
  return mayTurn ? [ahead, turned(ahead, 1), turned(ahead, -1)] : [ahead];
}
