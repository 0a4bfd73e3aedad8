import type { ReactNode } from 'react';
import type { DesignProblem } from '../../../rules/design/problem.ts';
import { brokenText, faultOf } from '../wording.ts';

/** What is printed says which rules it breaks, so that an opponent can agree to them. */
export function BrokenMark({ problems }: { problems: readonly DesignProblem[] }): ReactNode {
  const broken = problems.filter(({ severity }) => severity === 'error');
  if (broken.length === 0) return null;
  return (
    <p className="paper-broken">
      <b>{brokenText(broken.length)}:</b> {broken.map((each) => `${faultOf(each)} (${each.rule})`).join(' ')}
    </p>
  );
}
