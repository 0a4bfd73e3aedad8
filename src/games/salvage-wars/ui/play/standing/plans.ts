import { sameData } from '../../../../../core/same-data.ts';
import type { Report } from '../../../ai/standing/report.ts';
import { secretFighters, type Sight } from '../../../ai/standing/seat.ts';
import { possibleAttackers, targetsOf } from '../../../rules/combat/targets.ts';
import { fights, NO_NOTES, type Notes, type StandingOrder } from '../../../rules/notes.ts';
import type { Unit } from '../../../rules/pieces.ts';
import type { View } from '../../../rules/view.ts';
import { COMPLEX_NAMES } from '../../../rules/wording.ts';
import { isActing, type ActingScope, type Scope } from '../scope.ts';
import { select, showPlans, type SalvageSession } from '../selection.ts';
import type { Planning } from './planning.ts';

export const ownNotes = ({ snapshot }: Scope): Notes => snapshot.notes ?? NO_NOTES;

/** On a shared screen, standing orders show only when their owner asks. */
export const showsPlans = ({ view, actingView, selection }: Scope): boolean =>
  actingView !== null && (view.viewer === actingView.side || selection.plansShown);

export const shownNotes = (scope: Scope): Notes => (showsPlans(scope) ? ownNotes(scope) : NO_NOTES);

export const hasPlans = ({ orders, queues }: Notes): boolean =>
  Object.keys(orders).length > 0 || Object.values(queues).some((queue) => queue.length > 0);

export const sightOf = (scope: ActingScope): Sight => ({
  own: scope.actingView,
  shown: scope.view,
  notes: ownNotes(scope),
});

/** Remembers an answer for as long as the View and the notes stand. */
function remembered<T>(work: (planning: Planning, view: View, notes: Notes) => T): typeof work {
  const answers = new WeakMap<View, { notes: Notes; answer: T }>();
  return (planning, view, notes) => {
    let last = answers.get(view);
    if (!last || !sameData(last.notes, notes))
      answers.set(view, (last = { notes, answer: work(planning, view, notes) }));
    return last.answer;
  };
}

const givesOrders = remembered((planning, view, notes) => planning.carryOut(view, notes).orders.length > 0);
const reportsOn = remembered((planning, view, notes) => planning.reportsOf(view, notes));

/** Whether standing orders have something left to do in this phase. One that rests on a secret program is taken to, until it is tried. */
export function arePlansDue(scope: Scope): boolean {
  const notes = ownNotes(scope);
  if (!isActing(scope) || !hasPlans(notes)) return false;
  const { actingView, view, selection, planning } = scope;
  if (!planning) return view.phase !== 'control';
  const secret = secretFighters(sightOf(scope));
  const mayAct = (unit: Unit): boolean =>
    view.phase === 'move'
      ? unit.steps === 0 && notes.orders[unit.id]?.kind === 'hunt'
      : view.phase === 'attack' &&
        targetsOf(view).some((target) => possibleAttackers(view, target).includes(unit));
  if (!selection.carriedOut && secret.some(mayAct)) return true;
  const open = Object.entries(notes.orders).filter(([id]) => !secret.some((unit) => unit.id === id));
  return givesOrders(planning, actingView, { ...notes, orders: Object.fromEntries(open) });
}

/** The reports that the screen may show, and whether secret programs keep any back. */
export function shownReports(scope: ActingScope): { reports: Report[]; masked: boolean } {
  const { actingView, planning, selection } = scope;
  const notes = ownNotes(scope);
  if (!planning || !hasPlans(notes) || !(showsPlans(scope) || selection.carriedOut) || selection.running)
    return { reports: [], masked: false };
  const secretOn = (shown: View): Unit[] =>
    shown.phase === 'factory' ? [] : secretFighters({ ...sightOf(scope), shown });
  // This holds during a peek too, so that the button stays under the finger.
  const masked = secretOn(scope.snapshot.view).length > 0;
  if (arePlansDue(scope)) return { reports: [], masked };
  const secret = secretOn(scope.view);
  const reports = reportsOn(planning, actingView, notes).filter(
    ({ id }) => !secret.some((unit) => unit.id === id),
  );
  return { reports, masked };
}

export function changeNotes(session: SalvageSession, notes: Notes): void {
  showPlans(session);
  void session.give([], { notes });
}

/** Changes the standing orders of some units. Null takes one away. */
export function changeOrders(
  scope: Scope,
  units: readonly Unit[],
  change: (unit: Unit, old?: StandingOrder) => StandingOrder | null,
): void {
  const notes = ownNotes(scope);
  const orders = new Map(Object.entries(notes.orders));
  for (const unit of units) {
    const order = change(unit, orders.get(unit.id));
    if (order) orders.set(unit.id, order);
    else orders.delete(unit.id);
  }
  changeNotes(scope.session, { ...notes, orders: Object.fromEntries(orders) });
}

/** Gives new orders, and lets go of the units. One that hunts or guards keeps its least odds. */
export function setStanding(
  scope: Scope,
  units: readonly Unit[],
  order: StandingOrder | null | ((unit: Unit) => StandingOrder),
): void {
  changeOrders(scope, units, (unit, old) => {
    const given = typeof order === 'function' ? order(unit) : order;
    return given && fights(given) && fights(old) && old.leastOdds
      ? { ...given, leastOdds: old.leastOdds }
      : given;
  });
  select(scope.session);
}

export function standingText(order: StandingOrder): string {
  switch (order.kind) {
    case 'goTo':
      return `go to ${order.hex}`;
    case 'guard':
      return `guard ${order.hex}`;
    case 'salvage':
      return order.hex ? `salvage ${order.hex}` : 'salvage the best find';
    case 'haul':
      return `haul RPs from ${COMPLEX_NAMES[order.from]} to ${COMPLEX_NAMES[order.to]}`;
    case 'hunt':
      return 'hunt';
    case 'goHome':
      return order.program ? 'go home to reprogram' : 'go home';
  }
}
