import { act } from '../../rules/act.ts';
import { applyEvent } from '../../rules/apply.ts';
import type { GameEvent, SeenEvent } from '../../rules/events.ts';
import { newGame } from '../../rules/new-game.ts';
import type { Order } from '../../rules/orders.ts';
import { copyState, type GameState } from '../../rules/state.ts';
import { viewFor } from '../../rules/view.ts';
import { eventsFor } from '../../rules/visibility.ts';
import type { Lesson } from './lesson.ts';
import { END_PHASE } from './tasks.ts';

/** How far a learner has come. It follows from the game's events alone, so undo and reload need no care. */
interface Progress {
  readonly state: GameState;
  /** How many steps are done. */
  readonly step: number;
  /** Since the present step began. */
  readonly events: readonly SeenEvent[];
}

/** More than any step needs, Cobalt's passes included. */
const MOST_ORDERS_IN_A_STEP = 8;

function advanced(lesson: Lesson, before: Progress, latest: readonly GameEvent[]): Progress {
  const state = copyState(before.state);
  for (const event of latest) applyEvent(state, event);
  const view = viewFor(state, 'rust');
  let { step } = before;
  let events = [...before.events, ...eventsFor(latest, 'rust')];
  for (; lesson.steps[step]?.done(view, events); step++) events = [];
  return { state, step, events };
}

export function progressOf(
  lesson: Lesson,
  entries: readonly { readonly events: readonly GameEvent[] }[],
): Progress {
  const start: Progress = { state: newGame(lesson.scenario, lesson.seed), step: 0, events: [] };
  return entries.reduce((progress, { events }) => advanced(lesson, progress, events), start);
}

/** The orders that complete the first `steps` steps from here, with Cobalt passing; null if they no longer can. */
export function solution(
  lesson: Lesson,
  from: Progress,
  steps: number = lesson.steps.length,
): Order[] | null {
  const orders: Order[] = [];
  for (let progress = from, tries = 0; progress.step < steps;) {
    const { state, step } = progress;
    const order = state.side === 'cobalt' ? END_PHASE : lesson.steps[step]?.order(viewFor(state, 'rust'));
    const result = order && act(state, order);
    if (!order || !result?.ok || tries === MOST_ORDERS_IN_A_STEP) return null;
    orders.push(order);
    progress = advanced(lesson, progress, result.value.events);
    tries = progress.step === step ? tries + 1 : 0;
  }
  return orders;
}
