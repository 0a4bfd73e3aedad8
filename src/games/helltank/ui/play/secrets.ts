import type { Snapshot } from '../../../../match/match.ts';
import { dismissRefusals } from '../../../../store/notices.ts';
import { setSelection } from '../../../../ui/play/picking.ts';
import type { HelltankTypes } from '../../rules/contract.ts';
import { findReserve, findUnit } from '../../rules/lookup.ts';
import type { Piece } from '../../rules/pieces.ts';
import { maskedUnit, type View } from '../../rules/view.ts';
import { select, type HelltankSession, type Selection } from './selection.ts';

/**
 * The snapshot's View, with the secrets that the person who must decide has asked for on a shared screen:
 * all of them during a look, and otherwise the units shown to both and the reinforcement that is being brought on.
 */
export function shownView({ view, own }: Snapshot<HelltankTypes>, { look, shown, unit }: Selection): View {
  if (!own || view.viewer !== 'public') return view;
  if (look?.ready && look.side === own.viewer) return own;
  const coming = findReserve(own, own.executing ?? unit ?? '');
  const brought = coming && !findReserve(view, coming.id) ? [maskedUnit(coming, 'public')] : [];
  return {
    ...view,
    units: view.units.map((each) => (shown.includes(each.id) && findUnit(own, each.id)) || each),
    reserves: [...view.reserves, ...brought].map(
      (each) => (shown.includes(each.id) && findReserve(own, each.id)) || each,
    ),
  };
}

/** Whether the View lacks a unit's type, or the kind of a working weapon. */
export const isVeiled = ({ type, weapons }: Readonly<Piece>): boolean =>
  type === null || weapons.some(({ kind, disabled }) => kind === null && !disabled);

/** Covers a shared screen, so that the person who must decide can have it alone. */
export function askToLook(session: HelltankSession): void {
  const { own, view, status } = session.snapshot;
  if (own && status.toAct && view.viewer === 'public' && !session.selection.look)
    setSelection(session, { look: { side: status.toAct, ready: false } });
}

export function endLook(session: HelltankSession): void {
  select(session);
  dismissRefusals();
  setSelection(session, { look: null });
}

export const showToBoth = (session: HelltankSession, id: string): void =>
  setSelection(session, { shown: [...session.selection.shown, id] });
