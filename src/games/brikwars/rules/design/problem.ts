import type { Path } from '../../../../core/data.ts';
import type { Problem } from '../../../../core/formats.ts';

/** An error is a broken rule of construction. It marks a design, and never keeps it from being saved or read. */
export interface DesignProblem extends Problem {
  /** A verse of the texts, such as `7.1.1` or `RV.1`. */
  readonly rule: string;
  /** What would mend it. `message` ends with this. */
  readonly mend: string;
}

const problem =
  (severity: Problem['severity']) =>
  (rule: string, path: Path, fault: string, mend: string): DesignProblem => ({
    severity,
    message: `${fault} ${mend}`,
    mend,
    rule,
    path,
    hexes: [],
  });

export const broken = problem('error');
export const doubtful = problem('warning');

/** The problems of a part, as seen from what holds it. */
export const under = (path: Path, name: string, problems: readonly DesignProblem[]): DesignProblem[] =>
  problems.map((each) => ({ ...each, path: [...path, ...each.path], message: `${name}: ${each.message}` }));

export const errorsFirst = (problems: readonly DesignProblem[]): DesignProblem[] => [
  ...problems.filter(({ severity }) => severity === 'error'),
  ...problems.filter(({ severity }) => severity !== 'error'),
];

export type Problems = Generator<DesignProblem, void>;
