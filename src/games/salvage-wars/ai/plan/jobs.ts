import { best } from '../../../../core/best.ts';
import { costOf, expectedYield, mostPayable } from '../../rules/factory/costs.ts';
import { mostToOpen } from '../../rules/factory/jobs.ts';
import type { JobRequest } from '../../rules/orders.ts';
import type { Complex, Job, Salvage } from '../../rules/pieces.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { give, type OrderPlan } from '../order-plan.ts';

/** Opens a job with as many BPs as can go into it. */
export function openJob(planned: OrderPlan, complex: Complex, job: JobRequest): boolean {
  const bp = mostToOpen(planned.state, complex, job);
  return bp > 0 && give(planned, { type: 'openJob', complex: complex.id, job, bp });
}

export function payJob(planned: OrderPlan, complex: Complex, job: Job): boolean {
  const bp = mostPayable(planned.state.scenario.ruleset, complex, job);
  return bp > 0 && give(planned, { type: 'payJob', complex: complex.id, job: job.id, bp });
}

export const bpToProcess = (ruleset: Ruleset, item: Salvage): number =>
  costOf(ruleset, { kind: 'process', item }).bp;

/** Puts BPs into whatever pays most for the BPs that it still needs, if that is no more than `bpLeft`. */
export function processBest(planned: OrderPlan, complex: Complex, bpLeft = Infinity): boolean {
  const { ruleset } = planned.state.scenario;
  const options = [
    ...complex.jobs.flatMap((job) => (job.work.kind === 'process' ? [{ item: job.work.item, job }] : [])),
    ...complex.bay.map((item) => ({ item, job: null })),
  ];
  const choice = best(options, ({ item, job }) => {
    const bp = bpToProcess(ruleset, item) - (job?.bpPaid ?? 0);
    return bp > bpLeft ? -Infinity : expectedYield(ruleset, item) / Math.max(1, bp);
  });
  if (!choice) return false;
  return choice.job
    ? payJob(planned, complex, choice.job)
    : openJob(planned, complex, { kind: 'process', item: choice.item.id });
}
