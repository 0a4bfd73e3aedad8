import type { Refusal } from '../../core/result.ts';
import type { Side } from '../../core/sides.ts';
import { actInPlace } from '../../games/salvage-wars/rules/act.ts';
import type { Notes } from '../../games/salvage-wars/rules/notes.ts';
import type { Order } from '../../games/salvage-wars/rules/orders.ts';
import { copyState, type GameState } from '../../games/salvage-wars/rules/state.ts';
import { undoPoint } from '../../match/history.ts';
import type { Entry, GameDetails, Player } from '../../match/record.ts';
import { dismiss, notify } from '../notices.ts';
import { currentGame, type Game } from './game.ts';
import { commit, inTurn } from './session.ts';

export function tellRefusal({ reason, rule }: Refusal, action?: { label: string; run: () => void }): void {
  notify({ tone: 'refusal', text: reason, rule, action });
}

const stageOf = ({ turn, side, phase }: GameState): string => `${turn} ${side} ${phase}`;

/** Runs a change once earlier ones are stored. It is dropped if by then the moment that it was meant for has gone. */
function whileStillDue(change: (game: Game) => Promise<boolean> | false): Promise<boolean> {
  const meant = currentGame();
  return inTurn(async () => {
    const game = currentGame();
    const due =
      game && meant && game.id === meant.id && stageOf(game.moment.state) === stageOf(meant.moment.state);
    return due ? change(game) : false;
  });
}

/** The entries for as many of these orders as the rules accept, and the refusal of the next. */
function judge(before: GameState, orders: readonly Order[]): { entries: Entry[]; refusal: Refusal | null } {
  const state = copyState(before);
  const entries: Entry[] = [];
  for (const order of orders) {
    const result = actInPlace(state, order);
    if (!result.ok) return { entries, refusal: result.error };
    entries.push({ order, events: result.value });
  }
  return { entries, refusal: null };
}

interface Options {
  /** The active side's notes once the orders are done. */
  readonly notes?: Notes;
  /** Undone together with the step before. */
  readonly joined?: boolean;
}

/** Gives orders as one undo step. Resolves to whether all were carried out; the player is told if not. */
export function giveOrders(
  orders: readonly Order[],
  { notes, joined = false }: Options = {},
): Promise<boolean> {
  return whileStillDue(async (game) => {
    const { state } = game.moment;
    const { entries, refusal } = judge(state, orders);
    if (refusal) tellRefusal(refusal);
    else dismiss((notice) => notice.tone === 'refusal');
    if (notes && !refusal)
      entries.push({ ...(entries.pop() ?? { order: null, events: [] }), notes: { [state.side]: notes } });
    const add = entries.map((entry, n): Entry => (n > 0 || joined ? { ...entry, joined: true } : entry));
    return (add.length === 0 || (await commit(game, { add, undone: [] }))) && !refusal;
  });
}

export function undo(): Promise<boolean> {
  return whileStillDue((game) => {
    const { entries } = game.record;
    const point = undoPoint(entries);
    if (point.ok)
      return commit(game, { keep: point.value, undone: [...game.undone, entries.slice(point.value)] });
    notify({ tone: 'refusal', text: point.error.message });
    return false;
  });
}

export const NO_REDO = 'Nothing to redo: no order has been undone.';

export function redo(): Promise<boolean> {
  return whileStillDue((game) => {
    const add = game.undone.at(-1);
    if (add) return commit(game, { add, undone: game.undone.slice(0, -1) });
    notify({ tone: 'refusal', text: NO_REDO });
    return false;
  });
}

export function changeDetails(change: (details: GameDetails) => Partial<GameDetails>): Promise<boolean> {
  return inTurn(async () => {
    const game = currentGame();
    return game ? commit(game, { details: change(game.record) }) : false;
  });
}

export const setControl = (side: Side, control: Player['control']): Promise<boolean> =>
  changeDetails(({ players }) => ({ players: { ...players, [side]: { ...players[side], control } } }));
