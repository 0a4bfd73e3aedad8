import { createContext, use } from 'react';
import { known } from '../../../../core/known.ts';
import type { Side } from '../../../../core/sides.ts';
import type { Snapshot } from '../../../../match/match.ts';
import type { BrikWarsTypes } from '../../rules/contract.ts';
import { findModel } from '../../rules/lookup.ts';
import { pieceOf, type Piece } from '../../rules/roster.ts';
import { reservesOf } from '../../rules/setup/deployment.ts';
import type { Model, View } from '../../rules/state.ts';
import type { BrikWarsSession, Selection } from './selection.ts';
import { unitOf, type Unit } from './units.ts';

/** All that the play screen's parts work from. */
export interface Scope {
  readonly session: BrikWarsSession;
  readonly snapshot: Snapshot<BrikWarsTypes>;
  readonly selection: Selection;
  readonly view: View;
  /** The side of the person here who must decide. */
  readonly acting: Side | null;
  /** The selected model, of either side. */
  readonly model: Model | undefined;
  /** What the next order of a Move or Combat phase is for. */
  readonly inHand: Unit | null;
}

export function scopeOf(
  session: BrikWarsSession,
  snapshot: Snapshot<BrikWarsTypes>,
  selection: Selection,
): Scope {
  const { view, own, status } = snapshot;
  const acting = own && status.toAct;
  const model = findModel(view, selection.model ?? '');
  const inHand = model?.side === acting && view.turn > 0 ? unitOf(view, model, selection.alone) : null;
  return { session, snapshot, selection, view, acting, model, inHand };
}

/** The model that the next pick places: the selected one, or else the next that waits. */
export function recruitOf({ view, selection, model }: Scope): Piece | undefined {
  const waiting = reservesOf(view);
  if (model) return model.side === view.side ? pieceOf(view, model.id) : undefined;
  return waiting.find(({ id }) => id === selection.model) ?? waiting[0];
}

/** The side whose point of view the screen takes. */
export const nearSide = ({ snapshot, view }: Scope): Side =>
  (snapshot.seats.length === 1 && snapshot.seats[0]) || view.side;

export const ScopeContext = createContext<Scope | null>(null);

export const useScope = (): Scope => known(use(ScopeContext) ?? undefined, 'open game');
