import { create } from 'zustand';
import { messageOf } from '../../core/text.ts';
import { viewFor } from '../../games/salvage-wars/rules/view.ts';
import { playSeedFor } from '../../match/play-seed.ts';
import type { Level } from '../../match/record.ts';
import { currentGame, type Game } from '../game/game.ts';
import { giveOrders } from '../game/orders.ts';
import { notify } from '../notices.ts';

interface Computer {
  /** The player has stopped it, or it has failed. */
  stopped: boolean;
  /** Its turn plays on without animation. */
  hurried: boolean;
  thinking: boolean;
}

const AT_REST: Computer = { stopped: false, hurried: false, thinking: false };

export const useComputer = create<Computer>()(() => AT_REST);

export const restComputer = (): void => useComputer.setState(AT_REST);

/** The level that has the decision; null if a person has it, or the game is over. */
export function levelToPlay({ record, moment: { state } }: Game): Level | null {
  const { control } = record.players[state.side];
  return state.outcome || control === 'human' ? null : control;
}

async function playOn(signal: AbortSignal, shown: () => Promise<void>): Promise<void> {
  const { askForOrders, stopPlanner } = await import('./planner.ts');
  signal.addEventListener('abort', () => useComputer.getState().thinking && stopPlanner());
  for (let game, level; !signal.aborted && (game = currentGame()) && (level = levelToPlay(game));) {
    const { state } = game.moment;
    useComputer.setState({ thinking: true });
    const orders = await askForOrders(viewFor(state, state.side), level, playSeedFor(game.record.seed));
    useComputer.setState({ thinking: false });
    if (!useComputer.getState().hurried) await shown();
    // Another tab may have played on meanwhile.
    if (!orders || signal.aborted || currentGame()?.moment.state !== state) continue;
    if (!(await giveOrders(orders))) return useComputer.setState({ stopped: true });
  }
}

/** Plays for the computer until a person has the decision. `shown` resolves when the board has caught up. */
export function playComputer(signal: AbortSignal, shown: () => Promise<void>): void {
  playOn(signal, shown).catch((fault: unknown) => {
    useComputer.setState({ stopped: true, thinking: false });
    notify({ tone: 'problem', text: `The computer has stopped, and your game is kept. ${messageOf(fault)}` });
  });
}
