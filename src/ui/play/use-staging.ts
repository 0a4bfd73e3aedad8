import { useEffect, useLayoutEffect } from 'react';
import { animationFor } from '../../games/salvage-wars/art/animation/animation-for.ts';
import { viewFor } from '../../games/salvage-wars/rules/view.ts';
import { eventsFor } from '../../games/salvage-wars/rules/visibility.ts';
import { useComputer } from '../../store/computer/turns.ts';
import type { Game } from '../../store/game/game.ts';
import { useSettings } from '../../store/settings.ts';
import { playSounds, prepareSounds } from '../map/sounds.ts';
import { board } from '../map/the-board.ts';

/** By then the map has been drawn. */
const SETTLED_MS = 1000;

let playing: Promise<void> = Promise.resolve();

/** Resolves when the board has shown what last happened. */
export const staged = (): Promise<void> => playing;

/** Animates and sounds whatever has just happened. */
export function useStaging(latest: Game['latest']): void {
  useEffect(() => {
    const timer = setTimeout(() => useSettings.getState().muted || prepareSounds(), SETTLED_MS);
    return () => clearTimeout(timer);
  }, []);
  useLayoutEffect(() => {
    if (!latest || latest.events.length === 0 || useComputer.getState().hurried) return board.skip();
    const events = eventsFor(latest.events, 'public');
    const battle = events.find((event) => event.type === 'Attacked');
    if (battle) board.reveal(battle.target.hex);
    playing = board.play(animationFor(events, viewFor(latest.before, 'public')));
    if (!useSettings.getState().muted) playSounds(events);
  }, [latest]);
}
