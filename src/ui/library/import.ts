import type { Catalog } from '../../core/catalog.ts';
import type { Game } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import type { Kinship } from '../../match/copies.ts';
import type { GameRecord } from '../../match/record.ts';
import { addApart, receiveGame } from '../../storage/receive-game.ts';
import { notify } from '../../store/notices.ts';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';

const NEWS: Readonly<Record<Kinship, (name: string) => string>> = {
  unrelated: (name) => `${quoted(name)} is now among your games.`,
  later: (name) => `${quoted(name)} now goes on from this file. Open it to watch what you missed.`,
  same: (name) => `You have this copy of ${quoted(name)} already, so nothing has changed.`,
  earlier: (name) => `This file is an earlier copy of ${quoted(name)}, so nothing has changed.`,
  diverged: (name) =>
    `This file has other orders than your copy of the game. Both are kept, and this one is ${quoted(name)}.`,
};

/** Takes a game from a file into the list, shows the list, and says what became of it. */
export async function importGame(games: Catalog, game: Game, record: GameRecord): Promise<Result<null>> {
  const received = await receiveGame(games, game, record);
  if (!received.ok) return received;
  const { kinship, id, name } = received.value;
  const open = { label: 'Open', run: () => navigate(PATHS.game(id)) };
  const keep = { label: 'Keep it too', run: () => void addApart(game, record, ' (earlier)') };
  navigate(PATHS.home);
  notify({
    tone: 'info',
    topic: `game ${id}`,
    text: NEWS[kinship](name),
    action: kinship === 'earlier' ? keep : open,
  });
  return ok(null);
}
