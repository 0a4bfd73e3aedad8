import type { ReactNode } from 'react';
import type { Design } from '../../../rules/design/design.ts';
import { Bill, Working } from '../Bill.tsx';
import { standardStats } from '../standard-stats.ts';
import { StatCard } from './StatCard.tsx';

/** The card to cut out, and the working for an opponent to check. */
export function DesignSheet({ design }: { design: Design }): ReactNode {
  const stats = standardStats(design);
  return (
    <>
      <div className="card-and-working">
        <StatCard design={design} />
        <div>
          <Working stats={stats} onPaper />
          <p className="paper-key">
            B: printed in the BrikWars rules. J: our ruling. X: our stand-in for a table that we lack.
          </p>
        </div>
      </div>
      <Bill stats={stats} onPaper />
    </>
  );
}
