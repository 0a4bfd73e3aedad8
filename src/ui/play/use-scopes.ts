import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { GameTypes } from '../../core/rules.ts';
import type { Snapshot } from '../../match/match.ts';
import { Session } from '../../store/session.ts';
import { useSession } from './session-context.ts';
import { useBeforeDie } from './told.ts';

/** A game's scope as things stand, and the one that its prompt and panels are told: that from before a rolling die. */
export function useScopes<T extends GameTypes, Selection, Scope>(
  scopeOf: (session: Session<T, Selection>, snapshot: Snapshot<T>, selection: Selection) => Scope,
): { readonly scope: Scope; readonly told: Scope } {
  // A session is only ever shown on the screen that gave it its game and its selection.
  const session = useSession() as unknown as Session<T, Selection>;
  const snapshot = useStore(session.store, (state) => state.snapshot);
  const selection = useStore(session.store, (state) => state.selection);
  const scope = useMemo(() => scopeOf(session, snapshot, selection), [scopeOf, session, snapshot, selection]);
  const held = useBeforeDie(session);
  const before = useMemo(
    () => held && scopeOf(session, held.snapshot, held.selection),
    [scopeOf, session, held],
  );
  return { scope, told: before ?? scope };
}
