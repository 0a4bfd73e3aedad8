export interface Failure {
  readonly code: string;
  readonly message: string;
}

export type Result<T, E extends Failure = Failure> = { ok: true; value: T } | { ok: false; error: E };

/** Why the rules do not allow something. `message` is `reason` with the rule's number after it. */
export interface Refusal extends Failure {
  /** Tells a refusal from any value of a game's that has a `rule` too. */
  readonly refused: true;
  readonly reason: string;
  readonly rule: string;
}

export type Checked<T> = Result<T, Refusal>;

export function refuse(code: string, rule: string, reason: string): Refusal {
  return { refused: true, code, rule, reason, message: `${reason} (rule ${rule})` };
}

export const ok = <T>(value: T): { ok: true; value: T } => ({ ok: true, value });

export const fail = <E extends Failure>(error: E): { ok: false; error: E } => ({ ok: false, error });

export const isRefusal = (value: object): value is Refusal => 'refused' in value;

/** For an order that has passed its check. */
export function allowed<T extends object>(value: T | Refusal): T {
  if (isRefusal(value)) throw new Error(value.message);
  return value;
}
