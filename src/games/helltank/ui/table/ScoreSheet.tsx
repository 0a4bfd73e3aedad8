import type { ReactNode } from 'react';
import { bySide } from '../../../../core/sides.ts';
import { ScoreTable } from '../../../../ui/table/ScoreTable.tsx';
import { Verdict } from '../../../../ui/table/Verdict.tsx';
import { scoreOf } from '../../rules/score.ts';
import type { Score } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { outcomeText } from './phrases.ts';

export const SCORE_PARTS: Readonly<Record<keyof Score, string>> = {
  destroyed: 'Enemies destroyed, at cost',
  damage: 'Damage to Helltanks',
  objectives: 'Objectives',
  canal: 'The canal held',
  recon: 'Recons',
  escapes: 'Helltanks evacuated',
  total: 'VPs',
};

/** How the game ended, if it has, and both scores part by part. */
export function ScoreSheet({ view }: { view: View }): ReactNode {
  const { scenario, outcome } = view;
  const { marginal, clear, decisive } = scenario.ruleset.victory;
  return (
    <>
      {outcome && (
        <p>
          <Verdict>{outcomeText(scenario, outcome)}</Verdict>
        </p>
      )}
      <ScoreTable names={SCORE_PARTS} scores={outcome?.scores ?? bySide((side) => scoreOf(view, side))} />
      <p className="muted small">
        {scenario.victory.kind === 'points'
          ? `A marginal victory takes ${marginal} times the enemy’s points, a clear one ${clear} times and a decisive one ${decisive}. Less is a draw.`
          : 'Points do not decide this scenario.'}
      </p>
    </>
  );
}
