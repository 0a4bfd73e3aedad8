import { isRefusal } from '../../../../core/result.ts';
import { capital } from '../../../../core/text.ts';
import { workFor } from '../../rules/factory/jobs.ts';
import { getComplex, isInside, unitsOf } from '../../rules/lookup.ts';
import type { Notes, QueuedJob, StandingOrder } from '../../rules/notes.ts';
import type { Complex, Unit } from '../../rules/pieces.ts';
import { checkReprogram, programmedTypeOf } from '../../rules/programs.ts';
import { isSetup, type PublicState } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { nameOf } from '../../rules/wording.ts';
import { attackReport } from './attack-reports.ts';
import { carryOut } from './carry-out.ts';
import { whyHopeless } from './goals.ts';
import { openLedger, type Ledger } from './ledger.ts';
import { moveReporter } from './move-reports.ts';
import { report, type Report } from './report.ts';

/** For a unit that is home to be reprogrammed while others of its type are not. */
function whyNotReprogrammed(
  { outlook: { state, side }, orders }: Ledger,
  unit: Unit,
  order: StandingOrder,
): Report | null {
  const type = programmedTypeOf(state, unit);
  if (order.kind !== 'goHome' || !order.program || !type || !isInside(state, unit)) return null;
  const refusal = checkReprogram(state, side, type);
  if (!refusal)
    return report(
      unit,
      'awaitsProgram',
      `${nameOf(unit)} is inside, and is reprogrammed in the factory phase.`,
    );
  const isStraying = (other: Unit): boolean =>
    other.type === type && !isInside(state, other) && orders.get(other)?.kind !== 'goHome';
  const cause = unitsOf(state, side).some(isStraying) ? 'straggler' : 'awaitsProgram';
  return report(unit, cause, `${nameOf(unit)} is waiting. ${refusal.reason}`);
}

function queueReport(state: PublicState, complex: Complex, queue: readonly QueuedJob[]): Report[] {
  const next = queue.find((entry) => entry.kind !== 'process');
  if (!next || complex.bp === 0) return [];
  const name = capital(nameOf(complex));
  const work = workFor(state, complex, next);
  return [
    isRefusal(work)
      ? report(complex, 'queueHeld', `${name} cannot start the next job in its queue. ${work.reason}`)
      : report(complex, 'noRps', `${name} has no RPs for the next job in its queue.`),
  ];
}

function reporterFor(ledger: Ledger): (unit: Unit, order: StandingOrder) => Report | null {
  const { phase } = ledger.outlook.state;
  if (phase === 'move') return moveReporter(ledger);
  if (phase === 'attack') return (unit, order) => attackReport(ledger, unit, order);
  return (unit) => report(unit, 'otherPhase', `${nameOf(unit)} waits for the move phase.`);
}

/**
 * Why each unit under orders has not acted in this phase, or has stopped short. There are none while orders are
 * still to be carried out. They rest on the View and the notes alone, so they follow Undo and survive a reload.
 */
export function reportsOf(view: View, notes: Notes): Report[] {
  if (isSetup(view.phase) || view.phase === 'over' || carryOut(view, notes).orders.length > 0) return [];
  const ledger = openLedger(view, notes);
  const { outlook } = ledger;
  const { state } = outlook;
  const inPhase = reporterFor(ledger);
  const ofUnits = [...ledger.orders].flatMap(([unit, order]) => {
    const hopeless = view.phase === 'move' && whyHopeless(outlook, unit, order);
    if (hopeless) return report(unit, 'hopeless', hopeless);
    return (
      (view.phase !== 'attack' && whyNotReprogrammed(ledger, unit, order)) || (inPhase(unit, order) ?? [])
    );
  });
  if (view.phase !== 'factory') return ofUnits;
  return [
    ...ofUnits,
    ...[...ledger.queues].flatMap(([id, queue]) => queueReport(state, getComplex(state, id), queue)),
  ];
}
