import type { ReactNode } from 'react';
import { bySide, SIDE_NAMES, SIDES, type Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { isolated } from '../../../../core/text.ts';
import { RuleLink } from '../../../../ui/kit/RuleLink.tsx';
import { ScoreTable } from '../../../../ui/table/ScoreTable.tsx';
import { Verdict } from '../../../../ui/table/Verdict.tsx';
import { pieceOf, rosterOf } from '../../rules/roster.ts';
import type { KnownState } from '../../rules/state.ts';
import { pointsLeft } from '../../rules/victory.ts';
import { outcomeText } from './phrases.ts';

const PARTS = {
  fielded: 'Points in the army',
  destroyed: 'Destroyed',
  other: 'Out of action, left out or won over',
  total: 'Points left',
};

function scoreOf(view: KnownState, side: Side): Record<keyof typeof PARTS, number> {
  const pieces = [...rosterOf(view.scenario).pieces.values()].filter((piece) => piece.side === side);
  const fielded = sum(pieces, ({ stats }) => stats.cost);
  const destroyed =
    0 - sum(view.losses, (loss) => (loss.side === side ? pieceOf(view, loss.id).stats.cost : 0));
  const total = view.turn === 0 ? fielded : pointsLeft(view, side);
  return { fielded, destroyed, other: total - fielded - destroyed, total };
}

/** How the battle ended, if it has, and what is left of both armies. */
export function ScoreSheet({ view }: { view: KnownState }): ReactNode {
  return (
    <>
      {view.outcome && (
        <p>
          <Verdict>{outcomeText(view.outcome)}</Verdict>
        </p>
      )}
      <ScoreTable names={PARTS} scores={bySide((side) => scoreOf(view, side))} />
    </>
  );
}

/** What the battle is about, how it is won, and the score. */
export function BattlePanel({ view }: { view: KnownState }): ReactNode {
  const { name, briefing, lastTurn, armies } = view.scenario;
  return (
    <div className="stack">
      <section>
        <h3>{name}</h3>
        <p className="briefing">{briefing}</p>
      </section>
      <p>
        Leave the enemy no model that can act, or have more points left after turn {lastTurn}.{' '}
        <RuleLink rule="5.2" />
      </p>
      <p className="muted small">
        {SIDES.map((side) => `${SIDE_NAMES[side]} fields ${isolated(armies[side].name)}.`).join(' ')}
      </p>
      <ScoreSheet view={view} />
    </div>
  );
}
