import { isObject } from '../../core/data.ts';
import { enemyOf, SIDES, type Side } from '../../core/sides.ts';
import { TOKEN, type Ticket } from '../../online/links.ts';
import type { RoomFacts } from '../../online/protocol.ts';
import { askToPersist } from '../../storage/persistence.ts';
import { readPreference } from '../../storage/preferences.ts';
import { SEATS_KEY, useKeptSeats } from './kept.ts';

/** A side of an online game that this browser can open. `server` is where it was taken. */
export interface Seat extends Ticket {
  readonly token: string;
  readonly side: Side;
  /** The game's name, for when the server cannot be asked. */
  readonly name: string;
  /** The token of the friend's invitation, in the browser that made the game. */
  readonly invitation?: string;
  /** The token of the invitation to this seat, until the server has said whether it is ours. */
  readonly taking?: string;
  /** How long the log was, and the number of the last line of chat, when the player last looked. */
  readonly seen?: number;
  readonly read?: number;
  /** The endpoint that gets this seat's push notices. */
  readonly pushTo?: string;
  /** Its rematch has been listed once, and must not come back after it is forgotten. */
  readonly followed?: boolean;
}

type SeatId = Pick<Seat, 'game' | 'side'>;

export const keyOf = ({ game, side }: SeatId): string => `${game}/${side}`;

const isToken = (value: unknown): boolean => typeof value === 'string' && TOKEN.test(value);

/** A backup file can put anything here. */
const isSeat = (value: unknown): value is Seat =>
  isObject(value) &&
  [value.game, value.token].every(isToken) &&
  SIDES.some((side) => side === value.side) &&
  [value.server, value.name].every((text) => typeof text === 'string') &&
  [value.invitation, value.taking].every((token) => token === undefined || isToken(token)) &&
  [value.seen, value.read].every((count) => count === undefined || Number.isInteger(count));

export const seatsIn = (kept: Record<string, unknown>): Seat[] =>
  Object.entries(kept).flatMap(([key, seat]) => (isSeat(seat) && key === keyOf(seat) ? [seat] : []));

export const allSeats = (): Seat[] => seatsIn(useKeptSeats.getState());

/** With no side, either will do. */
export const findSeat = (game: string, side?: Side): Seat | undefined =>
  allSeats().find((seat) => seat.game === game && seat.side === (side ?? seat.side));

export function keepSeat(seat: Seat): Seat {
  askToPersist();
  useKeptSeats.setState({ [keyOf(seat)]: seat });
  return seat;
}

/** A seat that has been forgotten, perhaps in another tab, stays forgotten. */
export function changeSeat({ game, side }: SeatId, changes: Partial<Seat>): void {
  const seat = findSeat(game, side);
  if (seat && Object.entries(changes).some(([field, value]) => seat[field as keyof Seat] !== value))
    useKeptSeats.setState({ [keyOf(seat)]: { ...seat, ...changes } });
}

export const forgetSeat = (seat: SeatId): void => useKeptSeats.setState({ [keyOf(seat)]: undefined });

/** False where the browser's storage is blocked or full, and the seat lasts only as long as this tab. */
export const isStored = (seat: SeatId): boolean => keyOf(seat) in readPreference(SEATS_KEY).state;

/** A player's token opens the rematch too, on the other side. */
export function keepRematch(seat: Seat, game: string): Seat {
  const { server, token, name, pushTo } = findSeat(seat.game, seat.side) ?? seat;
  const side = enemyOf(seat.side);
  changeSeat(seat, { followed: true });
  return findSeat(game, side) ?? keepSeat({ server, game, token, side, name, pushTo });
}

/** Lists a rematch that either player has begun. */
export function noteRematch(seat: Seat, { rematch }: Pick<RoomFacts, 'rematch'>): void {
  const kept = rematch && findSeat(seat.game, seat.side);
  if (kept && !kept.followed) keepRematch(kept, rematch.game);
}
