import type { ReactNode } from 'react';
import type { Design } from '../../rules/design/design.ts';
import { Portrait } from './Portrait.tsx';
import { standardStats } from './standard-stats.ts';
import { kindText, nameOf, points } from './wording.ts';

/** One design to choose from several, by its picture. */
export function DesignButton({ design, onPick }: { design: Design; onPick: () => void }): ReactNode {
  const stats = standardStats(design);
  return (
    <button className="design-button" data-tip={design.about?.slice(0, 200)} onClick={onPick}>
      <Portrait design={design} size={104} />
      <b>
        <bdi>{nameOf(design)}</bdi>
      </b>{' '}
      <span className="muted small">
        <bdi>{kindText(design, stats)}</bdi> <br />
        {points(stats.cost)}
      </span>
    </button>
  );
}
