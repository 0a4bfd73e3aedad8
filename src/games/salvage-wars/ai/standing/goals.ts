import { best } from '../../../../core/best.ts';
import { distance } from '../../../../hex/coords.ts';
import { gridOf, type Cell } from '../../../../hex/grid.ts';
import { findComplex, isInside } from '../../rules/lookup.ts';
import { checkEnter, checkStop } from '../../rules/movement/stacking.ts';
import type { StandingOrder } from '../../rules/notes.ts';
import type { Unit } from '../../rules/pieces.ts';
import { programAllows } from '../../rules/programs.ts';
import type { PublicState } from '../../rules/state.ts';
import { COMPLEX_NAMES, nameOf } from '../../rules/wording.ts';
import type { Outlook } from '../judge/outlook.ts';
import { nearestComplex } from '../plan/duties.ts';
import { shareLeft } from '../salvage/claims.ts';
import { chooseErrand, type Errand, type Find } from '../salvage/errands.ts';
import { cellOf, NO_WAY, turnsBetween } from '../travel.ts';
import { standingOptions } from './options.ts';
import { exposureTest } from './threats.ts';

type OrderOfKind<K extends StandingOrder['kind']> = Extract<StandingOrder, { kind: K }>;

/** Why an order cannot be carried out however long the unit tries, or null. */
export function whyHopeless({ state, side }: Outlook, unit: Unit, order: StandingOrder): string | null {
  if (order.kind === 'haul') {
    const lost = [order.from, order.to].find((id) => findComplex(state, id)?.side !== side);
    if (lost) return `${nameOf(unit)} cannot haul RPs while you do not hold ${COMPLEX_NAMES[lost]}.`;
    if (order.from === order.to) return `${nameOf(unit)} needs two different complexes to haul RPs between.`;
  }
  if (!standingOptions(state, unit).includes(order.kind))
    return `${nameOf(unit)} cannot follow that kind of order.`;
  if (!('hex' in order) || order.hex === null) return null;
  const goal = gridOf(state.scenario.map).byHex.get(order.hex);
  if (!goal) return `Hex ${order.hex} is not on the map.`;
  return turnsBetween(state, unit.type, cellOf(state, unit), goal) >= NO_WAY
    ? `${nameOf(unit)} has no way to ${order.hex}.`
    : null;
}

/** The nearest enemy that a unit may attack and that is not inside. */
function preyOf(outlook: Outlook, unit: Unit): Unit | undefined {
  const { state, theirs } = outlook;
  return best(
    theirs.filter((foe) => programAllows(outlook.planned.state, unit, foe.type) && !isInside(state, foe)),
    (foe) => -turnsBetween(state, unit.type, cellOf(state, unit), cellOf(state, foe)),
  );
}

/** Where a unit with any order but salvage or hauling is bound; nowhere for a hunter with no prey. */
export function goalOf(
  outlook: Outlook,
  unit: Unit,
  order: OrderOfKind<'goTo' | 'guard' | 'goHome' | 'hunt'>,
): Cell | undefined {
  const { state } = outlook;
  if ('hex' in order) return cellOf(state, order);
  if (order.kind === 'goHome' || unit.spent) return nearestComplex(outlook, unit);
  const prey = preyOf(outlook, unit);
  return prey && cellOf(state, prey);
}

/** A unit that is sent to a hex which it cannot stop in has arrived once it stands this near. */
const NEAR_ENOUGH = 1;

export function hasArrived(state: PublicState, unit: Unit, goal: Cell): boolean {
  const isTaken = (checkEnter(state, unit, goal.hex) ?? checkStop(state, unit, goal.hex)) !== null;
  return distance(unit.hex, goal.hex) <= (isTaken ? NEAR_ENOUGH : 0);
}

function haulErrand({ state }: Outlook, unit: Unit, order: OrderOfKind<'haul'>): Errand {
  const [from, to] = [findComplex(state, order.from), findComplex(state, order.to)];
  const goal = cellOf(state, to ?? unit);
  if (unit.rp > 0) return { task: 'deliver', goal };
  const rp = from?.hex === unit.hex ? Math.min(state.scenario.ruleset.cargo, from.rp) : 0;
  return rp > 0 ? { task: 'haul', goal, rp } : { task: 'wait', goal: cellOf(state, from ?? unit) };
}

/** What the SBs weigh their errands by. */
export interface Prospects {
  readonly finds: readonly Find[];
  /** The errands that other SBs have taken up. */
  readonly claims: readonly Errand[];
  readonly isRisky: (cell: Cell) => boolean;
}

/** A find under threat is left for last, but not given up. */
const RISKY_SHARE = 0.05;

export function errandOf(
  outlook: Outlook,
  unit: Unit,
  order: OrderOfKind<'salvage' | 'haul'>,
  { finds, claims, isRisky }: Prospects,
): Errand {
  if (order.kind === 'haul') return haulErrand(outlook, unit, order);
  const { state } = outlook;
  const chosen = order.hex === null ? finds : finds.filter(({ cell }) => cell.hex === order.hex);
  const share = (find: Find): number =>
    shareLeft(state, unit, find, claims) * (isRisky(find.cell) ? RISKY_SHARE : 1);
  const among = (some: readonly Find[]): Errand =>
    chooseErrand(state, unit, some, { share, turnsLeft: Infinity });
  const isExposed = exposureTest(outlook, unit);
  const safe = among(chosen.filter(({ cell }) => order.hex !== null || !(isRisky(cell) || isExposed(cell))));
  return safe.task === 'wait' ? among(chosen) : safe;
}
