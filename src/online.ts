import { ok, type Result } from './core/result.ts';
import type { AnyScenario, GameTypes } from './core/rules.ts';
import type { Side } from './core/sides.ts';
import { GAMES } from './games/index.ts';
import type { SalvageTypes } from './games/salvage-wars/rules/contract.ts';
import * as calls from './online/calls.ts';
import { linkOf, newToken, ticketOf } from './online/links.ts';
import type { OnlineMatch } from './online/online-match.ts';
import { openMatch } from './online/open-match.ts';
import { retried } from './online/retried.ts';
import type { Summary } from './online/protocol.ts';

export { serverInfo, type NewGame } from './online/calls.ts';
export { ONLINE_LIMITS } from './online/limits.ts';
export type { Command } from './match/match.ts';
export type { OnlineMatch as Match, OnlineSnapshot as Snapshot, Room } from './online/online-match.ts';
export type { ChatLine, GameOptions, ServerInfo, Summary } from './online/protocol.ts';

/** Gives an invitation for each side, and a link for onlookers. With `options.side`, that side's link is a private one. */
export async function createGame(
  server: string,
  scenario: AnyScenario,
  options?: calls.NewGame,
): Promise<Result<Record<Side | 'watch', string>>> {
  const created = await calls.createGame(server, scenario, options);
  if (!created.ok) return created;
  const link = (key: Side | 'watch'): string =>
    linkOf({ ...created.value[key], server: created.value.address });
  return ok({ rust: link('rust'), cobalt: link('cobalt'), watch: link('watch') });
}

/** By invitation, the token of an attempt that failed. It may have taken the seat, so the next attempt uses it again. */
const unanswered = new Map<string, string>();

/** An invitation seats its first taker, whose `match.link` is then a private link. Whoever comes later watches. */
export async function joinGame<T extends GameTypes = SalvageTypes>(
  link: string,
  { name }: { name?: string } = {},
): Promise<Result<OnlineMatch<T>>> {
  const ticket = ticketOf(link);
  if (!ticket.ok) return ticket;
  const seatToken = unanswered.get(link) ?? newToken();
  unanswered.delete(link);
  const taken = await calls.takeSeat(ticket.value, seatToken, name);
  const match = taken.ok ? await retried(() => openMatch<T>(GAMES, taken.value.ticket)) : taken;
  if (!match.ok) unanswered.set(link, seatToken);
  return match;
}

/** Where a link's game stands, and what the link is good for. It takes no seat. */
export async function lookAt<T extends GameTypes = SalvageTypes>(link: string): Promise<Result<Summary<T>>> {
  const ticket = ticketOf(link);
  return ticket.ok ? calls.lookAt<T>(ticket.value) : ticket;
}
