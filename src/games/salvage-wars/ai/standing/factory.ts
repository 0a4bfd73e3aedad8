import { isRefusal } from '../../../../core/result.ts';
import { capital } from '../../../../core/text.ts';
import { workFor } from '../../rules/factory/jobs.ts';
import { getComplex, isInside } from '../../rules/lookup.ts';
import type { QueuedJob } from '../../rules/notes.ts';
import type { Complex } from '../../rules/pieces.ts';
import { checkReprogram, programmedTypeOf } from '../../rules/programs.ts';
import { nameOf } from '../../rules/wording.ts';
import { give } from '../order-plan.ts';
import { openJob, payJob, processBest } from '../plan/jobs.ts';
import { stop, type Ledger } from './ledger.ts';

/** Changes a type's program once all of its units are inside, which finishes their orders to go home. */
function reprogramArrivals(ledger: Ledger): void {
  const { planned, state, side } = ledger.outlook;
  const done = new Set<string>();
  for (const [unit, order] of ledger.orders) {
    if (order.kind !== 'goHome' || !isInside(state, unit)) continue;
    const unitType = programmedTypeOf(state, unit);
    if (unitType !== null && order.program !== null && !done.has(unitType)) {
      const refusal = checkReprogram(state, side, unitType);
      const isStraying = state.units.some(
        (other) =>
          other.side === side &&
          other.type === unitType &&
          !isInside(state, other) &&
          ledger.orders.get(other)?.kind !== 'goHome',
      );
      if (refusal && isStraying) stop(ledger, unit, refusal.reason);
      if (refusal) continue;
      give(planned, { type: 'reprogram', unitType, target: order.program });
      done.add(unitType);
    }
    ledger.orders.delete(unit);
  }
}

/** Works down a queue. An entry that cannot be started waits in its place, and those after it go ahead. */
function workQueue(ledger: Ledger, complex: Complex, queue: readonly QueuedJob[]): void {
  const { planned, state } = ledger.outlook;
  const canGoOn = (): boolean => complex.bp > 0 && !planned.uncertain;
  for (const job of complex.jobs) if (canGoOn()) payJob(planned, complex, job);
  let holdUp: string | undefined;
  const waiting = queue.filter((entry) => {
    if (entry.kind === 'process') {
      while (canGoOn() && processBest(planned, complex));
      return true;
    }
    if (!canGoOn()) return true;
    if (openJob(planned, complex, entry)) return false;
    const work = workFor(state, complex, entry);
    holdUp ??= isRefusal(work)
      ? work.reason
      : `${capital(nameOf(complex))} has no RPs for the next job in its queue.`;
    return true;
  });
  if (holdUp !== undefined && canGoOn()) stop(ledger, complex, holdUp);
  // An empty queue is kept while a job is open, so that the job is paid off.
  if (waiting.length > 0 || complex.jobs.length > 0) ledger.queues.set(complex.id, waiting);
  else ledger.queues.delete(complex.id);
}

export function carryOutFactory(ledger: Ledger): void {
  reprogramArrivals(ledger);
  for (const [id, queue] of ledger.queues) workQueue(ledger, getComplex(ledger.outlook.state, id), queue);
}
