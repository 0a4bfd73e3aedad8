import { currentGame } from '../../../../../store/game/game.ts';
import { giveOrders } from '../../../../../store/game/orders.ts';
import { notify } from '../../../../../store/notices.ts';
import { NO_NOTES, type Notes, type StandingOrder } from '../../../rules/notes.ts';
import type { Unit } from '../../../rules/pieces.ts';
import { viewFor, type View } from '../../../rules/view.ts';
import { COMPLEX_NAMES } from '../../../rules/wording.ts';
import type { Scope } from '../scope.ts';
import { select, useSelection } from '../selection.ts';
import { loadPlanning } from './planning.ts';

export const ownNotes = ({ game, own }: Scope): Notes => (own ? game.moment.notes[own.side] : NO_NOTES);

/** On a shared screen, standing orders show only when their owner asks. */
export const showsPlans = ({ view, own, selection }: Scope): boolean =>
  own !== null && (view.viewer === own.side || selection.plansShown);

export const shownNotes = (scope: Scope): Notes => (showsPlans(scope) ? ownNotes(scope) : NO_NOTES);

export const hasPlans = ({ orders, queues }: Notes): boolean =>
  Object.keys(orders).length > 0 || Object.values(queues).some((queue) => queue.length > 0);

const due = new WeakMap<View, boolean>();

/** Whether standing orders have something left to do in this phase; null where to say so could betray a program. */
export function arePlansDue(scope: Scope): boolean | null {
  const { own, planning } = scope;
  const notes = ownNotes(scope);
  if (!own || !hasPlans(notes)) return false;
  if (!planning || (own.phase === 'attack' && !showsPlans(scope))) return null;
  if (!due.has(own)) due.set(own, planning.carryOut(own, notes).orders.length > 0);
  return due.get(own) ?? false;
}

export function changeNotes(notes: Notes): void {
  useSelection.setState({ plansShown: true });
  void giveOrders([], { notes });
}

/** Null takes the units' standing orders away. */
export function setStanding(scope: Scope, units: readonly Unit[], order: StandingOrder | null): void {
  const notes = ownNotes(scope);
  const kept = Object.entries(notes.orders).filter(([id]) => !units.some((unit) => unit.id === id));
  const given = order ? units.map(({ id }) => [id, order] as const) : [];
  changeNotes({ ...notes, orders: Object.fromEntries([...kept, ...given]) });
  select();
}

/** Gives this phase's standing orders as ordinary ones. After each roll the rest are planned afresh. */
export async function carryOutPlans(): Promise<void> {
  const asked = currentGame();
  const { carryOut } = await loadPlanning();
  const stops = new Map<string, string>();
  let given = 0;
  for (let game = currentGame(); game && game.id === asked?.id; game = currentGame()) {
    const { state, notes: all } = game.moment;
    if (state.side !== asked.moment.state.side || state.phase !== asked.moment.state.phase) return;
    const { orders, notes, stops: stopped } = carryOut(viewFor(state, state.side), all[state.side]);
    for (const { id, reason } of stopped) stops.set(id, reason);
    const changed = JSON.stringify(notes) !== JSON.stringify(all[state.side]);
    const done = await giveOrders(orders, { notes: changed ? notes : undefined, joined: given > 0 });
    given += orders.length;
    if (!done || orders.length === 0) break;
  }
  select();
  useSelection.setState({ stops: [...stops].map(([id, reason]) => ({ id, reason })) });
  if (given === 0 && stops.size === 0)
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
