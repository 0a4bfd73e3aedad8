export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${amount} ${amount === 1 ? noun : plural}`;

/** "a, b and c" */
export function listOf(items: readonly string[], joiner = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export const turnName = (turn: number): string => (turn > 0 ? `turn ${turn}` : 'set-up');

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const MAY_TURN_TEXT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufeff]/;

/** A name that someone chose, for a sentence of ours. One that runs right to left must not reorder the words around it. */
export const isolated = (name: string): string =>
  MAY_TURN_TEXT.test(name) ? `\u2068${name.replace(/[\u2066-\u2069]/g, '')}\u2069` : name;

/** Someone's own words, in quotation marks. */
export const quoted = (words: string): string => `“${isolated(words)}”`;

/** Without what typing varies: letter case, full-width letters and stray spaces. */
export const normalize = (text: string): string => text.normalize('NFKC').trim().toLowerCase();

/** A modifier, such as +2 or −1. */
export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value)}`;
