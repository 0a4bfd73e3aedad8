import type { ReactNode } from 'react';
import type { Rate } from '../../../core/rate.ts';
import './balance.css';

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** A rate and its interval, drawn about a mark at one half. It is decoration. */
export function RateBar({ rate, low, high }: Rate): ReactNode {
  return (
    <span className="rate-bar" aria-hidden="true">
      <span style={{ left: percent(low), width: percent(high - low) }} />
      <i style={{ left: percent(rate) }} />
    </span>
  );
}
