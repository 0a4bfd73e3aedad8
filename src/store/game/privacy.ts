import { SIDES, type Side, type Viewer } from '../../core/sides.ts';
import type { Game } from './game.ts';

const humansOf = ({ record }: Game): Side[] =>
  SIDES.filter((side) => record.players[side].control === 'human');

/** The side of a person who plays against the computer. */
export function soloSide(game: Game): Side | null {
  const [human, other] = humansOf(game);
  return human && !other ? human : null;
}

/** Whether the screen is one player's alone just now. Before the purchase there is nothing to hide. */
function isPrivate({ record, moment: { state } }: Game): boolean {
  return state.phase === 'purchase' || (record.screen === 'hidden' && state.turn > 0 && !state.outcome);
}

/** Two people share the screen, and the one whose decision it is has yet to take it. */
export const needsHandOver = (game: Game): boolean =>
  humansOf(game).length === SIDES.length && isPrivate(game) && game.seat !== game.moment.state.side;

/** Whose secrets the screen may show without being asked. */
export function viewerOf(game: Game): Viewer {
  const { outcome, side } = game.moment.state;

  if (outcome) return 'all';
  if (humansOf(game).length < SIDES.length) return soloSide(game) ?? 'public';
  return isPrivate(game) && game.seat === side ? side : 'public';
}

/** A person at the screen has the decision. */
export function isHumansTurn(game: Game): boolean {
  const { outcome, side } = game.moment.state;
  return !outcome && humansOf(game).includes(side) && !needsHandOver(game);
}
