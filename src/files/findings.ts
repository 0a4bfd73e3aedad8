import type { Path } from '../core/data.ts';
import type { Problem } from '../core/formats.ts';
import { listOf } from '../core/text.ts';
import type { Hex } from '../hex/coords.ts';
import { grouped, LIMITS } from './limits.ts';

/** Collects what the checks find. */
export class Findings {
  constructor(
    readonly base: Path = [],
    readonly problems: Problem[] = [],
    /** The errors that the engine cannot run with. Only these keep a saved game from opening. */
    readonly faults: Problem[] = [],
  ) {}

  /** The same report, for checks whose paths start farther in. */
  at(...path: Path): Findings {
    return new Findings([...this.base, ...path], this.problems, this.faults);
  }

  #add(severity: Problem['severity'], path: Path, message: string, hexes: readonly Hex[]): Problem {
    const problem = { severity, message, path: [...this.base, ...path], hexes: [...hexes] };
    this.problems.push(problem);
    return problem;
  }

  /** Add a new one only for what could never have been played: it locks players out of their saved games. */
  fault(path: Path, message: string, hexes: readonly Hex[] = []): void {
    this.faults.push(this.#add('error', path, message, hexes));
  }

  /** Against the rules, though the engine would run. */
  error(path: Path, message: string, hexes: readonly Hex[] = []): void {
    this.#add('error', path, message, hexes);
  }

  warn(path: Path, message: string, hexes: readonly Hex[] = []): void {
    this.#add('warning', path, message, hexes);
  }

  /** Whether an amount is within its limit; a fault if not. */
  fits(path: Path, amount: number, limit: number, things: string): boolean {
    if (amount > limit)
      this.fault(path, `There are ${grouped(amount)} ${things}; the limit is ${grouped(limit)}.`);
    return amount <= limit;
  }

  /** Runs checks, and says whether they found no fault. */
  survives(check: () => void): boolean {
    const before = this.faults.length;
    check();
    return this.faults.length === before;
  }
}

type Check<T> = (report: Findings, subject: T) => unknown;

function findingsOf<T>(check: Check<T>, subject: T): Findings {
  const report = new Findings();
  check(report, subject);
  return report;
}

/** All that a check finds, errors first. */
export const problemsBy = <T>(check: Check<T>, subject: T): Problem[] =>
  findingsOf(check, subject).problems.toSorted(
    (one, other) => Number(one.severity === 'warning') - Number(other.severity === 'warning'),
  );

export const faultsBy = <T>(check: Check<T>, subject: T): Problem[] => findingsOf(check, subject).faults;

export function checkName(report: Findings, path: Path, name: string): void {
  if (name.trim() === '') report.error(path, 'A name cannot be empty.');
  report.fits(path, name.length, LIMITS.name, 'characters in this name');
}

export function checkTitle(report: Findings, { id, name }: { id: string; name: string }): void {
  checkName(report, ['name'], name);
  report.fits(['id'], id.length, LIMITS.name, 'characters in this id');
}

/** "0412, 0513 and 7 more" */
export function someOf(hexes: readonly Hex[]): string {
  return listOf(hexes.length > 4 ? [...hexes.slice(0, 3), `${hexes.length - 3} more`] : hexes);
}

/** The items that repeat an earlier one. */
export function repeats<T>(items: readonly T[]): T[] {
  const seen = new Set<T>();
  return [...new Set(items.filter((item) => seen.size === seen.add(item).size))];
}

/** Such a key would reach into the language's own objects, wherever names or ids index a table. */
export const isReservedKey = (key: string): boolean => key in Object.prototype;
