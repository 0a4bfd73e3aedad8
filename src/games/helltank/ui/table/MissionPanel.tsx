import type { ReactNode } from 'react';
import { enemyOf, SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { capital, listOf } from '../../../../core/text.ts';
import { WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import type { View } from '../../rules/view.ts';
import { aimsOf, groupText } from './mission.ts';
import { ScoreSheet } from './ScoreSheet.tsx';

/** What each side is after, what it has to do it with, and the score. */
export function MissionPanel({ view, first = view.side }: { view: View; first?: Side }): ReactNode {
  const { scenario } = view;
  return (
    <div className="stack">
      {[first, enemyOf(first)].map((side) => {
        const groups = view.prepared
          ? []
          : scenario.sides[side].groups.map((group) => `${capital(groupText(scenario, group))}.`);
        const held = scenario.sides[enemyOf(side)].heldEdges;
        return (
          <section key={side} data-side={side}>
            <h3 className="side-text">
              {SIDE_NAMES[side]}
              {view.viewer === side && ' (you)'}
            </h3>
            <p>
              <WithGlossary quiet>{aimsOf(scenario, side).join(' ')}</WithGlossary>
            </p>
            <p className="muted small">
              {groups.join(' ')}{' '}
              {held.length > 0 && `A unit that leaves by the ${listOf(held, 'or')} edge is lost.`}
            </p>
          </section>
        );
      })}
      {scenario.victory.kind === 'points' && <ScoreSheet view={view} />}
      <section>
        <h3>
          {scenario.name}, Period {scenario.period}
        </h3>
        <p className="briefing">
          <WithGlossary quiet>{scenario.briefing}</WithGlossary>
        </p>
      </section>
    </div>
  );
}
