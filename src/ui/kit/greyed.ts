interface Greyed {
  readonly 'aria-disabled': boolean;
  readonly 'aria-description': string | undefined;
  readonly 'data-tip': string | undefined;
}

/** Props for a button that may be unavailable. Its `reason` is shown on hover or focus in place of `tip`, and read out. */
export function greyed(reason: string | false | null | undefined, tip?: string): Greyed {
  return { 'aria-disabled': !!reason, 'aria-description': reason || undefined, 'data-tip': reason || tip };
}
