import type { ReactNode } from 'react';
import { SIDE_NAMES } from '../../../../../core/sides.ts';
import { soloSide } from '../../../../../match/match.ts';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import { scrapyardRule, scrapyardsOf } from '../../../rules/scrapyards.ts';
import { useScope } from '../scope.ts';
import { Recap } from './Recap.tsx';

/** With nothing selected: the last roll, or what was missed, and what the game is about. */
export function Overview({ children }: { children?: ReactNode }): ReactNode {
  const scope = useScope();
  const { view } = scope;
  const { name, briefing, lastTurn, timeWinner, productionTurn } = view.scenario;
  const solo = soloSide(scope.snapshot);
  // The Factory panel needs the room.
  if (view.phase === 'factory' && scope.actingView)
    return (
      <>
        <Recap />
        {children}
      </>
    );
  const scrapyards = scrapyardsOf(view.scenario);
  const atTime = timeWinner ? `${SIDE_NAMES[timeWinner]} wins` : 'the higher score wins';
  return (
    <>
      <Recap />
      {children}
      <div>
        <h2>{name}</h2>
        <p className="briefing">
          <WithGlossary>{briefing}</WithGlossary>
        </p>
      </div>
      {solo && (
        <p>
          You play{' '}
          <b className="side-text" data-side={solo}>
            {SIDE_NAMES[solo]}
          </b>
          .{scope.session.computer && ' The menu changes the computer’s level.'}
        </p>
      )}
      {scrapyards.hexes.length > 0 && (
        <p>
          <WithGlossary>{`The gold hexes are scrapyards. ${scrapyardRule(scrapyards)}`}</WithGlossary>{' '}
          <RuleLink rule="9.6" />
        </p>
      )}
      {view.turn > 0 && view.turn < productionTurn && (
        <p>The factories start work on turn {productionTurn}.</p>
      )}
      <p className="muted small">
        <WithGlossary>{`Destroy the enemy BCPC to win.${lastTurn ? ` After turn ${lastTurn}, ${atTime}.` : ''}`}</WithGlossary>{' '}
        <RuleLink rule="9.3" />
      </p>
    </>
  );
}
