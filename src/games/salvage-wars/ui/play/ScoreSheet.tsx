import type { ReactNode } from 'react';
import { count, listOf } from '../../../../core/text.ts';
import { SIDE_NAMES, SIDES } from '../../../../core/sides.ts';
import { WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import { Counter } from '../../../../ui/map/Counter.tsx';
import { ScoreTable } from '../../../../ui/table/ScoreTable.tsx';
import { Verdict } from '../../../../ui/table/Verdict.tsx';
import { complexPicture } from '../../art/complex-picture.ts';
import { scrapyardsOf } from '../../rules/scrapyards.ts';
import type { Outcome, Score } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { reasonText } from '../table/phrases.ts';

const PARTS: Readonly<Record<keyof Score, string>> = {
  boppers: 'BOPPERs, at cost',
  rp: 'RPs in hand',
  damage: 'Damage dealt',
  neutral: 'Neutral complex',
  starting: 'Starting score',
  objectives: 'Objectives',
  salvage: 'Salvage processed',
  total: 'Score',
};

/** How the game ended, and both scores part by part. */
export function ScoreSheet({
  view: { scenario, turn, scrapyardRp },
  outcome,
}: {
  view: View;
  outcome: Outcome;
}): ReactNode {
  const { winner, scores, reason } = outcome;
  const byScore = reason === 'exhausted' || (reason === 'time' && !scenario.timeWinner);
  return (
    <>
      <div className="row">
        {winner && (
          <Counter picture={complexPicture({ side: winner, grade: scenario.sides[winner].bcpc })} size={88} />
        )}
        <p className="grow">
          <Verdict>
            <WithGlossary quiet>{reasonText(outcome)}</WithGlossary>
          </Verdict>{' '}
          {reason !== 'time' && `The game ended ${turn > 0 ? `on turn ${turn}` : 'during set-up'}.`}{' '}
          {byScore ? 'The score decides it.' : 'The score is for the record only.'}
        </p>
      </div>
      <ScoreTable names={PARTS} scores={scores} />
      {scrapyardsOf(scenario).hexes.length > 0 && (
        <p className="muted small">
          Scrapyards paid{' '}
          {listOf(SIDES.map((side) => `${SIDE_NAMES[side]} ${count(scrapyardRp[side], 'RP')}`))} in all.
        </p>
      )}
    </>
  );
}
