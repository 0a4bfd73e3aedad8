import type { ReactNode } from 'react';
import { openRule } from '../../store/help.ts';
import { useGameInView } from './GameInView.tsx';

/** Opens the rulebook at a rule. */
export function RuleLink({
  rule,
  short = false,
  tabIndex,
}: {
  rule: string;
  short?: boolean;
  tabIndex?: number;
}): ReactNode {
  return (
    <button
      type="button"
      tabIndex={tabIndex}
      className="link rule-link"
      aria-label={`rule ${rule}`}
      onClick={() => openRule(rule)}
    >
      {short ? rule : `rule ${rule}`}
    </button>
  );
}

/** Says where a rule or a number comes from. */
export function OriginTag({ origin }: { origin: string }): ReactNode {
  const { name, meaning } = useGameInView().origins[origin] ?? { name: origin, meaning: '' };
  return (
    <span
      className={`origin origin-${origin}`}
      role="img"
      aria-label={`Origin: ${name}`}
      data-tip={`${name}. ${meaning}`}
    >
      {origin}
    </span>
  );
}
