import type { Hint } from '../../../core/game.ts';
import { luckOf, type Luck } from '../../../core/luck.ts';
import { SIDES } from '../../../core/sides.ts';
import type { BrikWarsTypes } from '../rules/contract.ts';
import type { KnownState, Model } from '../rules/state.ts';
import type { Style } from './style.ts';

/** What a player decides from. */
export interface Outlook {
  readonly view: KnownState;
  readonly style: Style;
  readonly seed: number;
}

/** One step of a plan, with the reason that a hint gives for it. */
export type Choice = Hint<BrikWarsTypes>;

/** A model draws the same numbers all through a phase, so asking again never changes its mind. */
export const luckFor = ({ view, seed }: Outlook, { id }: Model): Luck =>
  luckOf(seed, [view.turn, SIDES.indexOf(view.side), Number(view.phase === 'move'), Number(id.slice(1))]);

export const percent = (chance: number): string =>
  chance < 0.005 ? 'under 1%' : `${Math.round(chance * 100)}%`;
