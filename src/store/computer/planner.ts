import { wrap, type Remote } from 'comlink';
import type { Order } from '../../games/salvage-wars/rules/orders.ts';
import type { Scenario } from '../../games/salvage-wars/rules/scenario.ts';
import type { View } from '../../games/salvage-wars/rules/view.ts';
import type { Level } from '../../match/record.ts';
import type { BareView, Planner } from './planner.worker.ts';

interface Line {
  readonly worker: Worker;
  readonly planner: Remote<Planner>;
  /** Answers to questions still open: null when the worker is stopped, or its fault. */
  readonly waiting: Set<(fault: Error | null) => void>;
  scenario: Scenario | null;
}

let line: Line | null = null;

/** Ends the worker, even in mid-thought. The next question starts another. */
export function stopPlanner(fault: Error | null = null): void {
  line?.worker.terminate();
  for (const answer of line?.waiting ?? []) answer(fault);
  line = null;
}

function connect(): Line {
  const worker = new Worker(new URL('./planner.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => stopPlanner(new Error('The computer player could not be loaded.')));
  return { worker, planner: wrap<Planner>(worker), waiting: new Set(), scenario: null };
}

/** Resolves to null if the worker is stopped first. */
function ask<T>(
  { scenario, ...view }: View,
  question: (planner: Remote<Planner>, view: BareView) => Promise<T>,
): Promise<T | null> {
  const open = (line ??= connect());
  if (open.scenario !== scenario) void open.planner.study((open.scenario = scenario));
  return new Promise((resolve, reject) => {
    const cut = (fault: Error | null): void => (fault ? reject(fault) : resolve(null));
    open.waiting.add(cut);
    void question(open.planner, view)
      .then(resolve, reject)
      .finally(() => open.waiting.delete(cut));
  });
}

export const askForOrders = (view: View, level: Level, seed: number): Promise<Order[] | null> =>
  ask(view, (planner, bare) => planner.play(bare, level, seed));

export const askForHint = (view: View): Promise<ReturnType<Planner['hint']> | null> =>
  ask(view, (planner, bare) => planner.hint(bare));
