import type { Hex } from '../../../../hex/coords.ts';
import { Session, type SelectionRules } from '../../../../store/session.ts';
import type { Heard } from '../../ai/standing/turn.ts';
import { setSelection as set, toggled } from '../../../../ui/play/picking.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import type { Order } from '../../rules/orders.ts';
import type { View } from '../../rules/view.ts';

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
  /** Those to send against the enemy that is picked, once the player has changed the choice. */
  readonly sending: readonly string[] | null;
  /** On a shared screen: the player has asked for this plan to count secret programs. */
  readonly counting: boolean;
  /** Why End turn or Play on has stopped. */
  readonly stopped: string | null;
  /** The further reasons, which the top bar has no room for. */
  readonly alsoStopped: readonly string[];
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
  /** How far standing orders are being carried: through this phase, through this turn, or on and on. */
  readonly running: 'phase' | 'turn' | 'on' | null;
  /** The player has had them carried out in this phase. */
  readonly carriedOut: boolean;
  readonly heard: Heard;
  /** The enemies that the player has sent units against in this turn. */
  readonly sentAgainst: readonly string[];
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
  sending: null,
  counting: false,
  stopped: null,
  alsoStopped: [],
  hint: null,
};
const NEW_TURN = { peeking: false, plansShown: false, adding: false, sentAgainst: [] };
const NEW_GAME: Selection = {
  ...NO_FOCUS,
  ...NEW_TURN,
  tab: 'now',
  overlay: null,
  keepingLoad: [],
  hitching: [],
  running: null,
  carriedOut: false,
  heard: {},
  warned: false,
};

export type SalvageSession = Session<SalvageTypes, Selection>;

const tabFor = ({ phase }: View): PanelTab => (phase === 'factory' ? 'factory' : 'now');

export const SELECTION_RULES: SelectionRules<SalvageTypes, Selection> = {
  initial: ({ view }) => ({ ...NEW_GAME, tab: tabFor(view) }),
  afterPlay(last, { view: before }, { view: now, seats, handOver, latest }) {
    // Orders that ran on would give again what has just been undone.
    const selection = latest?.events.length ? last : { ...last, running: null, carriedOut: false };
    const passed = now.side !== before.side;
    if (!passed && now.phase === before.phase)
      return { ...selection, offer: null, hint: null, stopped: null, alsoStopped: [], warned: false };
    // The factory has its own panel. Otherwise the player's choice of panel stands, unless the screen changes hands.
    const follows =
      handOver || (seats.includes(now.side) && (now.phase === 'factory' || before.phase === 'factory'));
    const tab = follows ? tabFor(now) : selection.tab;
    return {
      ...selection,
      ...NO_FOCUS,
      ...(passed && NEW_TURN),
      adding: false,
      carriedOut: false,
      warned: false,
      tab,
    };
  },
};

/** Points at something new, and forgets the last. */
export const select = (session: SalvageSession, focus: Partial<Focus> = {}): void =>
  set(session, { ...NO_FOCUS, ...focus });

export const showTab = (session: SalvageSession, tab: PanelTab): void => set(session, { tab });

/** The way out of a refusal that a program caused. */
export const seePrograms = (session: SalvageSession): { label: string; run: () => void } => ({
  label: 'See your programs',
  run: () => showTab(session, 'programs'),
});

export const peek = (session: SalvageSession, peeking: boolean): void => set(session, { peeking });

export const showPlans = (session: SalvageSession, plansShown = true): void => set(session, { plansShown });

export const noteRun = (
  session: SalvageSession,
  run: Partial<Pick<Selection, 'running' | 'carriedOut' | 'heard' | 'sentAgainst'>>,
): void => set(session, run);

export const changePlan = (
  session: SalvageSession,
  plan: Partial<Pick<Focus, 'sending' | 'counting'>>,
): void => set(session, plan);

export const noteWarning = (session: SalvageSession): void => set(session, { warned: true });

export const toggleAdding = (session: SalvageSession): void =>
  set(session, { adding: !session.selection.adding });

export const toggleOverlay = (session: SalvageSession, overlay: Selection['overlay']): void =>
  set(session, { overlay: session.selection.overlay === overlay ? null : overlay });

export const toggleAiming = (session: SalvageSession, kind: Focus['aiming']): void =>
  set(session, { aiming: session.selection.aiming === kind ? null : kind });

/** Puts a unit into one of the selection's lists, or takes it out. */
export const toggleUnit = (
  session: SalvageSession,
  list: 'attackers' | 'keepingLoad' | 'hitching',
  id: string,
): void => set(session, { [list]: toggled(session.selection[list], id) });

/** Gives orders, and clears the selection once they are carried out. */
export function giveAndDeselect(session: SalvageSession, orders: readonly Order[]): void {
  void session.give(orders).then((done) => done && select(session));
}
