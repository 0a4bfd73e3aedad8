import type { Rules, Status } from '../../../core/rules.ts';
import { actInPlace } from './act.ts';
import { applyEvent } from './apply.ts';
import type { GameEvent, SeenEvent } from './events.ts';
import { legalOrders } from './legal-orders.ts';
import { beginGame, blankState } from './new-game.ts';
import { NO_NOTES, type Notes } from './notes.ts';
import { bareOrder } from './order-shape.ts';
import type { Order } from './orders.ts';
import type { Scenario } from './scenario.ts';
import { activeSide, copyState, type GameState, type PublicState } from './state.ts';
import { viewFor, type View } from './view.ts';
import { eventsFor, undoBarrier } from './visibility.ts';

export interface SalvageTypes {
  scenario: Scenario;
  state: GameState;
  view: View;
  order: Order;
  event: GameEvent;
  seen: SeenEvent;
  notes: Notes;
}

function status(state: PublicState): Status {
  const { turn, phase, side, outcome } = state;
  const decision = `${turn} ${side} ${phase}`;
  return { turn, phase, side, toAct: activeSide(state), decision, secret: phase === 'purchase', outcome };
}

/** The engine, as the shared code sees it. */
export const SALVAGE_RULES: Rules<SalvageTypes> = {
  initialState: blankState,
  openingEvents: (scenario, seed) => beginGame(scenario, seed).events,
  status,
  act: actInPlace,
  bareOrder,
  apply: applyEvent,
  copy: copyState,
  viewFor,
  eventsFor,
  undoBarrier,
  reseed: (seed) => ({ type: 'Reseeded', seed }),
  legalOrders,
  noNotes: NO_NOTES,
};
