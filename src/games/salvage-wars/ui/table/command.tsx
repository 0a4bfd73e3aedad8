import { createContext, use, type ButtonHTMLAttributes, type ReactNode } from 'react';
import { RefusableButton } from '../../../../ui/kit/RefusableButton.tsx';
import { checkOrder } from '../../rules/act.ts';
import type { Order } from '../../rules/orders.ts';
import type { View } from '../../rules/view.ts';
import { cueKey } from './cue-key.ts';

/** The power to give orders. Panels that have none, as in a replay, only show. */
export interface Command {
  /** The active side's own View. It judges orders, and is not for display. */
  readonly own: View;
  give(order: Order): void;
}

export const CommandContext = createContext<Command | null>(null);

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  order: Order;
  /** Shown on hover or focus, unless there is a refusal to show. */
  tip?: string;
}

/** Gives an order. One that would be refused looks unavailable, and says why when pressed. */
export function OrderButton({ order, ...rest }: Props): ReactNode {
  const command = use(CommandContext);
  if (!command) return null;
  return (
    <RefusableButton
      data-cue={cueKey(order)}
      {...rest}
      data-order={order.type}
      refusal={checkOrder(command.own, order)}
      onClick={() => command.give(order)}
    />
  );
}
