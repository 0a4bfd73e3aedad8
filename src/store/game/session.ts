import { produce } from 'immer';
import { ok, type Result } from '../../core/result.ts';
import { gameSize, roomFor, sizeWithout, type GameSize } from '../../match/game-size.ts';
import { advance, historyOf, type History } from '../../match/history.ts';
import type { Entry, GameDetails } from '../../match/record.ts';
import { isUnsaved, onGameChanged, openSavedGame, type SavedGame } from '../../storage/games.ts';
import { notify } from '../notices.ts';
import { currentGame, updateGame, useGame, type Game } from './game.ts';

/** What the open game needs besides the store's state: its place in storage, and its past. */
let session: {
  readonly saved: SavedGame;
  readonly history: History;
  size: GameSize;

  readonly stopFollowing: () => void;
} | null = null;

let queue: Promise<unknown> = Promise.resolve();

/** Saving takes a moment, so changes wait their turn and each sees the result of the last. */
export function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const done = queue.then(task);
  queue = done.catch(() => null);
  return done;
}

function begin(saved: SavedGame, follow: boolean): void {
  const { id, record } = saved;
  const history = historyOf(record);
  session?.stopFollowing();
  session = {
    saved,
    history,
    size: gameSize(record),
    stopFollowing: follow ? onGameChanged(id, () => void inTurn(() => catchUp(id))) : () => null,
  };
  const moment = history.at(history.length);
  useGame.setState({
    game: { id, record, moment, undone: [], latest: null, seat: null, unsaved: isUnsaved(id) },
  });
}

async function load(id: string): Promise<Result<null>> {
  const opened = await openSavedGame(id);
  if (!opened.ok) return opened;
  begin(opened.value, true);
  return ok(null);
}

/** Follows another tab's changes, unless this tab holds orders that are stored nowhere else. */
async function catchUp(id: string): Promise<void> {
  const game = currentGame();
  if (game?.id === id && !game.unsaved) await load(id);
}

export const openGame = (id: string): Promise<Result<null>> => inTurn(() => load(id));

/** Plays a game that is kept somewhere other than the list of saved games. */
export const openGameFrom = (saved: SavedGame): Promise<void> => inTurn(async () => begin(saved, false));

export function closeGame(): Promise<void> {
  return inTurn(async () => {
    session?.stopFollowing();
    session = null;
    useGame.setState({ game: null });
  });
}

export interface Change {
  /** How many entries stay; by default all. */
  readonly keep?: number;
  readonly add?: readonly Entry[];
  readonly details?: Partial<GameDetails>;
  readonly undone?: Game['undone'];
}

/** Stores a change, and only then shows it. Call it from within `inTurn`. */
export async function commit(game: Game, change: Change): Promise<boolean> {
  if (!session) return false;
  const { saved, history } = session;
  const { keep = history.length, add = [], details, undone = game.undone } = change;
  const room = roomFor(sizeWithout(session.size, game.record.entries.slice(keep)), add);
  if (!room.ok) {
    notify({ tone: 'problem', text: room.error.message });
    return false;
  }
  const start = keep < history.length ? history.at(keep) : game.moment;
  const moment = produce(start, (draft) => add.forEach((entry) => advance(draft, entry)));
  const entries = game.record.entries.slice(0, keep).concat(add);
  const record = { ...game.record, ...details, entries };
  const outcome = await saved.save(record, keep, moment.state);
  if (outcome === 'stale') {
    const reopened = await load(game.id);
    const text = reopened.ok
      ? 'This game was changed in another tab, so that was not done. You now see the game as it stands.'
      : 'This game was deleted in another tab, so that was not done. You can still export it from the menu.';
    notify({ tone: 'problem', text });
    return false;
  }
  session.size = room.value;
  if (keep < history.length) history.cut(keep);
  for (const entry of add) history.push(entry);
  const events = add.flatMap((entry) => entry.events);
  const latest = moment.state === game.moment.state ? game.latest : { before: start.state, events };
  updateGame({ record, moment, undone, latest, unsaved: outcome === 'unsaved' });
  return true;
}
