import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { checkOrder } from '../../rules/act.ts';
import { opFireShots } from '../../rules/combat/op-fire.ts';
import { unexecuted } from '../../rules/execution.ts';
import { isOnMap } from '../../rules/lookup.ts';
import type { Order } from '../../rules/orders.ts';
import { isSpent } from '../../rules/preview/outlook.ts';
import type { View } from '../../rules/view.ts';
import type { InHand, Scope } from './scope.ts';

export const executionKey = ({ turn, executing }: View): string => `${turn} ${executing}`;

/** A pause with no shot in it is a bluff, which is lost on the computer. */
function declines({ view, selection, snapshot }: Scope): boolean {
  const againstComputer = snapshot.details.players[view.side].control !== 'human';
  return selection.passing === executionKey(view) || (againstComputer && opFireShots(view).length === 0);
}

function sequel({ view, selection: { onArrival } }: Scope, { piece, outlook }: InHand): Order | null {
  if (!isOnMap(piece)) return null;
  const arrived = onArrival?.unit === piece.id && onArrival.hex === piece.hex;
  const exit: Order | null =
    arrived && onArrival.edge ? { type: 'exit', unit: piece.id, edge: onArrival.edge } : null;
  if (exit) return checkOrder(view, exit) ? null : exit;
  return arrived || isSpent(view, piece, outlook) ? { type: 'done', unit: piece.id } : null;
}

/** The order that the screen gives by itself, because the player has asked for it or has no choice. */
export function automaticOrder(scope: Scope): Order | null {
  const { view, acting, inHand, selection, snapshot } = scope;
  if (!acting) return null;
  if (view.phase === 'opFire') return declines(scope) ? { type: 'opFire', shots: [] } : null;
  if (view.phase !== 'execute') return null;
  // After an undo, the player wants the decision back.
  if (view.executing !== null) return inHand && snapshot.noRedo !== null ? sequel(scope, inHand) : null;
  const idler = selection.resting[acting] === view.turn && unexecuted(view, acting).find(isOnMap);
  return idler ? { type: 'done', unit: idler.id } : null;
}

/** Gives it once the board has shown what came before, and only once for each state of the game. */
export function useAutomaticOrder({ session, snapshot }: Scope, order: Order | null): void {
  const busy = useStore(session.store, ({ animating, rerun }) => animating || rerun !== null);
  const answered = useRef<number | null>(null);
  useEffect(() => {
    if (!order || busy || answered.current === snapshot.revision || session.snapshot !== snapshot) return;
    answered.current = snapshot.revision;
    void session.give([order], {
      joined: snapshot.view.phase === 'execute' && snapshot.view.executing !== null,
    });
  }, [session, snapshot, order, busy]);
}
