import type { Failure } from '../core/result.ts';
import { ONLINE_LIMITS } from '../online/limits.ts';

const failure = (code: string, message: string): Failure => ({ code, message });

export const NO_GAME = failure(
  'no-game',
  `This server has no such game. One that no one plays for ${ONLINE_LIMITS.idleDays} days is removed.`,
);
export const PLAYERS_ONLY = failure('onlooker', 'Only the players can do that.');
export const NOT_OVERDUE = failure('not-overdue', 'The other player has not run out of time.');
export const NOT_OVER = failure('unfinished', 'A rematch can begin once this game is over.');
export const NO_OPPONENT = failure(
  'no-opponent',
  'No one took the other seat, so there is no one to play again.',
);
export const SIDE_FULL = failure(
  'game-full',
  'Your side has stored all that one online game holds. You can still resign, and export the game.',
);
export const TOO_MANY_GAMES = failure(
  'too-many-games',
  'Too many games have been created from your address in the last hour. Try again later.',
);
export const TOO_MANY_SOCKETS = failure(
  'too-many-sockets',
  'Too many games are open from your address. Close some, and try again.',
);
export const CROWDED = failure(
  'crowded',
  'Too many pages have this link open. Try again when some have closed.',
);
export const BAD_PUSH = failure('bad-push', 'Notices go only to the push services of the usual browsers.');
export const FAULT = failure('server-fault', 'The server met a fault of its own, so that was not done.');

export const badRequest = (message: string): Failure => failure('bad-request', message);
