import { allowed } from '../../../../core/result.ts';
import { bySide, SIDE_NAMES } from '../../../../core/sides.ts';
import { freshSeed, playSeedFor } from '../../../../match/play-seed.ts';
import { startRecord, type Entry, type Player } from '../../../../match/record.ts';
import { startGame } from '../../../../ui/play/start-game.ts';
import { setupOrders } from '../../ai/setup.ts';
import { STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import { HELLTANK } from '../../game.ts';
import { actInPlace } from '../../rules/act.ts';
import type { HelltankTypes } from '../../rules/contract.ts';
import { newGame } from '../../rules/new-game.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { isSetup } from '../../rules/state.ts';
import { viewFor } from '../../rules/view.ts';

function setupEntries(scenario: Scenario, seed: number): Entry<HelltankTypes>[] {
  const state = newGame(scenario, seed);
  const entries: Entry<HelltankTypes>[] = [];
  while (isSetup(state.phase)) {
    for (const order of setupOrders(viewFor(state, state.side), playSeedFor(seed))) {
      const result = actInPlace(state, order);
      entries.push({ order, events: allowed(result.ok ? result.value : result.error) });
    }
  }
  return entries;
}

/**
 * A game on turn 1, with Rust played by a person or by the computer.
 * Two people get Recon Mission, where no unit lies face down. One person attacks in Delaying Action, whose goals are on the map.
 */
export function quickStart(rust: Player['control']): Promise<void> {
  const scenario = STANDARD_SCENARIOS[rust === 'human' ? 'recon-mission' : 'delaying-action'];
  const players = bySide((side) => ({ name: SIDE_NAMES[side], control: side === 'rust' ? rust : 'human' }));
  const seed = freshSeed();
  const record = startRecord(HELLTANK.rules, scenario, seed, {
    name: scenario.name,
    players,
    screen: 'shared',
  });
  return startGame(HELLTANK, { ...record, entries: setupEntries(scenario, seed) });
}
