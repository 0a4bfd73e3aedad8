import type { ReactNode } from 'react';
import { count } from '../../../../core/text.ts';
import { countErrors } from '../../../../store/editor/content.ts';
import { PHONE, useMedia } from '../../../../ui/appearance.ts';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { RuleLink } from '../../../../ui/kit/RuleLink.tsx';
import type { DesignProblem } from '../../rules/design/problem.ts';
import { brokenText, faultOf } from './wording.ts';

/** A large army that is wrong throughout has hundreds. */
const MOST_SHOWN = 50;

interface Props {
  readonly problems: readonly DesignProblem[];
  readonly onShow: (problem: DesignProblem) => void;
}

/** Each broken rule with what would mend it, and then advice. None of them stops the work. */
export function BrokenRules({ problems, onShow }: Props): ReactNode {
  const phone = useMedia(PHONE);
  const broken = countErrors(problems);
  const advice = problems.length - broken;
  return (
    <details className="editor-fold broken-rules" open={!phone}>
      <summary>
        <Icon name="next" />
        <span role="status" className={broken > 0 ? 'bad' : 'good'} data-testid="problem-count">
          {broken > 0 ? brokenText(broken) : 'Breaks no rule'}
          {advice > 0 && <span className="muted"> · {count(advice, 'tip')}</span>}
        </span>
      </summary>
      <ul className="plain-list" aria-label="Broken rules and tips">
        {problems.slice(0, MOST_SHOWN).map((problem, n) => (
          <li key={n} data-severity={problem.severity}>
            <button className="quiet" onClick={() => onShow(problem)}>
              <span className="visually-hidden">
                {problem.severity === 'error' ? 'Broken rule: ' : 'Tip: '}
              </span>
              {faultOf(problem)} <b>{problem.mend}</b>
            </button>
            <RuleLink rule={problem.rule} />
          </li>
        ))}
        {problems.length > MOST_SHOWN && <li className="muted">And {problems.length - MOST_SHOWN} more.</li>}
      </ul>
    </details>
  );
}
