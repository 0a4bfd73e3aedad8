import type { Hint } from '../../../../core/game.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { Session, type SelectionRules } from '../../../../store/session.ts';
import { setSelection } from '../../../../ui/play/picking.ts';
import type { BrikWarsTypes } from '../../rules/contract.ts';
import { findModel } from '../../rules/lookup.ts';
import type { Order } from '../../rules/orders.ts';

export const PANEL_TABS = { battle: 'Battle', models: 'Models', brains: 'Brains', log: 'Log' } as const;
export type Tab = keyof typeof PANEL_TABS;

/** What the next pick on the map does, where that is not the usual move or best attack. */
export type Tactic =
  { readonly kind: 'ram' | 'jump' | 'fight' } | { readonly kind: 'weapon' | 'bomb'; readonly weapon: number };

/** What the player is pointing at. None of it is part of the game. */
interface Focus {
  readonly model: string | null;
  /** A trooper takes the next order by itself, and not with its squad. */
  readonly alone: boolean;
  readonly hex: Hex | null;
  readonly tactic: Tactic | null;
  readonly hint: Hint<BrikWarsTypes> | null;
  /** An order that would endanger its own side, and is given at the next pick. */
  readonly warned: Order | null;
  /** The player is asked whether the turn should end with attacks unmade. */
  readonly ending: boolean;
}

export interface Selection extends Focus {
  readonly tab: Tab | 'now';
  readonly threat: boolean;
}

export type BrikWarsSession = Session<BrikWarsTypes, Selection>;

const NO_FOCUS: Focus = {
  model: null,
  alone: false,
  hex: null,
  tactic: null,
  hint: null,
  warned: null,
  ending: false,
};

export const SELECTION_RULES: SelectionRules<BrikWarsTypes, Selection> = {
  initial: () => ({ ...NO_FOCUS, tab: 'now', threat: false }),
  // What has just moved is most likely the next to fire, so it stays selected until play passes.
  afterPlay(selection, { view: before }, { view }) {
    const { model, alone } = selection;
    const stays = model !== null && findModel(view, model) && view.side === before.side && before.turn > 0;
    const isTurning =
      before.phase === 'deploy' &&
      model !== null &&
      findModel(before, model)?.hex === findModel(view, model)?.hex &&
      view.side === before.side;
    return { ...selection, ...NO_FOCUS, ...((stays || isTurning) && { model, alone }) };
  },
};

/** Points at something new, and forgets the last. */
export const select = (session: BrikWarsSession, focus: Partial<Focus> = {}): void =>
  setSelection(session, { ...NO_FOCUS, ...focus });
