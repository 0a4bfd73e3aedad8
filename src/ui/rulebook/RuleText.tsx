import { createContext, Fragment, use, type ReactNode } from 'react';
import { RULE_LINK } from '../../core/rulebook/blocks.ts';
import { WithGlossary } from '../kit/Abbr.tsx';

interface Reading {
  /** What to mark as found: a pattern with one group. */
  readonly found: RegExp | null;
  readonly goTo: (id: string) => void;
}

export const ReadingContext = createContext<Reading>({ found: null, goTo: () => null });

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

const glossed = (text: string): ReactNode => <WithGlossary quiet>{text}</WithGlossary>;

/** A text of the rulebook, with its terms, links, abbreviations and search hits. */
export function RuleText({ children }: { children: string }): ReactNode {
  const { found, goTo } = use(ReadingContext);
  const marked = (text: string): ReactNode =>
    found ? alternate(text.split(found), glossed, (hit) => <mark>{glossed(hit)}</mark>) : glossed(text);
  const linked = (text: string): ReactNode =>
    alternate(text.split(RULE_LINK), marked, (rule) => (
      <button type="button" className="link rule-link" onClick={() => goTo(rule)}>
        rule {rule}
      </button>
    ));
  return alternate(children.split('**'), linked, (term) => <b>{marked(term)}</b>);
}
