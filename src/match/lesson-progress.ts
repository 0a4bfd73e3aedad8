import type { GameTypes, Rules } from '../core/rules.ts';
import { LEARNER, type Lesson } from './lesson.ts';
import type { Entry } from './record.ts';

/** How far a learner has come. It follows from the game's events alone, so undo and reload need no care. */
export interface LessonProgress<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  /** How many steps are done. */
  readonly step: number;
  /** What the learner has seen since the present step began. */
  readonly events: readonly T['seen'][];
}

/** `state` is the one that the events of the `latest` order have led to. */
function advance<T extends GameTypes>(
  rules: Rules<T>,
  lesson: Lesson<T>,
  before: LessonProgress<T>,
  state: T['state'],
  latest: readonly T['event'][],
): LessonProgress<T> {
  const view = rules.viewFor(state, LEARNER);
  let { step } = before;
  let events = [...before.events, ...rules.eventsFor(latest, LEARNER)];
  for (; lesson.steps[step]?.done(view, events); step++) events = [];
  return { state, step, events };
}

export function progressAfter<T extends GameTypes>(
  rules: Rules<T>,
  lesson: Lesson<T>,
  entries: readonly Pick<Entry<T>, 'events'>[],
): LessonProgress<T> {
  const { scenario, seed } = lesson;
  const state = rules.initialState(scenario, seed);
  for (const event of rules.openingEvents(scenario, seed)) rules.apply(state, event);
  let progress: LessonProgress<T> = { state, step: 0, events: [] };
  for (const { events } of entries) {
    for (const event of events) rules.apply(state, event);
    progress = advance(rules, lesson, progress, state, events);
  }
  return progress;
}

/** Both sides' orders that complete the first `steps` steps from here, or null if that can no longer be done. */
export function solveLesson<T extends GameTypes>(
  rules: Rules<T>,
  lesson: Lesson<T>,
  from: LessonProgress<T>,
  steps: number = lesson.steps.length,
): T['order'][] | null {
  const orders: T['order'][] = [];
  const state = rules.copy(from.state);
  for (let progress = from, tries = 0; progress.step < steps;) {
    const { step } = progress;
    const { toAct } = rules.status(state);
    if (!toAct || tries === lesson.mostOrdersInAStep) return null;
    const order = (toAct === LEARNER ? lesson.steps[step] : lesson.script)?.order(
      rules.viewFor(state, toAct),
    );
    const result = order && rules.act(state, order);
    if (!order || !result?.ok) return null;
    orders.push(order);
    progress = advance(rules, lesson, progress, state, result.value);
    tries = progress.step === step ? tries + 1 : 0;
  }
  return orders;
}
