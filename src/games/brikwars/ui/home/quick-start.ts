import { bySide, SIDE_NAMES } from '../../../../core/sides.ts';
import { freshSeed } from '../../../../match/play-seed.ts';
import { startRecord, type Player } from '../../../../match/record.ts';
import { startGame } from '../../../../ui/play/start-game.ts';
import { QUICK_START } from '../../content/scenarios.ts';
import { BRIKWARS } from '../../game.ts';

/** A battle on turn 1, with Cobalt played by a person or by the computer. */
export function quickStart(cobalt: Player['control']): Promise<void> {
  const players = bySide((side) => ({
    name: SIDE_NAMES[side],
    control: side === 'cobalt' ? cobalt : 'human',
  }));
  const details = { name: QUICK_START.name, players, screen: 'shared' } as const;
  return startGame(BRIKWARS, startRecord(BRIKWARS.rules, QUICK_START, freshSeed(), details));
}
