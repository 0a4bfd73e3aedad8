import { createContext, use } from 'react';
import type { Side } from '../../../../core/sides.ts';
import type { Game } from '../../../../store/game/game.ts';
import { isHumansTurn, viewerOf } from '../../../../store/game/privacy.ts';
import { viewFor, type View } from '../../rules/view.ts';
import type { Selection } from './selection.ts';
import type { Planning } from './standing/planning.ts';

export interface Views {
  /** What the screen may show. */
  readonly view: View;
  /** The active side's own View while a person has the decision. It judges their orders, and is not for display. */
  readonly own: View | null;
}

/** All that the game screen's parts work from. */
export interface Scope extends Views {
  readonly game: Game;
  readonly selection: Selection;
  /** Null until it has loaded. */
  readonly planning: Planning | null;
}

/** A scope in which a person has the decision. */
export interface ActingScope extends Scope {
  readonly own: View;
}

export function viewsOf(game: Game, peeking: boolean): Views {
  const { state } = game.moment;
  const own = isHumansTurn(game) ? viewFor(state, state.side) : null;
  const viewer = viewerOf(game);
  return { own, view: own && (peeking || viewer === state.side) ? own : viewFor(state, viewer) };
}

export const isActing = (scope: Scope): scope is ActingScope => scope.own !== null;

/** The side whose point of view the screen takes. */
export const nearSide = ({ view }: Scope): Side =>
  view.viewer === 'rust' || view.viewer === 'cobalt' ? view.viewer : view.side;

export const ScopeContext = createContext<Scope | null>(null);

export function useScope(): Scope {
  const scope = use(ScopeContext);
  if (!scope) throw new Error('This panel needs an open game.');
  return scope;
}
