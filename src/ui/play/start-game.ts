import { bySide, SIDE_NAMES } from '../../core/sides.ts';
import { finishSetup } from '../../games/salvage-wars/ai/setup/finish-setup.ts';
import { STANDARD_SCENARIOS } from '../../games/salvage-wars/content/scenarios.ts';
import { newGame } from '../../games/salvage-wars/rules/new-game.ts';
import { newRecord, type GameRecord, type Player } from '../../match/record.ts';
import { createGame } from '../../storage/games.ts';
import { navigate } from '../routes.ts';

export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** Stores a game and opens it. With `back`, the game screen offers a way to that address. */
export async function startGame(record: GameRecord, { back }: { back?: string } = {}): Promise<void> {
  const { id } = await createGame(record);
  navigate(`/game/${encodeURIComponent(id)}${back ? `?${new URLSearchParams({ back })}` : ''}`);
}

function withSetupDone(record: GameRecord): GameRecord {
  const entries = finishSetup(newGame(record.scenario, record.seed));
  if (!entries.ok) throw new Error(entries.error.message);
  return { ...record, entries: entries.value };
}

/** The Learning scenario on turn 1, with Cobalt played by a person or by the computer. */
export function quickStart(cobalt: Player['control']): Promise<void> {
  const scenario = STANDARD_SCENARIOS.learning;
  const players = bySide(
    (side) => ({ name: SIDE_NAMES[side], control: side === 'cobalt' ? cobalt : 'human' }) as const,
  );
  const name = cobalt === 'human' ? 'Quick start' : 'Against the computer';
  return startGame(withSetupDone(newRecord(scenario, freshSeed(), { name, players, screen: 'shared' })));
}
