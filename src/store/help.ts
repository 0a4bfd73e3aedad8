import { create } from 'zustand';
import type { Game } from '../core/game.ts';
import type { AnyScenario } from '../core/rules.ts';

interface Help {
  /** The game in view, and the scenario whose numbers its rulebook shows. Null on a screen of no one game. */
  subject: { readonly game: Game; readonly scenario: AnyScenario | undefined } | null;
  open: boolean;
  rule: string | null;
}

export const useHelp = create<Help>()(() => ({ subject: null, open: false, rule: null }));

export const openRule = (rule: string | null = null): void => useHelp.setState({ open: true, rule });

export const closeRules = (): void => useHelp.setState({ open: false });

/** Makes the rulebook, the glossary and the origins follow a game. The function returned ends that. */
export function helpWith(game: Game, scenario?: AnyScenario): () => void {
  const subject = { game, scenario };
  useHelp.setState({ subject });
  return () => {
    if (useHelp.getState().subject === subject) useHelp.setState({ subject: null });
  };
}
