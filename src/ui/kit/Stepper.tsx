import type { ReactNode } from 'react';
import { greyed } from './greyed.ts';
import { Icon } from './Icon.tsx';

interface Props {
  /** What is counted, in the plural. */
  label: string;
  value: number;
  least?: number;
  most?: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, least = 0, most = Infinity, onChange }: Props): ReactNode {
  return (
    <span className="stepper">
      <button
        className="icon-button"
        data-repeats
        aria-label={`Fewer ${label}`}
        {...greyed(value <= least && `The fewest is ${least}.`)}
        onClick={() => value > least && onChange(value - 1)}
      >
        <Icon name="minus" />
      </button>
      <output aria-label={label}>{value}</output>
      <button
        className="icon-button"
        data-repeats
        aria-label={`More ${label}`}
        {...greyed(value >= most && `The most is ${most}.`)}
        onClick={() => value < most && onChange(value + 1)}
      >
        <Icon name="plus" />
      </button>
    </span>
  );
}
