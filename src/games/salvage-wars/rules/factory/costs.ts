import { DIE_FACES, forRoll, ROLLS } from '../../../../core/dice.ts';
import { sum } from '../../../../core/sum.ts';
import type { Complex, Job, Salvage, Work } from '../pieces.ts';
import type { Ruleset } from '../ruleset.ts';

/** 5.2 */
export function costOf(ruleset: Ruleset, work: Work): { bp: number; rp: number } {
  if (work.kind === 'missiles') return ruleset.missiles.batch;
  if (work.kind === 'build') return { bp: ruleset.units[work.type].cost, rp: ruleset.units[work.type].cost };
  return { bp: work.item.kind === 'chit' ? ruleset.chitBp : ruleset.units[work.item.type].strength, rp: 0 };
}

export type Progress = Omit<Job, 'id'>;

/** 5.3: an RP goes in with each BP. Should an edited job need more RPs than BPs, the last BP takes the rest. */
export function rpDue(ruleset: Ruleset, job: Progress, bp: number): number {
  const cost = costOf(ruleset, job.work);
  const bpPaid = job.bpPaid + bp;
  return (bpPaid >= cost.bp ? cost.rp : Math.min(bpPaid, cost.rp)) - job.rpPaid;
}

/** The most BPs that a complex can put into a job now. */
export function mostPayable(ruleset: Ruleset, complex: Complex, job: Progress): number {
  let bp = Math.min(complex.bp, costOf(ruleset, job.work).bp - job.bpPaid);
  while (bp > 0 && rpDue(ruleset, job, bp) > complex.rp) bp--;
  return bp;
}

/** 5.5 */
export function yieldOf(ruleset: Ruleset, item: Salvage, roll: number): number {
  if (item.kind === 'chit') return forRoll(ruleset.yield[item.grade], roll);
  const { grade, rollBonus, rpBonus } = ruleset.units[item.type].wreck;
  return forRoll(ruleset.yield[grade], roll + rollBonus) + rpBonus;
}

export function expectedYield(ruleset: Ruleset, item: Salvage): number {
  return sum(ROLLS, (roll) => yieldOf(ruleset, item, roll)) / DIE_FACES;
}
