import { ownCopy } from '../../../core/own-copy.ts';
import { fail, isRefusal, ok, refuse, type Checked, type Refusal } from '../../../core/result.ts';
import { whyMisshapen } from '../../../core/shape.ts';
import { SIDES, type Side } from '../../../core/sides.ts';
import { quote } from '../../../files/read-failure.ts';
import { DIRECTIONS, type Hex } from '../../../hex/coords.ts';
import type { SightLine } from '../../../hex/sight.ts';
import { hexOnMap, idArgument, oneOf } from '../../../match/arguments.ts';
import { checkOrder as whyRefused } from '../rules/act.ts';
import type { ProgramPhase } from '../rules/design/program.ts';
import { findModel } from '../rules/lookup.ts';
import * as ramming from '../rules/movement/ram.ts';
import * as reach from '../rules/movement/reach.ts';
import { ORDER_SHAPE, type Order } from '../rules/orders.ts';
import * as preview from '../rules/preview.ts';
import { rosterOf, type Piece } from '../rules/roster.ts';
import type { KnownState, Obedience } from '../rules/state.ts';
import { pointsLeft as pointsOf } from '../rules/victory.ts';
import { readyState } from './shared.ts';

/** A program may have changed a model in place, which the engine's caches would not notice. */
const readyView = (view: KnownState): KnownState => ownCopy(readyState(view));

function readyModel(given: KnownState, id: string): [KnownState, string] {
  const view = readyView(given);
  if (findModel(view, idArgument(id))) return [view, id];
  throw new RangeError(`There is no model ${quote(id)} on the table.`);
}

const checked = <T extends object>(value: T | Refusal): Checked<T> =>
  isRefusal(value) ? fail(value) : ok(ownCopy(value));

/** Why `act` would refuse an order, or null. */
export const checkOrder = (view: KnownState, order: Order): Refusal | null =>
  whyRefused(readyView(view), order);

/** What a model was built as. It also knows those that are destroyed, or not yet set up. */
export function pieceOf(view: KnownState, id: string): Piece {
  const piece = rosterOf(readyState(view).scenario).pieces.get(idArgument(id));
  if (piece) return ownCopy(piece);
  throw new RangeError(`Neither army has a model ${quote(id)}.`);
}

/** Where its player can move a model now, its own hex included. */
export const reachable = (view: KnownState, id: string): reach.Destination[] =>
  ownCopy(reach.reachable(readyView(view), idArgument(id)));

/** The `move` or `jump` that takes a model to a hex. */
export function moveOrder(given: KnownState, id: string, hex: Hex, facing?: number): Checked<Order> {
  const view = readyView(given);
  if (facing !== undefined) oneOf('A facing', [...DIRECTIONS.keys()], facing);
  return checked(reach.moveOrder(view, idArgument(id), hexOnMap(view.scenario.map, hex), facing));
}

export function ramOrder(given: KnownState, id: string, hex: Hex): Checked<Order> {
  const view = readyView(given);
  return checked(ramming.ramOrder(view, idArgument(id), hexOnMap(view.scenario.map, hex)));
}

/** The exact odds of a `fire`, `fight`, `fireSquad` or `bomb` order, in whatever phase. */
export function attackOdds(given: KnownState, order: preview.AttackOrder): Checked<preview.Forecast> {
  const view = readyView(given);
  const misfit = whyMisshapen(ORDER_SHAPE, order);
  if (misfit) return fail(refuse('bad-order', '5.2', misfit));
  oneOf('An attack’s type', ['fire', 'fight', 'fireSquad', 'bomb'], order.type);
  return ownCopy(preview.forecast(view, order));
}

export function lineOfSight(given: KnownState, id: string, hex: Hex): SightLine {
  const [view] = readyModel(given, id);
  return preview.lineFrom(view, id, hexOnMap(view.scenario.map, hex));
}

/** What each of a model's Brains would obey in a phase, if its turn came now. */
export const linesNow = (view: KnownState, id: string, phase: ProgramPhase): Obedience[] =>
  ownCopy(preview.linesNow(...readyModel(view, id), oneOf('A phase', ['move', 'combat'], phase)));

export const pointsLeft = (view: KnownState, side: Side): number =>
  pointsOf(readyView(view), oneOf('A side', SIDES, side));
