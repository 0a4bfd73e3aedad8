import type { ReactNode } from 'react';
import { GLOSSARY } from '../../games/salvage-wars/content/glossary.ts';

interface Props {
  children: string;
  /** Takes no focus of its own. Inside a button, focusing the button explains it. */
  quiet?: boolean;
}

const TERMS = new RegExp(`\\b((?:${Object.keys(GLOSSARY).join('|')})s?)\\b`);

/** An abbreviation from the glossary, singular or plural, that explains itself on hover, focus or a tap. */
export function Abbr({ children, quiet = false }: Props): ReactNode {
  const term = children.replace(/s$/, '');
  return (
    <abbr data-tip={`${term} · ${GLOSSARY[term] ?? ''}`} tabIndex={quiet ? undefined : 0}>
      {children}
    </abbr>
  );
}

/** Plain text, with every abbreviation in it explained. */
export function WithGlossary({ children, quiet }: Props): ReactNode {
  const parts = children.split(TERMS).map((part, n) =>
    n % 2 === 0 ? (
      part
    ) : (
      <Abbr key={n} quiet={quiet}>
        {part}
      </Abbr>
    ),
  );
  return <span>{parts}</span>;
}
