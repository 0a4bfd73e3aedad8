import type { ReactNode } from 'react';
import { whyWaiting } from '../../../../match/match.ts';
import { tellRefusal } from '../../../../store/notices.ts';
import { greyed } from '../../../../ui/kit/greyed.ts';
import { checkOrder } from '../../rules/act.ts';
import { endPhase } from './end-phase.ts';
import { isActing, useScope } from './scope.ts';

export function EndPhaseButton(): ReactNode {
  const scope = useScope();
  const { actingView, snapshot } = scope;
  const refusal = actingView ? checkOrder(actingView, { type: 'endPhase' }) : whyWaiting(snapshot.status);

  function end(): void {
    if (isActing(scope)) endPhase(scope);
    else tellRefusal(whyWaiting(snapshot.status));
  }

  return (
    <button data-cue="endPhase" className="primary" {...greyed(refusal?.message)} onClick={end}>
      End phase
    </button>
  );
}
