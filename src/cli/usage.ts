/** A mistake in how the command was called. It ends the command with status 2. */
export class UsageError extends Error {}

export const isUsageError = (error: unknown): error is Error =>
  error instanceof UsageError ||
  (error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS'));

/** Saved games belong to an address, so this never changes. */
export const DEFAULT_PORT = 4977;

export const USAGE = `Salvage Wars: a hex wargame of robot factories and scrap.

Usage:
  salvage-wars [--port N] [--no-open] [--listen ADDRESS] [--public-url URL]
               [--data DIR | --database URL] [--proxies N]
      Serves the game, referees online games, and opens the page in a browser.
      The port is ${DEFAULT_PORT} unless given. Saved games are kept apart for each port.
      --listen      0.0.0.0 lets other machines in. Without it, only this one can connect.
      --public-url  The address to put in invitations, such as that of an HTTPS proxy.
      --data        The folder for online games. It is the user's data folder unless given.
      --database    Keeps them in PostgreSQL, which any number of servers can share.
      --proxies     How many proxies stand in front and add to X-Forwarded-For.

  salvage-wars check FILE...
      Reads a game, scenario, map, ruleset, design or army, and prints a summary or what is wrong.
      A game's orders are also played again, and compared with their recorded events.

  salvage-wars simulate [--scenario ID|FILE] [--rust PLAYER] [--cobalt PLAYER]
                        [--games N] [--seed N] [--json] [--save DIR]
      Plays computer games and reports who wins. "simulate --help" says more.

  salvage-wars --help | --version

Exit status: 0 for success, 1 for a faulty file or another failure, 2 for a mistake in the call.`;
