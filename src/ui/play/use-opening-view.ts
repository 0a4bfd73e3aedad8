import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { apart } from '../../board/geometry.ts';
import { sum } from '../../core/sum.ts';
import type { Hex } from '../../hex/coords.ts';
import { centreOf } from '../../hex/layout.ts';
import type { Session } from '../../store/session.ts';
import { PHONE } from '../appearance.ts';
import { board } from '../map/the-board.ts';
import type { GameScreen } from '../screen.ts';

/** A hex this wide shows what a counter is, and leaves much of the table in view. */
const LEGIBLE_PX = 36;

/** The one that is nearest to all the others. */
function middleOf(hexes: readonly Hex[]): Hex | undefined {
  const spread = (hex: Hex): number => sum(hexes, (other) => apart(centreOf(hex), centreOf(other)));
  return hexes.map((hex) => ({ hex, spread: spread(hex) })).toSorted((a, b) => a.spread - b.spread)[0]?.hex;
}

/** A phone shows little of the map. So a person's turn opens on that side's units, and a step of set-up on the whole map.
 * A large table always opens on them. */
export function useOpeningView(screen: GameScreen, session: Session): void {
  const stage = useStore(session.store, ({ snapshot: { own, status } }) => {
    if (!own || status.toAct !== status.side) return null;
    return `${status.side} ${status.turn || status.phase}`;
  });
  const opened = useRef(false);
  useEffect(() => {
    if (stage === null || !(screen.largeTable || matchMedia(PHONE).matches)) return undefined;
    let current = true;
    void session.animationDone().then(() => {
      const { view, status } = session.snapshot;
      if (!current) return;
      if (screen.largeTable) board.settle();
      const middle = middleOf(screen.forces(view, status.side));
      if (!middle || (status.turn === 0 && !screen.largeTable)) return board.fit();
      if (!screen.largeTable) return board.reveal(middle);
      // A player who has gone back to the whole map keeps it.
      if (opened.current && board.fitted) return;
      opened.current = true;
      board.closeIn(middle, LEGIBLE_PX);
      if (!board.fitted) board.lookAt(middle);
    });
    return () => void (current = false);
  }, [screen, session, stage]);
}
