import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Snapshot } from '../../match/match.ts';
import type { Session } from '../../store/session.ts';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('This panel needs an open game.');
  return session;
}

export const useSnapshot = (): Snapshot => useStore(useSession().store, (state) => state.snapshot);
