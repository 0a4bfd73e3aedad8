import type { Path } from '../core/data.ts';
import type { Failure } from '../core/result.ts';

export type ReadCode =
  | 'empty'
  | 'encoding'
  | 'syntax'
  | 'over-limit'
  | 'not-ours'
  | 'wrong-kind'
  | 'newer-version'
  | 'duplicate-key'
  | 'unknown-key'
  | 'invalid'
  | 'unplayable'
  | 'damaged-game';

interface Whereabouts {
  readonly path?: Path;
  /** Into the text, where no path leads to the place. */
  readonly offset?: number;
  /** What the file is instead, for `wrong-kind`. */
  readonly kind?: string;
}

/** Why a file is refused. It is thrown inside the readers, and never out of them. */
export class ReadFailure extends Error {
  constructor(
    readonly code: ReadCode,
    reason: string,
    readonly where: Whereabouts = {},
  ) {
    super(reason);
  }
}

/** The same error, for a reader that stands farther out by this path. */
export const within = (path: Path, error: unknown): unknown =>
  error instanceof ReadFailure
    ? new ReadFailure(error.code, error.message, { path: [...path, ...(error.where.path ?? [])] })
    : error;

/** `message` holds the place and the cause, ready to show. */
export interface ReadError<Kind extends string = string> extends Failure {
  readonly code: ReadCode;
  readonly path: Path;
  /** Both count from 1. They are left out where no one place in a file is at fault. */
  readonly line?: number;
  readonly column?: number;
  /** With `wrong-kind`: what the file is instead. */
  readonly kind?: Kind;
}

/** A value from a file, short enough to quote. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}

/** Such as `position.units[2].hex`. */
export function pathText(path: Path): string {
  const steps = path.map((key) =>
    typeof key === 'string' && /^\w{1,40}$/.test(key) ? `.${key}` : `[${quote(key)}]`,
  );
  return steps.join('').replace(/^\./, '');
}
