import { create } from 'zustand';
import type { Hex } from '../../../../hex/coords.ts';
import { useGame } from '../../../../store/game/game.ts';
import type { Order } from '../../rules/orders.ts';

export type PanelTab = 'now' | 'units' | 'factory' | 'salvage' | 'programs' | 'log';

/** What the player is pointing at. None of it is part of the game. */
interface Focus {
  /** More than one only if all are the active side's. */
  readonly units: readonly string[];
  readonly hex: Hex | null;
  readonly target: string | null;
  readonly attackers: readonly string[];
  /** What the last pick might have meant instead. */
  readonly offer: { readonly label: string; readonly orders: readonly Order[] } | null;
  /** A standing order that waits for its hex. */
  readonly aiming: 'goTo' | 'salvage' | 'guard' | null;
  readonly hint: {
    readonly orders: readonly Order[];
    readonly reason: string;
    readonly hexes: readonly Hex[];
  } | null;
}

export interface Selection extends Focus {
  readonly tab: PanelTab;
  readonly overlay: 'threat' | 'salvage' | null;
  /** On a shared screen: the active side is holding the peek button, or has asked to see its standing orders. */
  readonly peeking: boolean;
  readonly plansShown: boolean;
  /** Each unit picked joins the selection, for hands with no Shift key. */
  readonly adding: boolean;
  /** SBs told not to unload on arriving inside, and those told to hitch a wreck that they pass. */
  readonly keepingLoad: readonly string[];
  readonly hitching: readonly string[];
  /** Why standing orders stopped short in this phase, by unit or complex. */
  readonly stops: readonly { readonly id: string; readonly reason: string }[];
  /** End phase has given its warning, and goes ahead if pressed again. */
  readonly warned: boolean;
}

const NO_FOCUS: Focus = {
  units: [],
  hex: null,
  target: null,
  attackers: [],
  offer: null,
  aiming: null,
  hint: null,
};
const NEW_TURN = { peeking: false, plansShown: false, adding: false };
const NEW_GAME: Selection = {
  ...NO_FOCUS,
  ...NEW_TURN,
  tab: 'now',
  overlay: null,
  keepingLoad: [],
  hitching: [],
  stops: [],
  warned: false,
};

export const useSelection = create<Selection>()(() => NEW_GAME);

/** Points at something new, and forgets the last. */
export const select = (focus: Partial<Focus> = {}): void => useSelection.setState({ ...NO_FOCUS, ...focus });

export const toggled = (ids: readonly string[], id: string): string[] =>
  ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];

useGame.subscribe(({ game }, { game: last }) => {
  const now = game?.moment.state;
  const before = last?.moment.state;
  if (now === before) return;
  const tab = now?.phase === 'factory' ? 'factory' : 'now';
  if (!now || !before || game.id !== last.id) return useSelection.setState({ ...NEW_GAME, tab });
  const selection = useSelection.getState();
  const passed = now.side !== before.side;
  if (!passed && now.phase === before.phase)
    return useSelection.setState({ offer: null, hint: null, warned: false });
  // The factory has its own panel. Otherwise the player's choice of panel stands.
  const follows =
    game.record.players[now.side].control === 'human' && (tab === 'factory' || before.phase === 'factory');
  useSelection.setState({
    ...NO_FOCUS,
    ...(passed && NEW_TURN),
    adding: false,
    stops: [],
    warned: false,
    tab: follows ? tab : selection.tab,
  });
});
