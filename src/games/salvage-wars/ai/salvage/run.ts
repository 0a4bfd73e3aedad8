import { best } from '../../../../core/best.ts';
import type { Hex } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { isInside } from '../../rules/lookup.ts';
import { reachOf } from '../../rules/movement/reach.ts';
import type { OrderOf } from '../../rules/orders.ts';
import type { Debris, Unit } from '../../rules/pieces.ts';
import type { PublicState } from '../../rules/state.ts';
import { give, type OrderPlan } from '../order-plan.ts';
import { cellOf } from '../travel.ts';
import { salvageWorth, type Errand } from './errands.ts';

/** How an SB is steered. */
export interface Driver {
  /** Asked again whenever its load changes. */
  readonly errand: () => Errand;
  /** What ending the move in each hex is worth on the way to a goal, in RPs. */
  readonly worthOfStop: (goal: Cell) => (cell: Cell) => number;
}

export interface Run {
  /** The last one that it took up. */
  readonly errand: Errand;
  /** Left for the caller to give, since it rolls. */
  readonly pickUp: OrderOf<'pickUp'> | null;
}

/** In to unload, out to a wreck and back is as much as any turn holds. */
const MOST_LEGS = 6;

function wreckAlong(state: PublicState, unit: Unit, hexes: readonly Hex[]): Debris | undefined {
  if (unit.tow) return undefined;
  const wrecks = state.debris.filter(({ hex, item }) => item.kind === 'wreck' && hexes.includes(hex));
  return best(wrecks, ({ item }) => salvageWorth(state, item));
}

export function unload(planned: OrderPlan, { id, tow, chit }: Unit): void {
  if (tow) give(planned, { type: 'dropWreck', unit: id });
  if (chit) give(planned, { type: 'unloadChit', unit: id });
}

/** Puts salvage in the bay, or hitches a wreck that lies where it stands. */
function handleLoad(planned: OrderPlan, unit: Unit): void {
  if (isInside(planned.state, unit)) return unload(planned, unit);
  const wreck = wreckAlong(planned.state, unit, [unit.hex]);
  if (wreck) give(planned, { type: 'tow', unit: unit.id, wreck: wreck.item.id });
}

function drive(planned: OrderPlan, unit: Unit, worthAt: (cell: Cell) => number): boolean {
  const { state } = planned;
  const stay = worthAt(cellOf(state, unit));
  const stop = best(reachOf(state, unit), (destination) => {
    const wreck = wreckAlong(state, unit, destination.path);
    const worth = worthAt(cellOf(state, destination));
    return worth > stay ? worth + (wreck ? salvageWorth(state, wreck.item) / 2 : 0) : -Infinity;
  });
  if (!stop) return false;
  const tow = wreckAlong(state, unit, stop.path)?.item.id;
  return give(planned, {
    type: 'move',
    unit: unit.id,
    path: stop.path,
    ...(tow === undefined ? {} : { tow }),
  });
}

/** Drafts all that an SB does in a move phase, but for a pick-up. */
export function runSalvager(planned: OrderPlan, unit: Unit, driver: Driver): Run {
  for (let leg = 1; ; leg++) {
    handleLoad(planned, unit);
    const errand = driver.errand();
    const run = { errand, pickUp: null };
    const isThere = unit.hex === errand.goal.hex;
    if (leg > MOST_LEGS) return run;
    if (errand.task === 'haul' && !give(planned, { type: 'loadRp', unit: unit.id, rp: errand.rp }))
      return run;
    if (
      errand.task === 'deliver' &&
      isThere &&
      give(planned, { type: 'unloadRp', unit: unit.id, rp: unit.rp })
    )
      continue;
    const moved = drive(planned, unit, driver.worthOfStop(errand.goal));
    if (moved) continue;
    if (!isThere || errand.task !== 'collect' || unit.steps > 0 || unit.pickedUp) return run;
    const { item, isSite } = errand.find;
    return { errand, pickUp: { type: 'pickUp', unit: unit.id, ...(isSite ? {} : { chit: item.id }) } };
  }
}
