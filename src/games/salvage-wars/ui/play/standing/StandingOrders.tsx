import { useState, type ReactNode } from 'react';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { leastColumn, ratioOf } from '../../../ai/standing/least-odds.ts';
import { standingOptions } from '../../../ai/standing/options.ts';
import { columnName } from '../../../rules/combat/odds.ts';
import { complexesOf } from '../../../rules/lookup.ts';
import { fights, type StandingOrder } from '../../../rules/notes.ts';
import type { Unit } from '../../../rules/pieces.ts';
import { programmedTypeOf } from '../../../rules/programs.ts';
import { COMPLEX_NAMES } from '../../../rules/wording.ts';
import { TargetDialog } from '../Programs.tsx';
import type { ActingScope } from '../scope.ts';
import { toggleAiming, type Selection } from '../selection.ts';
import { changeOrders, ownNotes, setStanding, shownReports, showsPlans, standingText } from './plans.ts';

interface Props {
  scope: ActingScope;
  units: readonly Unit[];
}

/** The worst odds at which hunters and guards attack. */
function LeastOdds({ scope, units }: Props): ReactNode {
  const { ruleset } = scope.view.scenario;
  const { orders } = ownNotes(scope);
  const chosen = new Set(
    units.filter(({ id }) => fights(orders[id])).map(({ id }) => leastColumn(ruleset, orders[id])),
  );
  if (chosen.size === 0) return null;
  function choose(index: number): void {
    const column = ruleset.combat.columns[index];
    if (column)
      changeOrders(scope, units, (_unit, old) =>
        fights(old) ? { ...old, leastOdds: ratioOf(column) } : (old ?? null),
      );
  }
  return (
    <label className="row least-odds">
      Least odds to attack at
      <select
        value={chosen.size > 1 ? '' : [...chosen][0]}
        onChange={(event) => choose(Number(event.target.value))}
      >
        {chosen.size > 1 && (
          <option value="" disabled>
            mixed
          </option>
        )}
        {ruleset.combat.columns.map((column, index) => (
          <option key={index} value={index}>
            {columnName(column)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The orders that can be left with a unit or a group. */
export function StandingOrders({ scope, units }: Props): ReactNode {
  const { actingView, view, selection } = scope;
  const [reprogramming, setReprogramming] = useState(false);
  const able = (kind: StandingOrder['kind']): boolean =>
    units.every((unit) => standingOptions(actingView, unit).includes(kind));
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
  const reasons = shownReports(scope).reports.filter(({ id }) => units.length === 1 && units[0]?.id === id);
  const held = complexesOf(actingView, actingView.side).map(({ id }) => id);
  return (
    <div role="group" aria-label="Standing order">
      <h4>
        Standing order, for later turns too{present && ': '}
        {present && <WithGlossary quiet>{present.join('; ') || 'none'}</WithGlossary>}
      </h4>
      {reasons.map(({ id, reason }) => (
        <p key={id} className="small">
          <WithGlossary quiet>{reason}</WithGlossary>
        </p>
      ))}
      <div className="row compact">
        {give('Salvage', { kind: 'salvage', hex: null })}
        {aim('Salvage at…', 'salvage')}
        {give('Hunt', { kind: 'hunt' })}
        {aim('Go to…', 'goTo')}
        {aim('Guard…', 'guard')}
        {able('guard') && (
          <button onClick={() => setStanding(scope, units, ({ hex }) => ({ kind: 'guard', hex }))}>
            Guard here
          </button>
        )}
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
      {present && <LeastOdds scope={scope} units={units} />}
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
