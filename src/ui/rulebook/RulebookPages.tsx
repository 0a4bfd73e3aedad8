import { use, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { sectionHeading } from '../../core/rulebook/blocks.ts';
import type { Rulebook } from '../../core/rulebook/book.ts';
import { parseQuery, searchRules } from '../../core/rulebook/search.ts';
import { count } from '../../core/text.ts';
import { RuleBlock } from './RuleBlock.tsx';
import { ReadingContext, RuleText } from './RuleText.tsx';
import './rulebook.css';

interface Props {
  loading: Promise<Rulebook>;
  /** The book opens at this rule. Give it as the key too. */
  rule: string | null;
}

export default function RulebookPages({ loading, rule }: Props): ReactNode {
  const { chapters, scenarioName } = use(loading);
  const [query, setQuery] = useState('');
  // The goal is an object, so that going to the same rule again scrolls again.
  const [goal, setGoal] = useState({ id: rule });
  const pages = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const shown = useMemo(() => searchRules(chapters, query), [chapters, query]);
  const reading = useMemo(
    () => ({
      terms: parseQuery(query),
      goTo(id: string): void {
        setQuery('');
        setGoal({ id });
      },
    }),
    [query],
  );
  useEffect(() => {
    const section = pages.current?.querySelector<HTMLElement>('[aria-current]');
    section?.scrollIntoView({ block: 'start' });
    // On a touch screen, focusing the field would cover half the book with a keyboard.
    (section ?? (matchMedia('(pointer: coarse)').matches ? null : field.current))?.focus({
      preventScroll: true,
    });
  }, [goal]);
  const hits = shown.flatMap(({ sections }) => sections).length;
  return (
    <ReadingContext value={reading}>
      <div className="rulebook">
        <div className="rulebook-search row" role="search">
          <input
            ref={field}
            className="grow"
            type="search"
            aria-label="Search the rules"
            placeholder="Search: a word, or a number such as 7.3"
            maxLength={100}
            value={query}
            onChange={({ target }) => {
              setQuery(target.value);
              pages.current?.scrollTo(0, 0);
            }}
          />
          <p className="muted small" role="status">
            {reading.terms.length > 0 ? `${count(hits, 'section')} found` : `Numbers from ${scenarioName}`}
          </p>
        </div>
        <nav aria-label="Chapters">
          {chapters.map(({ title, sections }) => (
            <button key={title} className="quiet" onClick={() => reading.goTo(sections[0]?.id ?? '')}>
              {title}
            </button>
          ))}
        </nav>
        <div ref={pages} className="rulebook-pages" role="region" aria-label="The rules" tabIndex={0}>
          {hits === 0 && <p className="muted">No rule has all of those words. Try fewer, or shorter ones.</p>}
          {shown.map(({ title, sections }) => (
            <div key={title}>
              <h3>{title}</h3>
              {sections.map((section) => (
                <section
                  key={section.id}
                  className="stack"
                  data-rule={section.id}
                  aria-current={section.id === goal.id ? 'location' : undefined}
                  tabIndex={-1}
                >
                  <h4>
                    <RuleText>{sectionHeading(section)}</RuleText>
                  </h4>
                  {section.blocks.map((block, n) => (
                    <RuleBlock key={n} block={block} scenario={scenarioName} />
                  ))}
                </section>
              ))}
            </div>
          ))}
        </div>
      </div>
    </ReadingContext>
  );
}
