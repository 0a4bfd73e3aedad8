export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${amount} ${amount === 1 ? noun : plural}`;

/** "a, b and c" */
export function listOf(items: readonly string[], joiner = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export const turnName = (turn: number): string => (turn > 0 ? `turn ${turn}` : 'set-up');

/** Does what `<bdi>` does, where only plain text will do. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
