import type { Status } from '../core/rules.ts';
import { SIDES, type Side, type Viewer } from '../core/sides.ts';
import { soloSide } from '../match/match.ts';
import type { GameDetails } from '../match/record.ts';

/** Who may see and do what, where both sides are at one screen. */
export interface Privacy {
  readonly seats: readonly Side[];
  /** Whose secrets the screen may show without being asked. */
  readonly viewer: Viewer;
  /** The person who must decide, once that person has the screen. */
  readonly acting: Side | null;
  readonly handOver: Side | null;
}

/** `seated` is who last took the screen at a hand-over. */
export function privacyOf({ players, screen }: GameDetails, status: Status, seated: Side | null): Privacy {
  const { toAct, secret, turn } = status;
  const seats = SIDES.filter((side) => players[side].control === 'human');
  const acting = toAct && seats.includes(toAct) ? toAct : null;
  if (seats.length < SIDES.length)
    return { seats, viewer: soloSide({ seats }) ?? 'public', acting, handOver: null };
  // Set-up has nothing to hide but its secret decisions.
  const isPrivate = secret || (screen === 'hidden' && turn > 0);
  if (!acting || !isPrivate) return { seats, viewer: 'public', acting, handOver: null };
  return seated === acting
    ? { seats, viewer: acting, acting, handOver: null }
    : { seats, viewer: 'public', acting: null, handOver: acting };
}
