import type { Hint } from '../../../../core/game.ts';
import type { Side } from '../../../../core/sides.ts';
import type { Hex } from '../../../../hex/coords.ts';
import type { SelectionRules, Session } from '../../../../store/session.ts';
import { setSelection } from '../../../../ui/play/picking.ts';
import type { OpShot } from '../../rules/combat/op-fire.ts';
import type { HelltankTypes } from '../../rules/contract.ts';
import type { Armament } from '../../rules/preview/chances.ts';
import type { UnitType } from '../../rules/ruleset.ts';
import type { Edge } from '../../rules/scenario.ts';

export const PANEL_TABS = { mission: 'Mission', units: 'Units', replies: 'Replies', log: 'Log' } as const;
export type Tab = keyof typeof PANEL_TABS;

/** What the player is pointing at. None of it is part of the game. */
interface Focus {
  readonly unit: string | null;
  readonly hex: Hex | null;
  /** The weapon that the next pick fires. With none, a pick on an enemy takes the best. */
  readonly armament: Armament | null;
  /** The types that will set off the next Sleeper. Null is all that it can hit. */
  readonly triggers: readonly UnitType[] | null;
  /** Who will answer a pause. Null is all that can. */
  readonly volley: readonly OpShot[] | null;
  readonly dodgers: readonly string[] | null;
  readonly hint: Hint<HelltankTypes> | null;
}

export interface Selection extends Focus {
  readonly tab: Tab | 'now';
  readonly threat: boolean;
  /** On a shared screen: the side that has asked to see its secrets, and whether the other person has looked away. */
  readonly look: { readonly side: Side; readonly ready: boolean } | null;
  /** On a shared screen: units whose secrets their owners have shown to both players. */
  readonly shown: readonly string[];
  /** The execution that is being let pass, as its turn and unit. */
  readonly passing: string | null;
  /** The turn in which each side has told the rest of its units to do nothing. */
  readonly resting: Readonly<Partial<Record<Side, number>>>;
  /** What the executing unit does on getting to a hex: it leaves by an edge, or with none it is done. */
  readonly onArrival: { readonly unit: string; readonly hex: Hex; readonly edge: Edge | null } | null;
}

export type HelltankSession = Session<HelltankTypes, Selection>;

const NO_FOCUS: Focus = {
  unit: null,
  hex: null,
  armament: null,
  triggers: null,
  volley: null,
  dodgers: null,
  hint: null,
};

export const SELECTION_RULES: SelectionRules<HelltankTypes, Selection> = {
  initial: () => ({
    ...NO_FOCUS,
    tab: 'now',
    threat: false,
    look: null,
    shown: [],
    passing: null,
    resting: {},
    onArrival: null,
  }),
  afterPlay(selection, before, { view, status, seats, latest }) {
    const { look, onArrival, unit, hex } = selection;
    const isHere = (side: Side | null): boolean => side !== null && seats.includes(side);
    // A player who looks at the map while the other side plays keeps what is selected.
    const waited = !isHere(before.status.toAct) && before.view.executing !== unit;
    const undone = latest?.events.length === 0;
    const stopped = undone || view.executing !== onArrival?.unit;
    return {
      ...selection,
      ...NO_FOCUS,
      ...(waited && { unit, hex }),
      ...(undone && { resting: {} }),
      look: look?.side === status.toAct ? look : null,
      onArrival: stopped ? null : onArrival,
    };
  },
};

/** Points at something new, and forgets the last. */
export const select = (session: HelltankSession, focus: Partial<Focus> = {}): void =>
  setSelection(session, { ...NO_FOCUS, ...focus });
