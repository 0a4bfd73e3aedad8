import type { ReactNode } from 'react';

interface Props {
  label: string;
  filled: number;
  /** Drawn striped, after the filled ones. */
  pending?: number;
  of: number;
  kind?: 'round' | 'square';
}

/** Beyond this, pips could no longer be counted at a glance. */
const MOST_PIPS = 14;

export function Pips({ label, filled, pending = 0, of, kind = 'round' }: Props): ReactNode {
  const text = `${filled} of ${of}${pending > 0 ? `, and ${pending} to come` : ''}`;
  if (of > MOST_PIPS) return <span>{text}</span>;
  return (
    <span className={`pips pips-${kind}`} role="img" aria-label={`${label}: ${text}`}>
      {Array.from({ length: of }, (_, n) => (
        <i key={n} className={n < filled ? 'filled' : n < filled + pending ? 'pending' : undefined} />
      ))}
    </span>
  );
}
