import { known } from '../../core/known.ts';
import { fail, ok, type Failure, type Result } from '../../core/result.ts';
import type { AnyScenario } from '../../core/rules.ts';
import { enemyOf, type Side } from '../../core/sides.ts';
import { createGame, lookAt, takeSeat, type NewGame } from '../../online/calls.ts';
import { isPassing } from '../../online/failures.ts';
import { newToken, type Ticket } from '../../online/links.ts';
import type { Summary } from '../../online/protocol.ts';
import { changeSeat, findSeat, forgetSeat, keepSeat, type Seat } from './seats.ts';

export const SEAT_TAKEN: Failure = { code: 'seat-taken', message: 'Someone has taken this seat already.' };

export interface Invitation {
  readonly ticket: Ticket & { readonly token: string };
  readonly side: Side;
  readonly summary: Summary;
}

/** Where a link with a token leads. With `own`, this browser holds the other seat, and so is the inviter's. */
export type Arrival =
  | { readonly at: 'seat'; readonly seat: Seat }
  | { readonly at: 'invitation'; readonly invitation: Invitation; readonly own: Seat | undefined }
  | { readonly at: 'too-late'; readonly summary: Summary };

/** Makes a game, and keeps the maker's seat with the invitation to the other. */
export async function invite(
  server: string,
  scenario: AnyScenario,
  options: NewGame & { readonly side: Side },
): Promise<Result<Seat>> {
  const created = await createGame(server, scenario, options);
  if (!created.ok) return created;
  const { side } = options;
  const token = (of: Side): string => known(created.value[of].token ?? undefined, 'token');
  const { game } = created.value[side];
  const invitation = token(enemyOf(side));
  return ok(keepSeat({ server, game, side, token: token(side), name: scenario.name, invitation }));
}

/** The seat's token is kept before the server hears of it, so an answer that is lost does not lose the seat. */
export async function accept({ ticket, side, summary }: Invitation, name: string): Promise<Result<Seat>> {
  const seat =
    findSeat(ticket.game, side) ??
    keepSeat({
      ...ticket,
      token: newToken(),
      side,
      name: summary.details.name,
      taking: ticket.token,
    });
  const taken = await takeSeat(ticket, seat.token, name);
  if (taken.ok && taken.value.access.role === 'player') {
    changeSeat(seat, { taking: undefined });
    return ok({ ...seat, taking: undefined });
  }
  if (seat.taking && (taken.ok || !isPassing(taken.error))) forgetSeat(seat);
  return taken.ok ? fail(SEAT_TAKEN) : taken;
}

/** It keeps the seat of a private link, and never takes an invitation. */
export async function arrive(ticket: Invitation['ticket']): Promise<Result<Arrival>> {
  const looked = await lookAt(ticket);
  if (!looked.ok) return looked;
  const summary = looked.value;
  const { role, side } = summary.access;
  if (side === null) return ok({ at: 'too-late', summary });
  const held = findSeat(ticket.game, side);
  if (role === 'player') {
    const seat = keepSeat({ ...held, ...ticket, side, name: summary.details.name, taking: undefined });
    return ok({ at: 'seat', seat });
  }
  const invitation = { ticket, side, summary };
  const own = findSeat(ticket.game, enemyOf(side));
  if (role === 'invited' && !summary.status.outcome) return ok({ at: 'invitation', invitation, own });
  if (role === 'late' && held) {
    // Asking again with the same token tells whether the taker was this browser.
    const mine = held.taking ? await accept(invitation, '') : ok(held);
    if (mine.ok) return ok({ at: 'seat', seat: mine.value });
    if (isPassing(mine.error)) return mine;
  }
  return ok(own ? { at: 'seat', seat: own } : { at: 'too-late', summary });
}
