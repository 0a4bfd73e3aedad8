import type { ButtonHTMLAttributes, ReactNode } from 'react';
import type { Refusal } from '../../../../core/result.ts';
import { sameData } from '../../../../core/same-data.ts';
import { whyWaiting } from '../../../../match/match.ts';
import { RefusableButton } from '../../../../ui/kit/RefusableButton.tsx';
import { checkOrder } from '../../rules/act.ts';
import type { Order } from '../../rules/orders.ts';
import { toggleTactic } from './actions.ts';
import { useScope } from './scope.ts';
import type { Tactic } from './selection.ts';

/** Gives an order, or says why the rules refuse it. Its `data-cue`, for a lesson's coach, is the order's type. */
export function OrderButton({
  order,
  onGiven,
  ...rest
}: ButtonHTMLAttributes<HTMLButtonElement> & {
  order: Order;
  tip?: string;
  onGiven?: () => void;
}): ReactNode {
  const scope = useScope();
  const refusal = scope.acting ? checkOrder(scope.view, order) : whyWaiting(scope.snapshot.status);
  return (
    <RefusableButton
      data-cue={order.type}
      {...rest}
      refusal={refusal}
      onClick={() => void scope.session.give([order]).then((done) => done && onGiven?.())}
    />
  );
}

interface TacticProps {
  readonly tactic: Tactic;
  readonly refusal?: Refusal | null;
  readonly tip?: string;
  readonly children: ReactNode;
}

/** Changes what the next pick on the map does. */
export function TacticButton({ tactic, refusal = null, tip, children }: TacticProps): ReactNode {
  const scope = useScope();
  return (
    <RefusableButton
      data-cue={`tactic ${Object.values(tactic).join(' ')}`}
      aria-pressed={sameData(tactic, scope.selection.tactic)}
      refusal={refusal}
      tip={tip}
      onClick={() => toggleTactic(scope, tactic)}
    >
      {children}
    </RefusableButton>
  );
}
