import type { SalvageRecord } from '../../games/salvage-wars/files/record.ts';
import { SALVAGE_WARS } from '../../games/salvage-wars/game.ts';
import { createGame } from '../../storage/games.ts';
import { notify } from '../../store/notices.ts';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';

/** Adds a game to the saved games, as a new one whatever is there already, and shows the list. */
export async function importGame(record: SalvageRecord): Promise<void> {
  const { id } = await createGame(SALVAGE_WARS, record);
  navigate(PATHS.home);
  notify({
    tone: 'info',
    text: `“${record.name}” is now among your games.`,
    action: { label: 'Open', run: () => navigate(PATHS.game(id)) },
  });
}
