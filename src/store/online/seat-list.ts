import { known } from '../../core/known.ts';
import { ok, type Result } from '../../core/result.ts';
import { listGames, serverInfo } from '../../online/calls.ts';
import type { Summary } from '../../online/protocol.ts';
import { allSeats, noteRematch, type Seat } from './seats.ts';

export interface ListedSeat {
  readonly seat: Seat;
  readonly summary: Result<Summary>;
}

export const awaitsYou = ({ seat, summary }: ListedSeat): boolean =>
  summary.ok && summary.value.access.role === 'player' && summary.value.status.toAct === seat.side;

function rankOf(listed: ListedSeat): number {
  if (!listed.summary.ok) return 3;
  return awaitsYou(listed) ? 0 : listed.summary.value.status.outcome ? 2 : 1;
}

const movedAt = ({ summary }: ListedSeat): number => (summary.ok ? summary.value.movedAt : 0);

async function summariesOf(server: string, seats: readonly Seat[]): Promise<Result<Result<Summary>[]>> {
  if (seats.length === 0) return ok([]);
  // A backup can bring seats to a static host, where a call would be a failed request.
  const info = await serverInfo(server);
  const passes = seats.map(({ game, token, taking }) => ({ game, token: taking ?? token }));
  return info.ok ? listGames(server, passes) : info;
}

/** Every seat of this browser: first those that await the player, then those under way, then those that are over. */
export async function listSeats(server: string): Promise<ListedSeat[]> {
  const seats = allSeats();
  const summaries = await summariesOf(server, seats);
  const listed = seats.map((seat, n) => ({
    seat,
    summary: summaries.ok ? known(summaries.value[n], 'summary') : summaries,
  }));
  for (const { seat, summary } of listed) if (summary.ok && !seat.taking) noteRematch(seat, summary.value);
  if (allSeats().length > seats.length) return listSeats(server);
  return listed.sort((one, other) => rankOf(one) - rankOf(other) || movedAt(other) - movedAt(one));
}
