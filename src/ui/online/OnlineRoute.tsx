import { useCallback, useEffect, type ReactNode } from 'react';
import { ok, type Result } from '../../core/result.ts';
import { SIDES, type Side } from '../../core/sides.ts';
import { BAD_LINK } from '../../online/failures.ts';
import { fragmentOf, TOKEN } from '../../online/links.ts';
import { arrive } from '../../store/online/invitations.ts';
import { listSeats } from '../../store/online/seat-list.ts';
import { findSeat, type Seat } from '../../store/online/seats.ts';
import { Loading } from '../kit/Page.tsx';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';
import { InvitationPage } from './InvitationPage.tsx';
import { NoSeatPage } from './NoSeatPage.tsx';
import { OnlineGame, OnlineReplay } from './OnlineGame.tsx';
import { thisServer } from './page.ts';
import { CannotOpen } from './Trouble.tsx';
import { useAttempt } from './use-attempt.ts';
import './online.css';

/** It leaves no trace of the present address for the Back button. */
function Forward({ to }: { to: string }): ReactNode {
  useEffect(() => navigate(to, { replace: true }), [to]);
  return <Loading />;
}

/** A private link leaves the address bar as soon as its seat is kept, or it would be copied as the invitation. */
function FromLink({ game, token }: { game: string; token: string }): ReactNode {
  const arrival = useAttempt(useCallback(() => arrive({ server: thisServer(), game, token }), [game, token]));
  if (!arrival) return <Loading />;
  if (!arrival.ok) return <CannotOpen failure={arrival.error} />;
  const { value } = arrival;
  if (value.at === 'seat') return <Forward to={PATHS.online(game, value.seat.side)} />;
  if (value.at === 'invitation') return <InvitationPage invitation={value.invitation} own={value.own} />;
  return <NoSeatPage game={game} why={value.summary.status.outcome ? 'over' : 'taken'} />;
}

async function seatFor(game: string, side: Side | undefined): Promise<Result<Seat | undefined>> {
  // A notice can come for a rematch that this browser has not listed yet.
  if (!findSeat(game, side)) await listSeats(thisServer());
  return ok(findSeat(game, side));
}

function FromSeat({ game, side, replay }: { game: string; side?: Side; replay: boolean }): ReactNode {
  const found = useAttempt(useCallback(() => seatFor(game, side), [game, side]));
  if (!found) return <Loading />;
  if (!found.ok) return <CannotOpen failure={found.error} />;
  const seat = found.value;
  if (!seat) return <NoSeatPage game={game} why="elsewhere" />;
  if (seat.taking) return <Forward to={fragmentOf({ game, token: seat.taking })} />;
  if (!side) return <Forward to={PATHS.online(game, seat.side)} />;
  return replay ? <OnlineReplay game={game} seat={seat} /> : <OnlineGame game={game} seat={seat} />;
}

/** Every address under `#/online`, which docs/online.md lists. Give it the path as its key. */
export default function OnlineRoute({ path }: { path: readonly string[] }): ReactNode {
  const [game = '', who = ''] = path;
  const side = SIDES.find((each) => each === who);
  if (!TOKEN.test(game)) return <CannotOpen failure={BAD_LINK} />;
  if (who === '') return <OnlineGame game={game} seat={null} />;
  if (who === 'replay') return <OnlineReplay game={game} seat={null} />;
  if (side || who === 'seat') return <FromSeat game={game} side={side} replay={path[2] === 'replay'} />;
  return TOKEN.test(who) ? <FromLink game={game} token={who} /> : <CannotOpen failure={BAD_LINK} />;
}
