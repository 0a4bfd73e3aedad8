import type { Failure } from '../core/result.ts';
import { grouped } from '../files/limits.ts';

export const OUTDATED: Failure = {
  code: 'outdated',
  message: 'This page and the server are different versions. Reload the page to play on: nothing is lost.',
};
export const NO_SERVER: Failure = {
  code: 'no-server',
  message: 'This copy is on a static host, which has no server to referee an online game.',
};
export const UNREACHABLE: Failure = { code: 'unreachable', message: 'The server cannot be reached.' };
export const UNAVAILABLE: Failure = {
  code: 'unavailable',
  message: 'The server cannot reach its games just now. Try again in a moment.',
};
export const TOO_FAST: Failure = {
  code: 'too-fast',
  message: 'Too many requests have come from your address. Try again in a few seconds.',
};
/** Socket.IO holds back a request on a socket that it finds dead, and sends it on the next before `join`. */
export const NOT_JOINED: Failure = { code: 'not-joined', message: 'Join a game first.' };
export const BAD_LINK: Failure = {
  code: 'bad-link',
  message: 'This is not a link to an online game. It may have been cut short when it was copied.',
};

/** Whether the same request may succeed in a moment. */
export const isPassing = ({ code }: Failure): boolean =>
  [UNREACHABLE, UNAVAILABLE, TOO_FAST, NOT_JOINED].some((failure) => failure.code === code);

export const tooLarge = (what: string, bytes: number): Failure => ({
  code: 'too-large',
  message: `${what} may be at most ${grouped(bytes / 1000)} kB.`,
});
