import { isObject } from '../core/data.ts';
import { known } from '../core/known.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { AnyScenario, GameTypes } from '../core/rules.ts';
import { bySide, type Side } from '../core/sides.ts';
import { byteLength } from '../files/limits.ts';
import { NO_SERVER, OUTDATED, TOO_FAST, tooLarge, UNREACHABLE } from './failures.ts';
import { ONLINE_LIMITS } from './limits.ts';
import { isLoopback, newToken, serverOf, type Ticket } from './links.ts';
import { PROTOCOL, ROUTES } from './protocol.ts';
import type { Access, Calls, GameOptions, RequestOf, ServerInfo, Summary } from './protocol.ts';
import { retried } from './retried.ts';

const TIMEOUT_MS = 30_000;

async function fetchResult<V>(server: string, route: string, init?: RequestInit): Promise<Result<V>> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(new URL(route, server), { ...init, signal, cache: 'no-store' });
    const answer: unknown = await response.json().catch(() => null);
    if (isObject(answer) && typeof answer.ok === 'boolean') return answer as Result<V>;
    return fail(response.status >= 500 || response.ok ? UNREACHABLE : NO_SERVER);
  } catch {
    return fail(UNREACHABLE);
  }
}

function call<N extends keyof Calls>(
  server: string,
  name: N,
  request: RequestOf<Calls[N]>,
): Promise<Result<ReturnType<Calls[N]>>> {
  return fetchResult(server, ROUTES.calls + name, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ ...request, protocol: PROTOCOL }),
  });
}

/** One small GET. The failure says why online play is not on offer: `no-server`, `unreachable`, `outdated` or the server's own. */
export async function serverInfo(server: string): Promise<Result<ServerInfo>> {
  const info = await fetchResult<ServerInfo>(server, ROUTES.info);
  if (!info.ok) return info.error.code === NO_SERVER.code ? fail(NO_SERVER) : info;
  if (info.value.protocol !== PROTOCOL) return fail(OUTDATED);
  // A server on loopback that answers at another address has a proxy or a tunnel before it.
  return ok({ ...info.value, loopback: info.value.loopback && isLoopback(server) });
}

export interface NewGame extends Partial<GameOptions> {
  /** Seats the creator, whose ticket is then a private one and not an invitation. */
  readonly side?: Side;
  readonly name?: string;
}

/** A ticket for each side, and one for onlookers. In a link for someone else, put `address` in place of `server`. */
export interface Created extends Readonly<Record<Side | 'watch', Ticket>> {
  readonly address: string;
}

export async function createGame(
  page: string,
  scenario: AnyScenario,
  { side, name = '', ...options }: NewGame = {},
): Promise<Result<Created>> {
  const { scenarioBytes } = ONLINE_LIMITS;
  if (byteLength(JSON.stringify(scenario ?? null)) > scenarioBytes)
    return fail(tooLarge('A scenario for an online game', scenarioBytes));
  const created = await retried(
    () => call(page, 'create', { scenario, options }),
    ({ code }) => code === TOO_FAST.code,
  );
  if (!created.ok) return created;
  const { game, invitations, address } = created.value;
  const server = serverOf(page);
  const tickets = bySide((each): Ticket => ({ server, game, token: invitations[each] }));
  if (side) {
    const taken = await takeSeat(tickets[side], newToken(), name);
    if (!taken.ok) return taken;
    tickets[side] = taken.value.ticket;
  }
  return ok({ ...tickets, watch: { server, game, token: null }, address: address ?? server });
}

/**
 * Takes an invitation, and gives the ticket to keep: a private one with `seatToken` for the first taker, and
 * any other ticket as it is. Store `seatToken` first, and pass it again after a failure, so the seat is never lost.
 */
export async function takeSeat(
  ticket: Ticket,
  seatToken: string,
  name = '',
): Promise<Result<{ access: Access; ticket: Ticket }>> {
  const { server, game, token } = ticket;
  const taken = await retried(() => call(server, 'take', { game, token, seatToken, name }));
  if (!taken.ok) return taken;
  const { seated, ...access } = taken.value;
  return ok({ access, ticket: seated ? { ...ticket, token: seatToken } : ticket });
}

/** One summary for each ticket, in order. It opens no socket and takes no seat. */
export async function listGames<T extends GameTypes = GameTypes>(
  server: string,
  tickets: readonly Omit<Ticket, 'server'>[],
): Promise<Result<Result<Summary<T>>[]>> {
  const summaries: Result<Summary<T>>[] = [];
  while (summaries.length < tickets.length) {
    const batch = tickets.slice(summaries.length, summaries.length + ONLINE_LIMITS.gamesInList);
    const list = await call(server, 'list', { passes: batch.map(({ game, token }) => ({ game, token })) });
    if (!list.ok) return list;
    const { games, scenarios } = list.value;
    for (const game of games)
      summaries.push(
        game.ok ? ok({ ...game.value, scenario: scenarios[game.value.scenario] } as Summary<T>) : game,
      );
  }
  return ok(summaries);
}

/** What a link offers. Looking at an invitation does not take it. */
export async function lookAt<T extends GameTypes = GameTypes>(ticket: Ticket): Promise<Result<Summary<T>>> {
  const list = await listGames<T>(ticket.server, [ticket]);
  return list.ok ? known(list.value[0], 'summary') : list;
}
