import { useEffect, useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import type { Latest } from '../../match/match.ts';
import type { Session } from '../../store/session.ts';
import { useSettings } from '../../store/settings.ts';
import { playSounds, prepareSounds } from '../map/sounds.ts';
import { board } from '../map/the-board.ts';
import type { GameScreen } from '../screen.ts';
import { useOpeningView } from './use-opening-view.ts';

/** By then the map has been drawn. */
const SETTLED_MS = 1000;

/** Ends the animation under way, and those of the rest of a computer's turn or of a rerun. */
export function skipAnimations(session: Session): void {
  session.computer?.hurry();
  session.stopRerun();
  board.skip();
}

/** `eager`: a person here gave these orders and may want the map back for the next. */
function perform(screen: GameScreen, session: Session, shown: Latest, eager: boolean): void {
  const { muted, camera } = useSettings.getState();
  // With reduced motion the camera does not travel, but a battle must still be in sight.
  const focus = camera && board.reducedMotion && screen.focus(shown.events);
  if (focus) board.reveal(focus);
  void board
    .play(screen.animation(shown.events, shown.before), {
      follow: camera ? (eager ? 'briefly' : 'fully') : 'no',
      onTold: () => session.diceShown(shown),
    })
    .then(() => session.animationEnded(shown));
  if (!muted) playSounds(screen.sounds(shown.events));
}

/** Animates and sounds whatever has just happened, or is being played again. */
export function useAnimation(screen: GameScreen, session: Session, latest: Latest | null): void {
  const rerun = useStore(session.store, (state) => state.rerun);
  const rerunning = rerun !== null;
  useEffect(() => {
    const timer = setTimeout(() => useSettings.getState().muted || prepareSounds(), SETTLED_MS);
    return () => clearTimeout(timer);
  }, []);

  useLayoutEffect(() => session.watch(), [session]);
  useLayoutEffect(() => (rerunning ? () => board.stop() : undefined), [rerunning]);

  useLayoutEffect(() => {
    if (!latest || latest.events.length === 0 || session.computer?.store.getState().hurried) {
      board.skip();
      return session.animationEnded(latest);
    }
    const { seats, own } = session.snapshot;
    const { toAct } = screen.game.rules.status(latest.before);
    perform(screen, session, latest, own !== null && toAct !== null && seats.includes(toAct));
  }, [screen, session, latest]);

  useLayoutEffect(() => {
    if (rerun) perform(screen, session, rerun, false);
  }, [screen, session, rerun]);

  useOpeningView(screen, session);
}
