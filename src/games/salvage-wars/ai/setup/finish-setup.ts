import { fail, ok, type Result } from '../../../../core/result.ts';
import { playSeedFor } from '../../../../match/play-seed.ts';
import type { SalvageEntry, SalvageRecord } from '../../files/record.ts';
import { actInPlace } from '../../rules/act.ts';
import { newGame } from '../../rules/new-game.ts';
import type { Order } from '../../rules/orders.ts';
import { isSetup, type GameState } from '../../rules/state.ts';
import { viewFor } from '../../rules/view.ts';
import { setupOrdersForPerson } from './for-a-person.ts';

/** Makes sensible choices for both sides until the first turn. It changes the state, and gives the orders. */
export function finishSetup(state: GameState): Result<SalvageEntry[]> {
  const entries: SalvageEntry[] = [];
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

/** A game that has no entries yet, played up to its first turn. */
export function withSetupDone(record: SalvageRecord): SalvageRecord {
  const entries = finishSetup(newGame(record.scenario, record.seed));
  if (!entries.ok) throw new Error(entries.error.message);
  return { ...record, entries: entries.value };
}
