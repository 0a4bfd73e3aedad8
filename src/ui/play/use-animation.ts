import { useEffect, useLayoutEffect } from 'react';
import type { Latest } from '../../match/match.ts';
import { Session } from '../../store/session.ts';
import { useSettings } from '../../store/settings.ts';
import { playSounds, prepareSounds } from '../map/sounds.ts';
import { board } from '../map/the-board.ts';
import type { GameScreen } from '../screen.ts';

/** By then the map has been drawn. */
const SETTLED_MS = 1000;

/** Ends the animation under way, and those of the rest of a computer's turn. */
export function skipAnimations({ computer }: Session): void {
  computer?.hurry();
  board.skip();
}

/** Animates and sounds whatever has just happened. */
export function useAnimation(screen: GameScreen, session: Session, latest: Latest | null): void {
  useEffect(() => {
    const timer = setTimeout(() => useSettings.getState().muted || prepareSounds(), SETTLED_MS);
    return () => clearTimeout(timer);
  }, []);

  useLayoutEffect(() => session.watch(), [session]);

  useLayoutEffect(() => {
    const ended = (): void => session.animationEnded(latest);
    if (!latest || latest.events.length === 0 || session.computer?.store.getState().hurried) {
      board.skip();
      return ended();
    }
    const focus = screen.focus(latest.events);
    if (focus) board.reveal(focus);
    void board.play(screen.animation(latest.events, latest.before)).then(ended);
    if (!useSettings.getState().muted) playSounds(screen.sounds(latest.events));
  }, [screen, session, latest]);
}
