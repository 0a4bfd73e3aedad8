import type { ButtonHTMLAttributes, ReactNode } from 'react';
import type { Failure } from '../../core/result.ts';
import { tellRefusal } from '../../store/notices.ts';
import { greyed } from './greyed.ts';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  refusal: Failure | null;
  /** Shown on hover or focus, unless there is a refusal to show. */
  tip?: string;
}

/** While it would be refused it looks unavailable, and says why when pressed. */
export function RefusableButton({ refusal, tip, onClick, ...rest }: Props): ReactNode {
  return (
    <button
      {...rest}
      {...greyed(refusal?.message, tip)}
      onClick={refusal ? () => tellRefusal(refusal) : onClick}
    />
  );
}
