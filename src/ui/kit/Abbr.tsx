import { memo, type FC, type ReactNode } from 'react';
import { explainTerm, splitAtTerms } from '../../core/rulebook/glossary.ts';
import { useGameInView } from './GameInView.tsx';

interface Props {
  children: string;
  /** Takes no focus of its own. Inside a button, focusing the button explains it. */
  quiet?: boolean;
}

/** An abbreviation from the glossary, singular or plural, that explains itself on hover, focus or a tap. */
export function Abbr({ children, quiet = false }: Props): ReactNode {
  const { glossary } = useGameInView();
  return (
    <abbr translate="no" data-tip={explainTerm(children, glossary)} tabIndex={quiet ? undefined : 0}>
      {children}
    </abbr>
  );
}

/** Plain text, with every abbreviation in it explained. */
export const WithGlossary: FC<Props> = memo(function WithGlossary({ children, quiet }: Props) {
  const { glossary } = useGameInView();
  const parts = splitAtTerms(children, glossary).map((part, n) =>
    n % 2 === 0 ? (
      part
    ) : (
      <Abbr key={n} quiet={quiet}>
        {part}
      </Abbr>
    ),
  );
  return <span>{parts}</span>;
});
