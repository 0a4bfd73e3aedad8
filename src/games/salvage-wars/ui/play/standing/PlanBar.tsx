import type { ReactNode } from 'react';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { board } from '../../../../../ui/map/the-board.ts';
import { findPiece } from '../../../rules/lookup.ts';
import { isComplex } from '../../../rules/pieces.ts';
import type { ActingScope } from '../scope.ts';
import { select, showPlans } from '../selection.ts';
import { arePlansDue, carryOutPlans, hasPlans, ownNotes } from './plans.ts';

/** The one button for all standing orders. */
export function PlanBar({ scope }: { scope: ActingScope }): ReactNode {
  const { session, snapshot, actingView, selection } = scope;
  if (actingView.phase === 'control' || !hasPlans(ownNotes(scope))) return null;
  const due = arePlansDue(scope);
  return (
    <div className="row plan-bar">
      <button
        className={due ? 'primary grow' : 'grow'}
        aria-disabled={due === false}
        data-tip="Do what your standing orders call for in this phase (C)"
        onClick={() => void carryOutPlans(session)}
      >
        Carry out orders
      </button>
      {snapshot.view.viewer === 'public' && (
        <button
          aria-pressed={selection.plansShown}
          data-tip="They are secret, so they show only when you ask"
          onClick={() => showPlans(session, !selection.plansShown)}
        >
          Show orders
        </button>
      )}
    </div>
  );
}

/** Why standing orders stopped short. */
export function Stops({ scope: { session, view, selection } }: { scope: ActingScope }): ReactNode {
  if (selection.stops.length === 0) return null;
  function show(id: string): void {
    const piece = findPiece(view, id);
    if (!piece) return;
    select(session, isComplex(piece) ? { hex: piece.hex } : { units: [id] });
    board.flash([piece.hex]);
  }
  return (
    <section aria-label="Stopped orders" role="status">
      <h3>These need you</h3>
      {selection.stops.map(({ id, reason }) => (
        <div key={id} className="log-line" data-side={view.side}>
          <button className="log-text" onClick={() => show(id)}>
            <WithGlossary quiet>{reason}</WithGlossary>
          </button>
        </div>
      ))}
    </section>
  );
}
