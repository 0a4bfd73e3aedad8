import { ROLLS } from '../dice.ts';
import { count } from '../text.ts';

/** Where a game's rules and numbers come from, by the letter that tags them. `X` is for what is reconstructed. */
export type Origins = Readonly<Record<string, { readonly name: string; readonly meaning: string }>>;

/** In any text, `**stars**` mark a term where it is defined, and "rule 7.3" is a link. */
export interface Statement {
  readonly kind: 'statement';
  readonly text: string;
  /** A letter of the game's origins, or null where the text states no rule. */
  readonly origin: string | null;
  /** The scenario in play changes the standard numbers here, so the origin does not vouch for them. */
  readonly edited?: boolean;
}

/** What the scenario in play makes of a rule. */
interface Note {
  readonly kind: 'note';
  readonly text: string;
}

export type TableCell = string | readonly [text: string, origin: string];

export interface RuleTable {
  readonly kind: 'table';
  readonly caption: string;
  /** It applies to each cell that has no origin itself, and none in its row's or column's heading. */
  readonly origin: string | null;
  readonly head: readonly TableCell[];
  /** Each row starts with its heading. */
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

export type Stating = (text: string) => Statement;

export const statedBy =
  (origin: string | null): Stating =>
  (text) => ({ kind: 'statement', origin, text });

export const plain: Stating = statedBy(null);

export const inPlay = (text: string): Block => ({ kind: 'note', text });

export const section = (id: string, title: string, ...blocks: Block[]): Section => ({ id, title, blocks });

export function ruleTable(
  caption: string,
  origin: string | null,
  head: RuleTable['head'],
  rows: RuleTable['rows'],
): RuleTable {
  return { kind: 'table', caption, origin, head, rows };
}

/** A table with a row for each face of the die. */
export function dieTable(
  caption: string,
  origin: string,
  columns: readonly (readonly [string, readonly (string | number)[]])[],
): RuleTable {
  const rows = ROLLS.map((roll, n) => [
    String(roll),
    ...columns.map(([, results]) => String(results[n] ?? '')),
  ]);
  return ruleTable(caption, origin, ['Die', ...columns.map(([name]) => name)], rows);
}

/** The key to a game's origin tags. */
export const originsTable = (origins: Origins): RuleTable =>
  ruleTable(
    'The tags',
    null,
    ['Tag', 'Meaning'],
    Object.entries(origins).map(([origin, { name, meaning }]) => [[name, origin], meaning]),
  );

export const hexes = (amount: number): string => count(amount, 'hex', 'hexes');

export const cellText = (cell: TableCell): string => (typeof cell === 'string' ? cell : cell[0]);

/** Such as 7.3, 12.10, 7.1.1 or RV.3.3. */
const RULE_NUMBER = String.raw`(?:\d+|[A-Z]+)(?:\.\d+)+`;

export const sectionHeading = ({ id, title }: Section): string => (/\d$/.test(id) ? `${id} ${title}` : title);

/** Splitting a text by this leaves each link's rule number at an odd place. */
export const RULE_LINK = new RegExp(String.raw`\brule (${RULE_NUMBER})\b`, 'g');

const MARKUP = new RegExp(String.raw`\*(?=\*)|\brule(?= ${RULE_NUMBER})`, 'g');

/** For a name that a player chose. An unseen word joiner keeps any part of it from being read as a term or a link. */
export const verbatim = (name: string): string => name.replace(MARKUP, '$&\u2060');
