import type { ReactNode } from 'react';
import type { Problem } from '../../core/formats.ts';
import { count } from '../../core/text.ts';
import { countErrors } from '../../store/editor/content.ts';
import { useMedia } from '../appearance.ts';
import { Icon } from '../kit/Icon.tsx';
import { useDraftState } from './editor-context.ts';

/** A faulty import can have thousands. */
const MOST_SHOWN = 50;

export function Problems({ onShow }: { onShow: (problem: Problem) => void }): ReactNode {
  const problems = useDraftState((state) => state.problems);
  const roomy = useMedia('(min-width: 761px) and (min-height: 600px)');
  const errors = countErrors(problems);
  const warnings = problems.length - errors;
  const tally = [errors > 0 && count(errors, 'error'), warnings > 0 && count(warnings, 'warning')].filter(
    Boolean,
  );
  return (
    <details className="editor-problems editor-fold" open={roomy}>
      <summary>
        <Icon name="next" />
        <span role="status" className={errors > 0 ? 'bad' : 'good'} data-testid="problem-count">
          {tally.join(', ') || 'No problems'}
          {errors > 0 ? ': not playable yet' : ': ready to play'}
        </span>
      </summary>
      <ul className="plain-list" aria-label="Problems">
        {problems.slice(0, MOST_SHOWN).map((problem, n) => (
          <li key={n}>
            <button className="quiet" onClick={() => onShow(problem)}>
              <b className={problem.severity === 'error' ? 'bad' : 'muted'}>
                {problem.severity === 'error' ? 'Error' : 'Warning'}
              </b>{' '}
              {problem.message}
            </button>
          </li>
        ))}
        {problems.length > MOST_SHOWN && <li className="muted">And {problems.length - MOST_SHOWN} more.</li>}
      </ul>
    </details>
  );
}
