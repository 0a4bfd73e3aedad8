import { notify } from '../../../../../store/notices.ts';
import { NO_NOTES, type Notes, type StandingOrder } from '../../../rules/notes.ts';
import type { Unit } from '../../../rules/pieces.ts';
import type { View } from '../../../rules/view.ts';
import { COMPLEX_NAMES } from '../../../rules/wording.ts';
import type { Scope } from '../scope.ts';
import { select, showPlans, showStops, type SalvageSession } from '../selection.ts';
import { loadPlanning } from './planning.ts';

export const ownNotes = ({ snapshot }: Scope): Notes => snapshot.notes ?? NO_NOTES;

/** On a shared screen, standing orders show only when their owner asks. */
export const showsPlans = ({ view, actingView, selection }: Scope): boolean =>
  actingView !== null && (view.viewer === actingView.side || selection.plansShown);

export const shownNotes = (scope: Scope): Notes => (showsPlans(scope) ? ownNotes(scope) : NO_NOTES);

export const hasPlans = ({ orders, queues }: Notes): boolean =>
  Object.keys(orders).length > 0 || Object.values(queues).some((queue) => queue.length > 0);

const due = new WeakMap<View, boolean>();

/** Whether standing orders have something left to do in this phase; null where to say so could betray a program. */
export function arePlansDue(scope: Scope): boolean | null {
  const { actingView, planning } = scope;
  const notes = ownNotes(scope);
  if (!actingView || !hasPlans(notes)) return false;
  if (!planning || (actingView.phase === 'attack' && !showsPlans(scope))) return null;
  if (!due.has(actingView)) due.set(actingView, planning.carryOut(actingView, notes).orders.length > 0);
  return due.get(actingView) ?? false;
}

export function changeNotes(session: SalvageSession, notes: Notes): void {
  showPlans(session);
  void session.give([], { notes });
}

/** Null takes the units' standing orders away. */
export function setStanding(scope: Scope, units: readonly Unit[], order: StandingOrder | null): void {
  const notes = ownNotes(scope);
  const kept = Object.entries(notes.orders).filter(([id]) => !units.some((unit) => unit.id === id));
  const given = order ? units.map(({ id }) => [id, order] as const) : [];
  changeNotes(scope.session, { ...notes, orders: Object.fromEntries([...kept, ...given]) });
  select(scope.session);
}

export async function carryOutPlans(session: SalvageSession): Promise<void> {
  const { decision } = session.snapshot.status;
  const { carryOutPhase } = await loadPlanning();
  const { given, stops } = await carryOutPhase({
    look() {
      const { own, notes, status } = session.snapshot;
      return own && notes && status.decision === decision ? { view: own, notes } : null;
    },
    give: (orders, options) => session.give(orders, options),
  });
  if (session.snapshot.status.decision !== decision) return;
  select(session);
  showStops(session, stops);
  if (given === 0 && stops.length === 0)
    notify({ tone: 'refusal', text: 'Your standing orders have nothing to do in this phase.' });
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
