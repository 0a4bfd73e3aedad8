import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Result } from '../../core/result.ts';
import { linkOf } from '../../online/links.ts';
import type { OnlineSnapshot } from '../../online/online-match.ts';
import type { ServerInfo } from '../../online/protocol.ts';
import { tellRefusal } from '../../store/notices.ts';
import { useKeptSeats } from '../../store/online/kept.ts';
import type { OnlineSession } from '../../store/online/online-session.ts';
import { keyOf, type Seat } from '../../store/online/seats.ts';

export type OnlineDialog = 'invitation' | 'links' | 'claim';

/** All that the parts of an online game's screen work from. */
export interface Table {
  readonly session: OnlineSession;
  readonly snapshot: OnlineSnapshot;
  readonly info: ServerInfo;
  /** As it is kept now. Null for an onlooker. */
  readonly seat: Seat | null;
  /** It closes any other dialog. */
  show(this: void, dialog: OnlineDialog | null): void;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error('This panel needs an online game.');
  return table;
}

/** The session's seat with its latest changes. */
export function useSeat({ seat }: OnlineSession): Seat | null {
  return useStore(useKeptSeats, (kept) => seat && ((kept[keyOf(seat)] as Seat | undefined) ?? seat));
}

/** A link to this game, at the address that another device can reach. */
export function linkWith({ session, info }: Table, token: string | null): string {
  const { server, game } = session.match.ticket;
  return linkOf({ server: info.address ?? server, game, token });
}

export const tellIfRefused = (request: Promise<Result<unknown>>): void =>
  void request.then((result) => result.ok || tellRefusal(result.error));
