import { useRef, type MouseEvent, type ReactNode } from 'react';
import { whyWaiting } from '../../../../match/match.ts';
import { tellRefusal } from '../../../../store/notices.ts';
import { checkOrder } from '../../rules/act.ts';
import { endPhase } from './end-phase.ts';
import { isActing, useScope } from './scope.ts';

export function EndPhaseButton(): ReactNode {
  const scope = useScope();
  const { view, actingView, snapshot } = scope;
  const endedFor = useRef(view.side);
  const refusal = actingView ? checkOrder(actingView, { type: 'endPhase' }) : whyWaiting(snapshot.status);

  function end({ detail: clicks }: MouseEvent): void {
    // The second half of a double click must not end a phase of the other side's.
    if (clicks > 1 && endedFor.current !== view.side) return;
    endedFor.current = view.side;
    if (isActing(scope)) endPhase(scope);
    else tellRefusal(whyWaiting(snapshot.status));
  }

  return (
    <button
      data-cue="endPhase"
      className="primary"
      aria-disabled={!!refusal}
      data-tip={refusal?.message}
      onClick={end}
    >
      End phase
    </button>
  );
}
