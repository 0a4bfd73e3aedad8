import { bySide } from '../../../../core/sides.ts';
import { fitName } from '../../../../files/limits.ts';
import { startRecord, type Entry, type GameRecord } from '../../../../match/record.ts';
import { playOut } from '../../../../match/simulate/play-out.ts';
import { brainsDue } from '../../rules/brains/obey.ts';
import { BRIKWARS_RULES, type BrikWarsTypes } from '../../rules/contract.ts';
import type { Army } from '../../rules/design/army.ts';
import { modelsOf } from '../../rules/lookup.ts';
import type { Order } from '../../rules/orders.ts';
import { arenaSeries } from './arena.ts';

/** One arena fight, to be replayed. Each robot's turn is an order of its own, so a watcher can step from one to the next. */
export function recordFight(entrant: Army, opponent: Army, seed: number): GameRecord<BrikWarsTypes> {
  const { scenario, players: controls } = arenaSeries(entrant, opponent);
  const entries: Entry<BrikWarsTypes>[] = [];
  playOut(BRIKWARS_RULES, scenario, seed, {
    decide(view, side): Order[] {
      const due = modelsOf(view, side).find((model) => brainsDue(view, model).length > 0);
      return [due ? { type: 'obey', model: due.id } : { type: 'endPhase' }];
    },
    onEntry: (entry) => entries.push(entry),
  });
  const players = bySide((side) => ({
    name: scenario.armies[side].name.trim() || 'Untitled',
    control: controls[side],
  }));
  const name = fitName(`${players.rust.name} against ${players.cobalt.name}`);
  return { ...startRecord(BRIKWARS_RULES, scenario, seed, { name, players, screen: 'shared' }), entries };
}
