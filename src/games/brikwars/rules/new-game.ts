import { frozen } from '../../../core/frozen.ts';
import { LIMITS } from './limits.ts';
import { resolutionOf, type Resolution } from './resolution.ts';
import { rosterOf } from './roster.ts';
import type { Scenario } from './scenario.ts';
import { open } from './setup/opening.ts';
import type { GameState, Structure } from './state.ts';

const sceneries = new WeakMap<Scenario, readonly Structure[]>();

/** Every game of a scenario starts with the same list, so that they share their lines of sight. */
function sceneryOf(scenario: Scenario): readonly Structure[] {
  let structures = sceneries.get(scenario);
  if (structures) return structures;
  structures = scenario.scenery.map(({ kind, name, rating, height, hexes }, n) => {
    const [rooms, walls] = kind === 'building' ? [[...hexes], []] : [[], [...hexes]];
    return { id: `s${n + 1}`, name, side: null, rating, rooms, walls, height, open: true };
  });
  sceneries.set(scenario, frozen(structures));
  return structures;
}

/** The state before any event, even the opening ones. A record's events are applied to this. */
export const blankState = (scenario: Scenario, seed: number): GameState => ({
  scenario,
  turn: 0,
  phase: 'choose',
  side: 'rust',
  initiative: 'rust',
  first: 'rust',
  north: scenario.north,
  reserves: [...rosterOf(scenario).pieces.keys()],
  models: [],
  structures: sceneryOf(scenario),
  rubble: [],
  bombs: [],
  losses: [],
  outcome: null,
  seed,
  draws: 0,
  dice: [],
});

export interface NewGameOptions {
  /** These faces come first: for tests, lessons and examples. */
  readonly dice?: readonly number[];
}

/** A new game at its first decision, with the events that led there. */
export function beginGame(scenario: Scenario, seed: number, { dice = [] }: NewGameOptions = {}): Resolution {
  if (!Number.isSafeInteger(seed))
    throw new RangeError(`A seed must be a whole number, not ${String(seed)}.`);
  const odd = dice.findIndex((face) => !Number.isInteger(face) || face < 1 || face > LIMITS.faces);
  if (odd >= 0) throw new RangeError(`A die shows 1 to ${LIMITS.faces}, not ${String(dice[odd])}.`);
  const resolution = resolutionOf({ ...blankState(scenario, seed), dice: [...dice] });
  open(resolution);
  return resolution;
}

export const newGame = (scenario: Scenario, seed: number, options?: NewGameOptions): GameState =>
  beginGame(scenario, seed, options).state;
