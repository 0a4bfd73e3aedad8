import { createContext, use } from 'react';
import type { Side } from '../../../../core/sides.ts';
import type { Snapshot } from '../../../../match/match.ts';
import type { HelltankTypes } from '../../rules/contract.ts';
import { unexecuted } from '../../rules/execution.ts';
import { findPiece, isOnMap } from '../../rules/lookup.ts';
import type { Reserve, Unit } from '../../rules/pieces.ts';
import { outlookOf, type Outlook } from '../../rules/preview/outlook.ts';
import type { View } from '../../rules/view.ts';
import { shownView } from './secrets.ts';
import type { HelltankSession, Selection } from './selection.ts';

/** The unit that the next order is for, and what it could do. */
export interface InHand {
  readonly piece: Unit | Reserve;
  readonly outlook: Outlook;
}

/** All that the play screen's parts work from. */
export interface Scope {
  readonly session: HelltankSession;
  readonly snapshot: Snapshot<HelltankTypes>;
  readonly selection: Selection;
  /** What the screen may show. Every mark, offer and refusal comes from this, so none can betray a secret. */
  readonly view: View;
  /** The side of the person here who must decide. */
  readonly acting: Side | null;
  readonly inHand: InHand | null;
}

function pieceInHand(view: View, { unit, hex }: Selection): Unit | Reserve | undefined {
  const waiting = unexecuted(view, view.side);
  if (view.executing !== null || unit !== null)
    return waiting.find(({ id }) => id === (view.executing ?? unit));
  // With no real choice, picking the unit would be a wasted click.
  return hex === null && (waiting.length === 1 || !waiting.some(isOnMap)) ? waiting[0] : undefined;
}

export function scopeOf(
  session: HelltankSession,
  snapshot: Snapshot<HelltankTypes>,
  selection: Selection,
): Scope {
  const view = shownView(snapshot, selection);
  const acting = snapshot.own && snapshot.status.toAct;
  const piece = acting && view.phase === 'execute' ? pieceInHand(view, selection) : undefined;
  return {
    session,
    snapshot,
    selection,
    view,
    acting,
    inHand: piece ? { piece, outlook: outlookOf(view, piece) } : null,
  };
}

export const selectedPiece = ({ view, selection }: Scope): Unit | Reserve | undefined =>
  findPiece(view, selection.unit ?? '');

/** The side whose point of view the screen takes. */
export const nearSide = ({ view, acting }: Scope): Side =>
  view.viewer === 'rust' || view.viewer === 'cobalt' ? view.viewer : (acting ?? view.side);

/** On public facts alone: a group of the active side enters in this turn. */
export function groupIsDue({
  view: { scenario, side, turn, reinforced, prepared },
  snapshot,
}: Scope): boolean {
  if (prepared) return false;
  const opening = snapshot.log.findLast((events) => events.some(({ type }) => type === 'TurnBegan')) ?? [];
  const called = opening.some(
    (event) => event.type === 'ReinforcementsRolled' && event.side === side && event.called,
  );
  return (
    called ||
    scenario.sides[side].groups.some(
      (group) => group.turn === turn && (group.earlyOn === null || !reinforced[side]),
    )
  );
}

export const ScopeContext = createContext<Scope | null>(null);

export function useScope(): Scope {
  const scope = use(ScopeContext);
  if (!scope) throw new Error('This panel needs an open game.');
  return scope;
}
