import { known } from '../../../../core/known.ts';
import { allowed, isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { enemyOf } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt, gridOf, linkTo } from '../../../../hex/grid.ts';
import { isWoodsOrTown } from '../../../../hex/sight.ts';
import { nextMine, setOffMines } from '../combat/mines.ts';
import { mayDrawOpFire } from '../combat/op-fire-chance.ts';
import { executor } from '../execution.ts';
import { findUnit, flies, getUnit, isOnMap, nameOf, offMap, specOf, subject } from '../lookup.ts';
import { placed, typeOf, unitRef, type Piece, type Reserve, type Unit } from '../pieces.ts';
import { arrivalHexes, arrivalText } from '../regions.ts';
import { beginExecution, emit, turnUp, type OrderRule, type Resolution } from '../resolution.ts';
import { gainsAt } from '../score.ts';
import type { KnownState } from '../state.ts';
import { mpText, stepTicks, terrainTicks, ticksLeft } from './cost.ts';

/** What entering a hex costs from where a unit is, or why it cannot. A null `from` is off the map. */
function ticksInto(state: KnownState, piece: Unit | Reserve, from: Hex | null, hex: Hex): number | Refusal {
  const { scenario } = state;
  const { mobility } = specOf(state, typeOf(piece));
  const cell = gridOf(scenario.map).byHex.get(hex);
  if (!cell) return offMap(hex);
  const barred = (what: string): Refusal =>
    refuse('prohibited', '4.1', `${subject(state, piece)} cannot ${what}.`);
  if (from === null) {
    if (!isOnMap(piece) && !arrivalHexes(scenario.map, piece.arrival).includes(hex))
      return refuse(
        'wrong-edge',
        '13.3',
        `${subject(state, piece)} enters ${arrivalText(scenario.map, piece.arrival)}.`,
      );
    const cost = terrainTicks(scenario, mobility, cell);
    return cost < Infinity ? cost : barred(`enter the ${cell.terrain} in ${hex}`);
  }
  const start = cellAt(scenario.map, from);
  const link = linkTo(start, hex);
  if (!link) return refuse('broken-path', '4.1', `Hex ${hex} does not touch ${from}.`);
  const cost = stepTicks(scenario, mobility, start, link);
  if (cost < Infinity) return cost;
  return barred(
    link.cliff ? `cross the cliff between ${from} and ${hex}` : `enter the ${cell.terrain} in ${hex}`,
  );
}

/** What each step of a path costs, or why the unit cannot go that way. Mines are secret, so they play no part. */
export function pathTicks(
  state: KnownState,
  piece: Unit | Reserve,
  path: readonly Hex[],
): number[] | Refusal {
  let left = ticksLeft(state, piece);
  const costs: number[] = [];
  for (const [n, hex] of path.entries()) {
    const cost = ticksInto(state, piece, path[n - 1] ?? (isOnMap(piece) ? piece.hex : null), hex);
    if (typeof cost !== 'number') return cost;
    if (cost > left)
      return refuse(
        'no-mp',
        '4.1',
        `Entering ${hex} costs ${mpText(cost)}, and ${nameOf(state.scenario.ruleset, piece)} would have ${mpText(left)} left.`,
      );
    left -= cost;
    costs.push(cost);
  }
  return costs;
}

/** A move that meets no mine tells where none lies. A face-down unit counts as on the ground, or this would tell its class. */
const probesMines = (state: KnownState, piece: Piece): boolean =>
  state.mineCount[enemyOf(piece.side)] > 0 && (piece.faceDown || !flies(state, typeOf(piece)));

const losesCamouflage = (state: KnownState, unit: Unit): boolean =>
  unit.faceDown && !isWoodsOrTown(cellAt(state.scenario.map, unit.hex));

/** Whether anything would happen to a unit that entered the hex that it is shown in. */
const isEventful = (state: KnownState, unit: Unit): boolean =>
  losesCamouflage(state, unit) ||
  gainsAt(state, unit).length > 0 ||
  nextMine(state, unit) !== undefined ||
  mayDrawOpFire(state, unit);

/** 6.3: what follows on entering a hex. Says whether the move goes straight on. */
function arrive(resolution: Resolution, unit: Unit, rest: readonly Hex[]): boolean {
  const { state } = resolution;
  if (losesCamouflage(state, unit)) turnUp(resolution, unit);
  for (const gain of gainsAt(state, unit)) emit(resolution, gain);
  const mined = setOffMines(resolution, unit);
  if (!findUnit(state, unit.id)) return false;
  if (!mayDrawOpFire(state, unit)) return !mined;
  emit(resolution, { type: 'Paused', side: unit.side, pause: { kind: 'opFire', rest: mined ? [] : rest } });
  return false;
}

/** Moves a unit along a path that it can pay for, until something stops it. Steps on which nothing happens make one event. */
export function travel(resolution: Resolution, unit: Unit, path: readonly Hex[]): void {
  const { state } = resolution;
  const costs = allowed(pathTicks(state, unit, path));
  let begun = 0;
  for (const [n, hex] of path.entries()) {
    if (n < path.length - 1 && !isEventful(state, placed(unit, hex))) continue;
    const ticks = unit.ticks + sum(costs.slice(begun, n + 1), (cost) => cost);
    const final = probesMines(state, unit);
    emit(resolution, {
      type: 'Moved',
      unit: unitRef(unit),
      from: unit.hex,
      path: path.slice(begun, n + 1),
      ticks,
      final,
    });
    begun = n + 1;
    if (!arrive(resolution, unit, path.slice(begun))) return;
  }
}

/** 13.3 */
function enter(resolution: Resolution, reserve: Reserve, [hex = '', ...rest]: readonly Hex[]): void {
  const { state } = resolution;
  const [ticks = 0] = allowed(pathTicks(state, reserve, [hex]));
  const edge = known(reserve.arrival.edge ?? undefined, `edge for ${reserve.id}`);
  emit(resolution, {
    type: 'Entered',
    unit: placed({ ...reserve, ticks }, hex),
    edge,
    final: probesMines(state, reserve),
  });
  const unit = getUnit(state, reserve.id);
  if (arrive(resolution, unit, rest)) travel(resolution, unit, rest);
}

export const move: OrderRule<'move'> = {
  phases: ['execute'],
  check(state, { unit, path }) {
    const piece = executor(state, unit);
    if (isRefusal(piece)) return piece;
    if (path.length === 0) return refuse('no-path', '4.1', 'A move needs at least one step.');
    const costs = pathTicks(state, piece, path);
    return isRefusal(costs) ? costs : null;
  },
  resolve(resolution, { unit, path }) {
    const piece = allowed(executor(resolution.state, unit));
    beginExecution(resolution, piece);
    if (isOnMap(piece)) travel(resolution, piece, path);
    else enter(resolution, piece, path);
  },
};
