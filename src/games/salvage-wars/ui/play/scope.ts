import { createContext, use } from 'react';
import type { Side } from '../../../../core/sides.ts';
import type { Snapshot } from '../../../../match/match.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import type { View } from '../../rules/view.ts';
import type { SalvageSession, Selection } from './selection.ts';
import type { Planning } from './standing/planning.ts';

/** All that the play screen's parts work from. */
export interface Scope {
  readonly session: SalvageSession;
  readonly snapshot: Snapshot<SalvageTypes>;
  /** What the screen may show: the snapshot's View, or while a player peeks, that player's own. */
  readonly view: View;
  /** The active side's own View while a person here has the decision. It judges that person's orders, and is not for display. */
  readonly actingView: View | null;
  readonly selection: Selection;
  /** Null until it has loaded. */
  readonly planning: Planning | null;
}

/** A scope in which a person here has the decision. */
export interface ActingScope extends Scope {
  readonly actingView: View;
}

export const isActing = (scope: Scope): scope is ActingScope => scope.actingView !== null;

/** The side whose point of view the screen takes. */
export const nearSide = ({ view }: Scope): Side =>
  view.viewer === 'rust' || view.viewer === 'cobalt' ? view.viewer : view.side;

export const ScopeContext = createContext<Scope | null>(null);

export function useScope(): Scope {
  const scope = use(ScopeContext);
  if (!scope) throw new Error('This panel needs an open game.');
  return scope;
}
