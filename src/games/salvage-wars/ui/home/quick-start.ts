import { bySide, SIDE_NAMES } from '../../../../core/sides.ts';
import { freshSeed } from '../../../../match/play-seed.ts';
import type { Player } from '../../../../match/record.ts';
import { startGame } from '../../../../ui/play/start-game.ts';
import { withSetupDone } from '../../ai/setup/finish-setup.ts';
import { STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import { newRecord } from '../../files/record.ts';
import { SALVAGE_WARS } from '../../game.ts';

/** The Learning scenario on turn 1, with Cobalt played by a person or by the computer. */
export function quickStart(cobalt: Player['control']): Promise<void> {
  const scenario = STANDARD_SCENARIOS.learning;
  const players = bySide(
    (side) => ({ name: SIDE_NAMES[side], control: side === 'cobalt' ? cobalt : 'human' }) as const,
  );
  const name = cobalt === 'human' ? 'Quick start' : 'Against the computer';
  return startGame(
    SALVAGE_WARS,
    withSetupDone(newRecord(scenario, freshSeed(), { name, players, screen: 'shared' })),
  );
}
