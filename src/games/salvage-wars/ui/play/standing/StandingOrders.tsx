import { useState, type ReactNode } from 'react';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { complexesOf } from '../../../rules/lookup.ts';
import type { StandingOrder } from '../../../rules/notes.ts';
import type { Unit } from '../../../rules/pieces.ts';
import { programmedTypeOf } from '../../../rules/programs.ts';
import { COMPLEX_NAMES } from '../../../rules/wording.ts';
import { TargetDialog } from '../Programs.tsx';
import type { ActingScope } from '../scope.ts';
import { toggleAiming, type Selection } from '../selection.ts';
import { ownNotes, setStanding, showsPlans, standingText } from './plans.ts';

/** The orders that can be left with a unit or a group. */
export function StandingOrders({ scope, units }: { scope: ActingScope; units: readonly Unit[] }): ReactNode {
  const { actingView, view, selection, planning } = scope;
  const [reprogramming, setReprogramming] = useState(false);
  if (!planning) return null;
  const able = (kind: StandingOrder['kind']): boolean =>
    units.every((unit) => planning.standingOptions(actingView, unit).includes(kind));
  const { orders } = ownNotes(scope);
  const present = showsPlans(scope)
    ? [...new Set(units.flatMap(({ id }) => (orders[id] ? [standingText(orders[id])] : [])))]
    : null;
  const give = (label: string, order: StandingOrder): ReactNode =>
    able(order.kind) && (
      <button key={label} onClick={() => setStanding(scope, units, order)}>
        <WithGlossary quiet>{label}</WithGlossary>
      </button>
    );
  const aim = (label: string, kind: NonNullable<Selection['aiming']>): ReactNode =>
    able(kind) && (
      <button aria-pressed={selection.aiming === kind} onClick={() => toggleAiming(scope.session, kind)}>
        {label}
      </button>
    );
  const held = complexesOf(actingView, actingView.side).map(({ id }) => id);
  return (
    <div role="group" aria-label="Standing order">
      <h4>
        Standing order, for later turns too{present && ': '}
        {present && <WithGlossary quiet>{present.join('; ') || 'none'}</WithGlossary>}
      </h4>
      <div className="row compact">
        {give('Salvage', { kind: 'salvage', hex: null })}
        {aim('Salvage at…', 'salvage')}
        {give('Hunt', { kind: 'hunt' })}
        {aim('Go to…', 'goTo')}
        {aim('Guard…', 'guard')}
        {give('Go home', { kind: 'goHome', program: null })}
        {able('goHome') && units.every((unit) => programmedTypeOf(actingView, unit)) && (
          <button onClick={() => setReprogramming(true)}>Reprogram…</button>
        )}
        {held.flatMap((from) =>
          held
            .filter((to) => to !== from)
            .map((to) => give(`Haul RPs to ${COMPLEX_NAMES[to]}`, { kind: 'haul', from, to })),
        )}
        {(present ?? Object.keys(orders)).length > 0 && (
          <button onClick={() => setStanding(scope, units, null)}>No order</button>
        )}
      </div>
      {reprogramming && (
        <TargetDialog
          view={view}
          title="Go home, and then hunt…"
          onChoose={(program) => setStanding(scope, units, { kind: 'goHome', program })}
          onClose={() => setReprogramming(false)}
        />
      )}
    </div>
  );
}
