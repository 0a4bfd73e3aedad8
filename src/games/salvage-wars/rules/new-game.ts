import { bySide } from '../../../core/sides.ts';
import type { GameEvent } from './events.ts';
import { byProgram } from './pieces.ts';
import { layOut } from './prepared/lay-out.ts';
import type { Resolution } from './resolution.ts';
import type { Scenario } from './scenario.ts';
import { beginChits } from './setup/chits.ts';
import type { GameState } from './state.ts';
import { leaveControl } from './turn.ts';

/** The state before any event, even the opening ones. A record's events are applied to this. */
export function blankState(scenario: Scenario, seed: number): GameState {
  const state: GameState = {
    scenario,
    turn: 0,
    phase: 'chits',
    side: 'rust',
    first: scenario.first,
    north: scenario.north,
    chitPool: scenario.chits,
    drawn: null,
    sites: {},
    debris: [],
    reserve: [],
    units: [],
    complexes: [],
    missiles: [],
    revealed: bySide(() => byProgram(() => false)),
    bought: bySide(() => false),
    combatBegun: false,
    salvaged: bySide(() => 0),
    scrapyardRp: bySide(() => 0),
    enlisted: bySide(() => 0),
    serial: 0,
    outcome: null,
    programs: bySide(() => byProgram(() => null)),
    forces: bySide(() => null),
    seed,
    draws: 0,
  };
  if (scenario.position) layOut(state, scenario.position);
  return state;
}

/** A new game at its first decision, with the events that led there. */
export function beginGame(scenario: Scenario, seed: number): { state: GameState; events: GameEvent[] } {
  if (!Number.isSafeInteger(seed))
    throw new RangeError(`A seed must be a whole number, not ${String(seed)}.`);
  const play: Resolution = { state: blankState(scenario, seed), events: [] };
  if (play.state.phase === 'chits') beginChits(play);
  else if (play.state.phase === 'control') leaveControl(play);
  return play;
}

export const newGame = (scenario: Scenario, seed: number): GameState => beginGame(scenario, seed).state;
