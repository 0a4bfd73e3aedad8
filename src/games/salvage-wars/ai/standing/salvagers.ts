import type { Hex } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import type { OrderOf } from '../../rules/orders.ts';
import type { Unit } from '../../rules/pieces.ts';
import { inChoosingOrder } from '../salvage/claims.ts';
import { findsOn, type Errand } from '../salvage/errands.ts';
import { runSalvager } from '../salvage/run.ts';
import { remotenessFrom } from '../toward.ts';
import { errandOf, whyHopeless } from './goals.ts';
import { isFresh, type Ledger } from './ledger.ts';
import { riskTest, type PerilOf } from './threats.ts';

/** More than any stop that is safe could be worse by. */
const RISKY_STOP = 1e6;

/**
 * The errand of each SB that salvages or hauls, which depends on those that choose before it.
 * `settle` is handed the means to choose one, and may move the SB before it answers.
 */
export function errandsOf(
  { outlook, orders }: Ledger,
  perilOf: PerilOf,
  settle = (_unit: Unit, choose: () => Errand): Errand => choose(),
): Map<Unit, Errand> {
  const errands = new Map<Unit, Errand>();
  const salvagers = [...orders.keys()].filter(({ type }) => type === 'SB');
  const finds = salvagers.length > 0 ? findsOn(outlook.state) : [];
  for (const unit of inChoosingOrder(outlook.state, salvagers, finds)) {
    const order = orders.get(unit);
    if ((order?.kind !== 'salvage' && order?.kind !== 'haul') || whyHopeless(outlook, unit, order)) continue;
    const prospects = {
      finds,
      claims: [...errands.values()],
      isRisky: riskTest(outlook, unit, perilOf(unit)),
    };
    errands.set(
      unit,
      settle(unit, () => errandOf(outlook, unit, order, prospects)),
    );
  }
  return errands;
}

/** Drafts the moves of SBs that salvage or haul, and returns the first pick-up in each hex, which must come last. */
export function moveSalvagers(ledger: Ledger, perilOf: PerilOf): Map<Hex, OrderOf<'pickUp'>> {
  const { outlook } = ledger;
  const pickUps = new Map<Hex, OrderOf<'pickUp'>>();
  errandsOf(ledger, perilOf, (unit, choose) => {
    if (!isFresh(unit)) return choose();
    const isRisky = riskTest(outlook, unit, perilOf(unit));
    const worthOfStop = (goal: Cell): ((cell: Cell) => number) => {
      const remoteness = remotenessFrom(outlook.state, unit, goal);
      return (cell) => -remoteness(cell.hex) - (isRisky(cell) ? RISKY_STOP : 0);
    };
    const { errand, pickUp } = runSalvager(outlook.planned, unit, { errand: choose, worthOfStop });
    if (pickUp && !pickUps.has(unit.hex)) pickUps.set(unit.hex, pickUp);
    return errand;
  });
  return pickUps;
}
