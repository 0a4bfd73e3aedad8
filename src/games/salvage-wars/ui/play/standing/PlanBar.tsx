import type { ReactNode } from 'react';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { greyed } from '../../../../../ui/kit/greyed.ts';
import { board } from '../../../../../ui/map/the-board.ts';
import { findPiece } from '../../../rules/lookup.ts';
import { isComplex } from '../../../rules/pieces.ts';
import { PeekButton } from '../Programs.tsx';
import type { ActingScope } from '../scope.ts';
import { select, showPlans } from '../selection.ts';
import { arePlansDue, hasPlans, ownNotes, shownReports } from './plans.ts';
import { carryOutPlans } from './run.ts';

/** The one button for all standing orders. */
export function PlanBar({ scope }: { scope: ActingScope }): ReactNode {
  const { session, snapshot, actingView, selection } = scope;
  if (actingView.phase === 'control' || !hasPlans(ownNotes(scope))) return null;
  const due = arePlansDue(scope);
  return (
    <div className="row plan-bar">
      <button
        className={due ? 'primary grow' : 'grow'}
        {...greyed(
          !due && scope.planning !== null && 'Your standing orders have nothing to do in this phase.',
          'Do what your standing orders call for in this phase (C)',
        )}
        onClick={() => {
          board.skip();
          void carryOutPlans(session);
        }}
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

const HEADINGS = { needs: 'These need you', holding: 'Holding back' } as const;

/** Why standing orders are not doing all that they say. */
export function Reports({ scope }: { scope: ActingScope }): ReactNode {
  const { session, view } = scope;
  const { reports, masked } = shownReports(scope);
  function show(id: string): void {
    const piece = findPiece(view, id);
    if (!piece) return;
    select(session, isComplex(piece) ? { hex: piece.hex } : { units: [id] });
    board.flash([piece.hex]);
  }
  const lists = Object.entries(HEADINGS)
    .map(([weight, heading]) => ({ heading, lines: reports.filter((report) => report.weight === weight) }))
    .filter(({ lines }) => lines.length > 0);
  if (lists.length === 0 && !masked) return null;
  return (
    <section aria-label="Stopped orders" role="status">
      {masked && <PeekButton label="Hold for your hunters’ reasons" />}
      {lists.map(({ heading, lines }) => (
        <div key={heading}>
          <h3>{heading}</h3>
          {lines.map(({ id, reason }) => (
            <div key={id} className="log-line" data-side={view.side}>
              <button className="log-text" onClick={() => show(id)}>
                <WithGlossary quiet>{reason}</WithGlossary>
              </button>
            </div>
          ))}
        </div>
      ))}
    </section>
  );
}
