import type { Rules, Status } from '../../../core/rules.ts';
import { actInPlace } from './act.ts';
import { applyEvent } from './apply.ts';
import { diceIn, type GameEvent, type SeenEvent } from './events.ts';
import { legalOrders } from './legal-orders.ts';
import { beginGame, blankState } from './new-game.ts';
import { ORDER_SHAPE, type Order } from './orders.ts';
import type { Scenario } from './scenario.ts';
import { activeSide, copyState, viewFor, type GameState, type KnownState, type View } from './state.ts';
import { NO_NOTES, standingReply, type Notes } from './unattended.ts';

export interface BrikWarsTypes {
  scenario: Scenario;
  state: GameState;
  view: View;
  order: Order;
  event: GameEvent;
  seen: SeenEvent;
  notes: Notes;
}

function status(state: KnownState): Status {
  const { turn, phase, side, outcome } = state;
  return {
    turn,
    phase,
    side,
    toAct: activeSide(state),
    decision: `${turn} ${side} ${phase}`,
    secret: false,
    outcome,
  };
}

function barrierOf(event: GameEvent): string | null {
  if (diceIn(event) > 0) return 'a die has been rolled';
  if (event.type === 'GameEnded') return 'the game is over';
  if (event.type === 'Reseeded') return 'this game branched off here';
  return event.type === 'PhaseBegan' && event.phase !== 'combat' ? 'play has passed on' : null;
}

/** The engine, as the shared code sees it. */
export const BRIKWARS_RULES: Rules<BrikWarsTypes> = {
  initialState: blankState,
  openingEvents: (scenario, seed) => beginGame(scenario, seed).events,
  status,
  act: actInPlace,
  bareOrder: (order) => ORDER_SHAPE.bare(order),
  apply: applyEvent,
  copy: copyState,
  viewFor,
  eventsFor: (events) => events.filter((event) => event.type !== 'Reseeded'),
  undoBarrier: (events) => events.map(barrierOf).findLast((reason) => reason !== null) ?? null,
  reseed: (seed) => ({ type: 'Reseeded', seed }),
  legalOrders,
  noNotes: NO_NOTES,
  standingReply,
};
