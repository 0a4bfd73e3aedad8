import type { ComponentProps, ReactNode } from 'react';
import { NumberAt, SelectAt } from './bound.tsx';
import { Labelled } from './layout.tsx';

// Bound controls that show their labels.

export const NumberField = (props: ComponentProps<typeof NumberAt>): ReactNode => (
  <Labelled>
    <NumberAt {...props} />
  </Labelled>
);

export function SelectField<T>(props: ComponentProps<typeof SelectAt<T>>): ReactNode {
  return (
    <Labelled>
      <SelectAt {...props} />
    </Labelled>
  );
}
