import { playSeedFor } from '../ai/play-seed.ts';
import { setupOrdersForPerson } from '../ai/setup/for-a-person.ts';
import { actInPlace } from '../engine/act.ts';
import type { Order } from '../engine/orders.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import { isSetup, type GameState } from '../engine/state.ts';
import { viewFor } from '../engine/view.ts';
import type { Entry } from '../records/record.ts';

/** Makes sensible choices for both sides until the first turn. It changes the state, and gives the orders. */
export function finishSetup(state: GameState): Result<Entry[]> {
  const entries: Entry[] = [];
  while (isSetup(state.phase)) {
    const ending: Order[] = state.phase === 'deploy' ? [{ type: 'endPhase' }] : [];
    const orders = [...setupOrdersForPerson(viewFor(state, state.side), playSeedFor(state.seed)), ...ending];
    if (orders.length === 0) return fail({ code: 'stuck', message: 'Set-up has no choice left to make.' });
    for (const order of orders) {
      const result = actInPlace(state, order);
      if (!result.ok) return result;
      entries.push({ order, events: result.value });
    }
  }
  return ok(entries);
}
