import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { listOf } from '../core/text.ts';
import { PLAYER_NAMES, type PlayerName } from '../games/salvage-wars/ai/player-names.ts';
import type { Players } from '../games/salvage-wars/ai/simulate/play-game.ts';
import { printable } from './read-path.ts';
import { UsageError } from './usage.ts';

const MOST_GAMES = 1_000_000;
const MOST_WORKERS = 256;

export const SIMULATE_HELP = `Usage: salvage-wars simulate [options]

Plays games between computer players, and reports how they went.

  --scenario ID|FILE  a built-in scenario or a scenario file (default: basic)
  --rust PLAYER       ${listOf(PLAYER_NAMES, 'or')} (default: normal)
  --cobalt PLAYER     the same choices (default: normal)
  --games N           how many games to play (default: 100)
  --seed N            the first game's seed; each later game's is one more (default: 1)
  --swap-sides        the players change sides in every other game
  --alternate-edges   the sides take the north edge in turn, and do not choose
  --workers N         how many threads to use (default: one for each core)
  --json              print the results as JSON
  --save DIR          save every game in this folder, to be replayed
  --help              show this`;

export interface SimulateFlags {
  readonly scenario: string;
  readonly players: Players;
  readonly games: number;
  readonly seed: number;
  readonly swapSides: boolean;
  readonly alternateEdges: boolean;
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

function player(flag: string, text: string): PlayerName {
  const name = PLAYER_NAMES.find((known) => known === text.trim().toLowerCase());
  if (name) return name;
  throw new UsageError(`--${flag} takes ${listOf(PLAYER_NAMES, 'or')}, not "${printable(text)}".`);
}

export function readSimulateFlags(args: readonly string[]): SimulateFlags {
  const { values } = parseArgs({
    args: [...args],
    options: {
      scenario: { type: 'string', default: 'basic' },
      rust: { type: 'string', default: 'normal' },
      cobalt: { type: 'string', default: 'normal' },
      games: { type: 'string', default: '100' },
      seed: { type: 'string', default: '1' },
      'swap-sides': { type: 'boolean', default: false },
      'alternate-edges': { type: 'boolean', default: false },
      workers: { type: 'string', default: String(Math.min(MOST_WORKERS, availableParallelism())) },
      json: { type: 'boolean', default: false },
      save: { type: 'string' },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  if (values.save === '') throw new UsageError('--save takes the name of a folder.');
  return {
    scenario: values.scenario,
    players: { rust: player('rust', values.rust), cobalt: player('cobalt', values.cobalt) },
    games: whole('games', values.games, 1, MOST_GAMES),
    seed: whole('seed', values.seed, 0, Number.MAX_SAFE_INTEGER - MOST_GAMES),
    swapSides: values['swap-sides'],
    alternateEdges: values['alternate-edges'],
    workers: whole('workers', values.workers, 1, MOST_WORKERS),
    json: values.json,
    save: values.save ?? null,
    help: values.help,
  };
}
