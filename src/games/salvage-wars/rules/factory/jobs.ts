import { nextRoll } from '../../../../core/dice.ts';
import { known } from '../../../../core/known.ts';
import { allowed, isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import type { Side } from '../../../../core/sides.ts';
import { capital, count } from '../../../../core/text.ts';
import { getComplex, nextId, ownComplex, unitId } from '../lookup.ts';
import type { JobRequest } from '../orders.ts';
import type { Complex, Job, Work } from '../pieces.ts';
import { emit, type OrderRule, type Resolution } from '../resolution.ts';
import type { PublicState } from '../state.ts';
import { nameOf } from '../wording.ts';
import { costOf, mostPayable, rpDue, yieldOf, type Progress } from './costs.ts';
import { checkRoomToBuild } from './limits.ts';

/** The work that a request comes to, or why this complex may not start it. */
export function workFor(state: PublicState, complex: Complex, request: JobRequest): Work | Refusal {
  if (request.kind === 'build') {
    return checkRoomToBuild(state, state.side, request.type) ?? { kind: 'build', type: request.type };
  }
  if (request.kind === 'process') {
    const item = complex.bay.find(({ id }) => id === request.item);
    return item
      ? { kind: 'process', item }
      : refuse('not-in-bay', '5.2', 'That is not in this complex’s bay.');
  }
  if (!state.scenario.builtMissiles) {
    return refuse('missiles-unlimited', '8.4', 'Missiles are unlimited in this game, so none are made.');
  }
  const { ground, air } = request.missiles;
  const { size } = state.scenario.ruleset.missiles.batch;
  if (ground + air === size) return { kind: 'missiles', missiles: { ground, air } };
  return refuse('missile-batch', '5.2', `A batch is exactly ${count(size, 'missile')}, in any mix.`);
}

function checkPayment(state: PublicState, complex: Complex, job: Progress, bp: number): Refusal | null {
  const { ruleset, productionTurn } = state.scenario;
  const name = capital(nameOf(complex));
  if (state.turn < productionTurn)
    return refuse('no-production', '5.1', `Production starts on turn ${productionTurn}.`);
  if (bp < 1) return refuse('no-payment', '5.3', 'Pay at least 1 BP.');
  const left = costOf(ruleset, job.work).bp - job.bpPaid;
  if (bp > left) return refuse('overpaid', '5.3', `That job needs only ${count(left, 'more BP')}.`);
  if (bp > complex.bp)
    return refuse('no-bp', '5.1', `${name} has ${count(complex.bp, 'BP')} left this turn.`);
  const rp = rpDue(ruleset, job, bp);
  if (rp <= complex.rp) return null;
  return refuse(
    'no-rp',
    '5.3',
    `That takes ${count(rp, 'RP')}, and ${nameOf(complex)} has ${complex.rp} in stock.`,
  );
}

const findJob = (complex: Complex, id: string): Job | undefined => complex.jobs.find((job) => job.id === id);

const getJob = (complex: Complex, id: string): Job => known(findJob(complex, id), `job ${id}`);

const NO_JOB = refuse('no-job', '5.3', 'That complex has no such job open.');

function pay(resolution: Resolution, complex: Complex, job: Job, bp: number): void {
  const { state } = resolution;
  const { ruleset } = state.scenario;
  const { work } = job;
  const at = { side: state.side, complex: complex.id, job: job.id };
  emit(resolution, { type: 'JobPaid', ...at, work, bp, rp: rpDue(ruleset, job, bp) });
  if (job.bpPaid + bp < costOf(ruleset, work).bp) return;
  if (work.kind === 'build') {
    const unit = {
      id: unitId(state.side, state.enlisted[state.side] + 1),
      side: state.side,
      type: work.type,
    };
    emit(resolution, { type: 'Built', ...at, unit, hex: complex.hex });
  } else if (work.kind === 'missiles') {
    emit(resolution, { type: 'MissilesMade', ...at, missiles: work.missiles });
  } else {
    const roll = nextRoll(state);
    emit(resolution, {
      type: 'Processed',
      ...at,
      item: work.item,
      roll,
      rp: yieldOf(ruleset, work.item, roll),
    });
  }
}

export function cancel(resolution: Resolution, side: Side, complex: Complex, job: Job): void {
  emit(resolution, {
    type: 'JobCancelled',
    side,
    complex: complex.id,
    job: job.id,
    work: job.work,
    rp: job.rpPaid,
  });
}

/** One request for each thing that a complex could be asked to start; missiles in an even mix. */
export function jobRequests(state: PublicState, complex: Complex): JobRequest[] {
  const { sides, builtMissiles, ruleset } = state.scenario;
  const air = Math.floor(ruleset.missiles.batch.size / 2);
  const missiles = { ground: ruleset.missiles.batch.size - air, air };
  return [
    ...complex.bay.map((item): JobRequest => ({ kind: 'process', item: item.id })),
    ...sides[state.side].types.map((type): JobRequest => ({ kind: 'build', type })),
    ...(builtMissiles ? [{ kind: 'missiles', missiles } as const] : []),
  ];
}

/** The most BPs that a complex could open this job with now; 0 if it cannot. */
export function mostToOpen(state: PublicState, complex: Complex, request: JobRequest): number {
  if (complex.bp === 0) return 0;
  const work = workFor(state, complex, request);
  return isRefusal(work) ? 0 : mostPayable(state.scenario.ruleset, complex, { work, bpPaid: 0, rpPaid: 0 });
}

export function canSpendBp(state: PublicState, complex: Complex): boolean {
  return (
    complex.jobs.some((job) => mostPayable(state.scenario.ruleset, complex, job) > 0) ||
    jobRequests(state, complex).some((request) => mostToOpen(state, complex, request) > 0)
  );
}

export const openJob: OrderRule<'openJob'> = {
  phases: ['factory'],
  rule: '4.1',
  check(state, order) {
    const complex = ownComplex(state, order.complex);
    if (isRefusal(complex)) return complex;
    const work = workFor(state, complex, order.job);
    return isRefusal(work) ? work : checkPayment(state, complex, { work, bpPaid: 0, rpPaid: 0 }, order.bp);
  },
  resolve(resolution, order) {
    const { state } = resolution;
    const complex = getComplex(state, order.complex);
    const job = nextId(state, 'job');
    const work = allowed(workFor(state, complex, order.job));
    emit(resolution, { type: 'JobOpened', side: state.side, complex: complex.id, job, work });
    pay(resolution, complex, getJob(complex, job), order.bp);
  },
};

export const payJob: OrderRule<'payJob'> = {
  phases: ['factory'],
  rule: '4.1',
  check(state, order) {
    const complex = ownComplex(state, order.complex);
    if (isRefusal(complex)) return complex;
    const job = findJob(complex, order.job);
    return job ? checkPayment(state, complex, job, order.bp) : NO_JOB;
  },
  resolve(resolution, order) {
    const complex = getComplex(resolution.state, order.complex);
    pay(resolution, complex, getJob(complex, order.job), order.bp);
  },
};

export const cancelJob: OrderRule<'cancelJob'> = {
  phases: ['factory'],
  rule: '4.1',
  check(state, order) {
    const complex = ownComplex(state, order.complex);
    if (isRefusal(complex)) return complex;
    return findJob(complex, order.job) ? null : NO_JOB;
  },
  resolve(resolution, order) {
    const complex = getComplex(resolution.state, order.complex);
    cancel(resolution, resolution.state.side, complex, getJob(complex, order.job));
  },
};
