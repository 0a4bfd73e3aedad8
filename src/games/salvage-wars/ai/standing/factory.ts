import { getComplex, isInside } from '../../rules/lookup.ts';
import type { QueuedJob } from '../../rules/notes.ts';
import type { Complex } from '../../rules/pieces.ts';
import { checkReprogram, programmedTypeOf } from '../../rules/programs.ts';
import { give } from '../order-plan.ts';
import { openJob, payJob, processBest } from '../plan/jobs.ts';
import type { Ledger } from './ledger.ts';

/** Changes a type's program once all of its units are inside, which finishes their orders to go home. */
function reprogramArrivals(ledger: Ledger): void {
  const { planned, state, side } = ledger.outlook;
  const done = new Set<string>();
  for (const [unit, order] of ledger.orders) {
    if (order.kind !== 'goHome' || !isInside(state, unit)) continue;
    const unitType = programmedTypeOf(state, unit);
    if (unitType !== null && order.program !== null && !done.has(unitType)) {
      if (checkReprogram(state, side, unitType)) continue;
      give(planned, { type: 'reprogram', unitType, target: order.program });
      done.add(unitType);
    }
    ledger.orders.delete(unit);
  }
}

/** Works down a queue. An entry that cannot be started waits in its place, and those after it go ahead. */
function workQueue(ledger: Ledger, complex: Complex, queue: readonly QueuedJob[]): void {
  const { planned } = ledger.outlook;
  const canGoOn = (): boolean => complex.bp > 0 && !planned.uncertain;
  for (const job of complex.jobs) if (canGoOn()) payJob(planned, complex, job);
  const repeated: QueuedJob[] = [];
  const waiting = queue.filter((entry) => {
    if (entry.kind === 'process') {
      while (canGoOn() && processBest(planned, complex));
      return true;
    }
    const job = entry.kind === 'build' ? { kind: entry.kind, type: entry.type } : entry;
    if (!canGoOn() || !openJob(planned, complex, job)) return true;
    if (entry.kind === 'build' && entry.repeat) repeated.push(entry);
    return false;
  });
  const left = [...waiting, ...repeated];
  // An empty queue is kept while a job is open, so that the job is paid off.
  if (left.length > 0 || complex.jobs.length > 0) ledger.queues.set(complex.id, left);
  else ledger.queues.delete(complex.id);
}

export function carryOutFactory(ledger: Ledger): void {
  reprogramArrivals(ledger);
  for (const [id, queue] of ledger.queues) workQueue(ledger, getComplex(ledger.outlook.state, id), queue);
}
