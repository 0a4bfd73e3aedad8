import type { Cell } from '../../../../hex/grid.ts';
import { isInside } from '../../rules/lookup.ts';
import type { StandingOrder } from '../../rules/notes.ts';
import type { OrderOf } from '../../rules/orders.ts';
import type { Unit } from '../../rules/pieces.ts';
import { COMPLEX_NAMES, nameOf } from '../../rules/wording.ts';
import type { Peril } from '../judge/danger.ts';
import { inChoosingOrder } from '../salvage/claims.ts';
import { findsOn, type Errand, type Find } from '../salvage/errands.ts';
import { runSalvager } from '../salvage/run.ts';
import { nearestStop, remotenessFrom } from '../toward.ts';
import { cellOf } from '../travel.ts';
import { errandOf } from './goals.ts';
import { abandon, stop, type Ledger } from './ledger.ts';
import { riskTest, whyThreatened } from './threats.ts';

type SalvageOrder = Extract<StandingOrder, { kind: 'salvage' | 'haul' }>;

/** More than any stop that is safe could be worse by. */
const RISKY_STOP = 1e6;

function reportIdle(ledger: Ledger, unit: Unit, order: SalvageOrder, finds: readonly Find[]): void {
  const name = nameOf(unit);
  if (order.kind === 'haul') {
    if (isInside(ledger.outlook.state, unit) && unit.steps === 0)
      stop(ledger, unit, `${name} is waiting: ${COMPLEX_NAMES[order.from]} has no RPs to haul.`);
  } else if (finds.some(({ cell }) => order.hex === null || cell.hex === order.hex)) {
    stop(ledger, unit, `${name} is waiting: other BOPPERs have got to the salvage first.`);
  } else {
    abandon(
      ledger,
      unit,
      `${name} has finished: no salvage is left${order.hex === null ? '' : ` in ${order.hex}`}.`,
    );
  }
}

/** Drafts the moves of SBs that salvage or haul, and returns their pick-ups, which must come last. */
export function moveSalvagers(
  ledger: Ledger,
  units: readonly Unit[],
  perilOf: (unit: Unit) => Peril,
): OrderOf<'pickUp'>[] {
  const { outlook } = ledger;
  const { planned, state } = outlook;
  const finds = findsOn(state);
  const claims: Errand[] = [];
  return inChoosingOrder(state, units, finds).flatMap((unit) => {
    const order = ledger.orders.get(unit);
    if (order?.kind !== 'salvage' && order?.kind !== 'haul') return [];
    const isRisky = riskTest(outlook, unit, perilOf(unit));
    const worthOfStop = (goal: Cell): ((cell: Cell) => number) => {
      const remoteness = remotenessFrom(state, unit, goal);
      return (cell) => -remoteness(cell.hex) - (isRisky(cell) ? RISKY_STOP : 0);
    };
    const { errand, pickUp } = runSalvager(planned, unit, {
      errand: () => errandOf(outlook, unit, order, { finds, claims, isRisky }),
      worthOfStop,
    });
    claims.push(errand);
    const farther = nearestStop(state, unit, remotenessFrom(state, unit, errand.goal));
    const next = farther && cellOf(state, farther);
    if (next && isRisky(next)) stop(ledger, unit, whyThreatened(outlook, unit, next));
    else if (errand.task === 'wait') reportIdle(ledger, unit, order, finds);
    else if (unit.steps === 0 && !unit.unloaded && unit.hex !== errand.goal.hex)
      stop(ledger, unit, `${nameOf(unit)} is blocked on its way to ${errand.goal.hex}.`);
    return pickUp ? [pickUp] : [];
  });
}
