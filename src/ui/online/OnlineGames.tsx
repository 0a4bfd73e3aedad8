import { useEffect, useState, type ReactNode } from 'react';
import { isPassing, OUTDATED } from '../../online/failures.ts';
import { useKeptSeats } from '../../store/online/kept.ts';
import { awaitsYou, listSeats, type ListedSeat } from '../../store/online/seat-list.ts';
import { findSeat, keyOf, seatsIn } from '../../store/online/seats.ts';
import { thisServer, useTitle, watchSight } from './page.ts';
import { SeatCard } from './SeatCard.tsx';
import { Trouble } from './Trouble.tsx';
import '../library/library.css';
import './online.css';

const REFRESH_MS = 10_000;
const FIRST_SHOWN = 4;

/** It goes on asking while the tab is hidden, so that the title can tell of a turn. */
function useSeatList(): ListedSeat[] | null {
  const keys = useKeptSeats((kept) => seatsIn(kept).map(keyOf).join());
  const [list, setList] = useState<ListedSeat[] | null>(null);
  useEffect(() => {
    let [wanted, asking] = [true, false];
    async function refresh(): Promise<void> {
      if (asking) return;
      asking = true;
      const listed = await listSeats(thisServer());
      asking = false;
      if (wanted) setList(listed);
    }
    const timer = setInterval(() => void refresh(), REFRESH_MS);
    const unwatch = watchSight(() => void refresh());
    return () => {
      wanted = false;
      clearInterval(timer);
      unwatch();
    };
  }, [keys]);
  return list && list.filter(({ seat }) => findSeat(seat.game, seat.side));
}

/** The home screen's list. It loads only in a browser that holds a seat. */
export default function OnlineGames(): ReactNode {
  const list = useSeatList();
  const [all, setAll] = useState(false);
  const waiting = list?.filter(awaitsYou).length ?? 0;
  useTitle(waiting > 1 ? `Your turn in ${waiting} games` : waiting > 0 ? 'Your turn' : '');
  if (list?.length === 0) return null;
  const first = list?.[0]?.summary;
  const trouble = first?.ok === false && (isPassing(first.error) || first.error.code === OUTDATED.code);
  const most = Math.max(FIRST_SHOWN, waiting);
  return (
    <section className="stack" aria-labelledby="online-games">
      <h2 id="online-games">Online games</h2>
      {!list && <p className="muted">Asking the server…</p>}
      {trouble && <Trouble failure={first.error} className="card caution" />}
      <ul className="game-cards plain-list">
        {list?.slice(0, all ? undefined : most).map((listed) => (
          <SeatCard key={keyOf(listed.seat)} listed={listed} explained={trouble} />
        ))}
      </ul>
      {list && list.length > most && (
        <button onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show all ${list.length} online games`}
        </button>
      )}
    </section>
  );
}
