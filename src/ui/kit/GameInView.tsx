import { createContext, use, useLayoutEffect, type ReactNode } from 'react';
import type { Game } from '../../core/game.ts';
import type { AnyScenario } from '../../core/rules.ts';
import { helpWith, useHelp } from '../../store/help.ts';

const GameInViewContext = createContext<Game | null>(null);

/** Goes round the whole page, because notices and the rulebook lie outside any route. */
export function GameInView({ fallback, children }: { fallback: Game; children: ReactNode }): ReactNode {
  const game = useHelp(({ subject }) => subject?.game);
  return <GameInViewContext value={game ?? fallback}>{children}</GameInViewContext>;
}

/** The game whose glossary, origins and rulebook apply. */
export function useGameInView(): Game {
  const game = use(GameInViewContext);
  if (!game) throw new Error('This part of the page needs a game in view.');
  return game;
}

/** Makes this the game in view while a screen is showing, from its first paint. */
export function useHelpWith(game: Game, scenario?: AnyScenario): void {
  useLayoutEffect(() => helpWith(game, scenario), [game, scenario]);
}
