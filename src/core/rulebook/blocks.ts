import type { Origin } from '../../games/salvage-wars/content/origins.ts';
import { ROLLS } from '../dice.ts';
import { count } from '../text.ts';

/** In any text, `**stars**` mark a term where it is defined, and "rule 7.3" is a link. */
export interface Statement {
  readonly kind: 'statement';
  readonly text: string;
  /** Null where it states no rule. */
  readonly origin: Origin | null;
  /** The scenario in play has other numbers here than the standard ones, whose origin this is. */
  readonly edited?: boolean;
}

/** What the scenario in play makes of a rule. */
interface Note {
  readonly kind: 'note';
  readonly text: string;
}

export type TableCell = string | readonly [text: string, origin: Origin];

export interface RuleTable {
  readonly kind: 'table';
  readonly caption: string;
  /** For cells with none of their own, or of their row's or column's heading. */
  readonly origin: Origin | null;
  readonly head: readonly TableCell[];
  /** Each starts with its heading. */
  readonly rows: readonly (readonly TableCell[])[];
  readonly edited?: boolean;
}

export type Block = Statement | Note | RuleTable;

export interface Section {
  /** A rule's number, which refusals cite, or a word. */
  readonly id: string;
  readonly title: string;
  readonly blocks: readonly Block[];
}

export interface Chapter {
  readonly title: string;
  readonly sections: readonly Section[];
}

const stated =
  (origin: Origin | null) =>
  (text: string): Statement => ({ kind: 'statement', origin, text });

type Stating = (text: string) => Statement;
export const V: Stating = stated('V');
export const R: Stating = stated('R');
export const J: Stating = stated('J');
export const X: Stating = stated('X');
export const plain: Stating = stated(null);

export const inPlay = (text: string): Block => ({ kind: 'note', text });

export const section = (id: string, title: string, ...blocks: Block[]): Section => ({ id, title, blocks });

export function table(
  caption: string,
  origin: Origin | null,
  head: RuleTable['head'],
  rows: RuleTable['rows'],
): RuleTable {
  return { kind: 'table', caption, origin, head, rows };
}

/** A table with a row for each face of the die. */
export function dieTable(
  caption: string,
  origin: Origin,
  columns: readonly (readonly [string, readonly (string | number | null)[]])[],
): RuleTable {
  const rows = ROLLS.map((roll, n) => [
    String(roll),
    ...columns.map(([, results]) => String(results[n] ?? 'gone')),
  ]);
  return table(caption, origin, ['Die', ...columns.map(([name]) => name)], rows);
}

export const hexes = (amount: number): string => count(amount, 'hex', 'hexes');

export const cellText = (cell: TableCell): string => (typeof cell === 'string' ? cell : cell[0]);

export const headingOf = ({ id, title }: Section): string => (/^\d/.test(id) ? `${id} ${title}` : title);

/** Splitting a text by this leaves each link's rule number at an odd place. */
export const RULE_LINK = /\brule (\d\.\d)\b/g;

/** A name that a player chose. An unseen word joiner keeps any part of it from being read as a term or a link. */
export const verbatim = (name: string): string => name.replace(/\*(?=\*)|\brule(?= \d)/g, '$&\u2060');
