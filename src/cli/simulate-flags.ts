import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { bySide, SIDES, type Side } from '../core/sides.ts';
import type { Series, SimulateFlag, Simulator } from '../core/simulator.ts';
import { listOf } from '../core/text.ts';
import { GAMES } from '../games/index.ts';
import { printable } from './read-path.ts';
import { UsageError } from './usage.ts';

const MOST_GAMES = 1_000_000;
const MOST_WORKERS = 256;

const GAME_IDS = Object.keys(GAMES);

const ARMY_FLAGS: Readonly<Record<`${Side}-army`, SimulateFlag>> = {
  'rust-army': { value: 'FILE', help: 'an army file or a built-in army (default: the scenario’s own)' },
  'cobalt-army': { value: 'FILE', help: 'the same; --rust FILE and --cobalt FILE are short for these' },
};

const flagsOf = ({ flags, armies }: Simulator): [string, SimulateFlag][] =>
  Object.entries({ ...(armies && ARMY_FLAGS), ...flags });

const ownFlags = (simulator: Simulator): string =>
  flagsOf(simulator)
    .map(([flag, { value = '', help }]) => `\n  ${`--${flag} ${value}`.padEnd(20)}${help}`)
    .join('');

export const simulateHelp = (simulator: Simulator): string => `Usage: salvage-wars simulate [options]

Plays games between computer players, and reports how they went.

  --game ID           ${listOf(GAME_IDS, 'or')} (default: ${GAME_IDS[0]})
  --scenario ID|FILE  a built-in scenario or a scenario file (default: ${simulator.defaultScenario})
  --rust PLAYER       ${listOf(simulator.players, 'or')} (default: normal)
  --cobalt PLAYER     the same choices (default: normal)
  --games N           how many games to play (default: 100)
  --seed N            the first game's seed; each later game's is one more (default: 1)
  --swap-sides        the players change sides in every other game${ownFlags(simulator)}
  --workers N         how many threads to use (default: one for each core)
  --json              print the results as JSON
  --save DIR          save every game in this folder, to be replayed
  --help              show this`;

export interface SimulateFlags {
  readonly scenario: string;
  readonly players: Series['players'];
  /** The file or built-in army that was named for a side. */
  readonly armies: Readonly<Record<Side, string | null>>;
  readonly games: number;
  readonly seed: number;
  readonly swapSides: boolean;
  /** Every flag by its name, for those that are the game's own. */
  readonly values: Readonly<Record<string, unknown>>;
  readonly workers: number;
  readonly json: boolean;
  readonly save: string | null;
  readonly help: boolean;
}

function whole(flag: string, text: string, least: number, most: number): number {
  const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new UsageError(`--${flag} takes a whole number from ${least} to ${most}, not "${printable(text)}".`);
}

function oneOf(flag: string, choices: readonly string[], text: string): string {
  const choice = text.trim().toLowerCase();
  if (choices.includes(choice)) return choice;
  throw new UsageError(`--${flag} takes ${listOf(choices, 'or')}, not "${printable(text)}".`);
}

/** The game comes first, since it decides which other flags there are. */
export function readGameFlag(args: readonly string[]): string {
  const { game = GAME_IDS[0] } = parseArgs({
    args: [...args],
    options: { game: { type: 'string' } },
    strict: false,
  }).values;
  return oneOf('game', GAME_IDS, typeof game === 'string' ? game : '');
}

export function readSimulateFlags(args: readonly string[], simulator: Simulator): SimulateFlags {
  const own = flagsOf(simulator).map(
    ([flag, { value }]) => [flag, { type: value ? 'string' : 'boolean' }] as const,
  );
  const { values } = parseArgs({
    args: [...args],
    options: {
      ...Object.fromEntries(own),
      game: { type: 'string' },
      scenario: { type: 'string', default: simulator.defaultScenario },
      rust: { type: 'string', default: 'normal' },
      cobalt: { type: 'string', default: 'normal' },
      games: { type: 'string', default: '100' },
      seed: { type: 'string', default: '1' },
      'swap-sides': { type: 'boolean', default: false },
      workers: { type: 'string', default: String(Math.min(MOST_WORKERS, availableParallelism())) },
      json: { type: 'boolean', default: false },
      save: { type: 'string' },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  if (values.save === '') throw new UsageError('--save takes the name of a folder.');
  const given: Readonly<Record<string, unknown>> = values;
  // A word with no dot or slash is more likely a mistyped player than a file.
  const armed = SIDES.filter(
    (side) =>
      simulator.armies &&
      given[`${side}-army`] === undefined &&
      (/[./\\]/.test(values[side]) || Object.hasOwn(simulator.armies.builtIn, values[side])),
  );
  return {
    scenario: values.scenario,
    players: bySide((side) => oneOf(side, simulator.players, armed.includes(side) ? 'normal' : values[side])),
    armies: bySide((side) => {
      const name = armed.includes(side) ? values[side] : given[`${side}-army`];
      if (name === '') throw new UsageError(`--${side}-army takes an army file or a built-in army.`);
      return typeof name === 'string' ? name : null;
    }),
    games: whole('games', values.games, 1, MOST_GAMES),
    seed: whole('seed', values.seed, 0, Number.MAX_SAFE_INTEGER - MOST_GAMES),
    swapSides: values['swap-sides'],
    values,
    workers: whole('workers', values.workers, 1, MOST_WORKERS),
    json: values.json,
    save: values.save ?? null,
    help: values.help,
  };
}
