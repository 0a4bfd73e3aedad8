import { createContext, Fragment, use, type ReactNode } from 'react';
import { RULE_LINK } from '../../core/rulebook/blocks.ts';
import { splitAtHits, type SearchTerm } from '../../core/rulebook/search.ts';
import { WithGlossary } from '../kit/Abbr.tsx';

interface Reading {
  /** The words that match these are marked. */
  readonly terms: readonly SearchTerm[];
  readonly goTo: (id: string) => void;
}

export const ReadingContext = createContext<Reading>({ terms: [], goTo: () => null });

/** Shows the parts of a split text: those between the matches one way, and the matches another. */
function alternate(
  parts: string[],
  between: (text: string) => ReactNode,
  match: (text: string) => ReactNode,
): ReactNode {
  return parts.map(
    (part, n) => part && <Fragment key={n}>{n % 2 === 0 ? between(part) : match(part)}</Fragment>,
  );
}

const explained = (text: string): ReactNode => <WithGlossary quiet>{text}</WithGlossary>;

/** A text of the rulebook, with its terms, links, abbreviations and search hits. */
export function RuleText({ children }: { children: string }): ReactNode {
  const { terms, goTo } = use(ReadingContext);
  const marked = (text: string): ReactNode =>
    terms.length > 0
      ? alternate(splitAtHits(text, terms), explained, (hit) => <mark>{explained(hit)}</mark>)
      : explained(text);
  const linked = (text: string): ReactNode =>
    alternate(text.split(RULE_LINK), marked, (rule) => (
      <button type="button" className="link rule-link" onClick={() => goTo(rule)}>
        rule {rule}
      </button>
    ));
  return alternate(children.split('**'), linked, (term) => <b>{marked(term)}</b>);
}
