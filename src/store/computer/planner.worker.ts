import { expose } from 'comlink';
import { hintFor } from '../../ai/hint.ts';
import { nextOrders } from '../../ai/players.ts';
import type { Order } from '../../engine/orders.ts';
import type { Scenario } from '../../engine/scenario.ts';
import type { View } from '../../engine/view.ts';
import type { Level } from '../../records/record.ts';

/** A message copies all that it holds. The scenario is sent once, so that what is cached for it stays of use. */
export type BareView = Omit<View, 'scenario'>;

let scenario: Scenario | null = null;

function whole(view: BareView): View {
  if (!scenario) throw new Error('The computer was asked to play before it was given a scenario.');
  return { ...view, scenario };
}

const planner = {
  study(given: Scenario): void {
    scenario = given;
  },
  play: (view: BareView, level: Level, seed: number): Order[] => nextOrders(whole(view), level, seed),
  hint: (view: BareView): ReturnType<typeof hintFor> => hintFor(whole(view)),
};

export type Planner = typeof planner;

expose(planner);
