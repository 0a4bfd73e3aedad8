/** A mistake in how the command was called. It ends the command with status 2. */
export class UsageError extends Error {}

export const isUsageError = (error: unknown): error is Error =>
  error instanceof UsageError ||
  (error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS'));

/** Saved games belong to an address, so this never changes. */
export const DEFAULT_PORT = 4977;

export const USAGE = `Salvage Wars: a hex wargame of robot factories and scrap.

Usage:
  salvage-wars [--port N] [--no-open]
      Serves the game to this computer alone, and opens it in a browser.
      The port is ${DEFAULT_PORT} unless given. Saved games are kept apart for each port.

  salvage-wars check FILE...
      Reads a game, scenario, map or ruleset, and prints a summary or what is wrong.
      A game's orders are also played again, and compared with their recorded events.

  salvage-wars simulate [--scenario ID|FILE] [--rust PLAYER] [--cobalt PLAYER]
                        [--games N] [--seed N] [--json] [--save DIR]
      Plays computer games and reports who wins. "simulate --help" says more.

  salvage-wars --help | --version

Exit status: 0 for success, 1 for a faulty file or another failure, 2 for a mistake in the call.`;
