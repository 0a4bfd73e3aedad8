import { expose } from 'comlink';
import { hintFor } from '../../games/salvage-wars/ai/hint.ts';
import { nextOrders } from '../../games/salvage-wars/ai/players.ts';
import type { Order } from '../../games/salvage-wars/rules/orders.ts';
import type { Scenario } from '../../games/salvage-wars/rules/scenario.ts';
import type { View } from '../../games/salvage-wars/rules/view.ts';
import type { Level } from '../../match/record.ts';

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
