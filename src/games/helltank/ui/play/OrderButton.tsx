import type { ButtonHTMLAttributes, ReactNode } from 'react';
import { RefusableButton } from '../../../../ui/kit/RefusableButton.tsx';
import { checkOrder } from '../../rules/act.ts';
import type { Order } from '../../rules/orders.ts';
import { give } from './actions.ts';
import { useScope } from './scope.ts';

/** Gives an order. Its `data-cue`, by which a lesson's coach points at it, is the order's type. */
export function OrderButton({
  order,
  ...rest
}: ButtonHTMLAttributes<HTMLButtonElement> & { order: Order; tip?: string }): ReactNode {
  const scope = useScope();
  return (
    <RefusableButton
      data-cue={order.type}
      {...rest}
      refusal={checkOrder(scope.view, order)}
      onClick={() => give(scope, order)}
    />
  );
}
