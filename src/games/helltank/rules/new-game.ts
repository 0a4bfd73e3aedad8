import { DIE_FACES, ROLLS } from '../../../core/dice.ts';
import { bySide } from '../../../core/sides.ts';
import { layOut } from './prepared/lay-out.ts';
import type { Resolution } from './resolution.ts';
import type { Scenario } from './scenario.ts';
import { beginPurchase } from './setup/purchase.ts';
import type { GameState } from './state.ts';
import { passPlay, rollInitiative } from './turn.ts';

/** The state before any event, even the opening ones. A record's events are applied to this. */
export function blankState(scenario: Scenario, seed: number): GameState {
  const state: GameState = {
    scenario,
    turn: 0,
    phase: 'purchase',
    side: 'cobalt',
    executing: null,
    pause: null,
    decisions: 0,
    units: [],
    reserves: [],
    mines: [],
    mineCount: bySide(() => 0),
    depot: bySide(() => []),
    bought: bySide(() => false),
    prepared: scenario.position !== null,
    reinforced: bySide(() => false),
    losses: [],
    departures: [],
    taken: bySide(() => []),
    crossed: bySide(() => false),
    outcome: null,
    seed,
    draws: 0,
    dice: [],
  };
  if (scenario.position) layOut(state, scenario.position);
  return state;
}

export interface NewGameOptions {
  /** These rolls come first: for tests, lessons and examples. */
  readonly dice?: readonly number[];
}

/** A new game at its first decision, with the events that led there. */
export function beginGame(scenario: Scenario, seed: number, { dice = [] }: NewGameOptions = {}): Resolution {
  if (!Number.isSafeInteger(seed))
    throw new RangeError(`A seed must be a whole number, not ${String(seed)}.`);
  const odd = dice.findIndex((roll) => !ROLLS.includes(roll));
  if (odd >= 0) throw new RangeError(`A die shows 1 to ${DIE_FACES}, not ${String(dice[odd])}.`);
  const resolution: Resolution = { state: { ...blankState(scenario, seed), dice: [...dice] }, events: [] };
  if (!scenario.position) {
    beginPurchase(resolution);
    return resolution;
  }
  if (!scenario.position.side) rollInitiative(resolution);
  passPlay(resolution, resolution.state.side);
  return resolution;
}

export const newGame = (scenario: Scenario, seed: number, options?: NewGameOptions): GameState =>
  beginGame(scenario, seed, options).state;
