import type { ReactNode } from 'react';
import { entriesOf, type Army } from '../../../rules/design/army.ts';
import { Portrait } from '../Portrait.tsx';

interface Props {
  readonly army: Army;
  /** Of a machine's picture, in pixels. */
  readonly size: number;
  readonly most: number;
}

const TROOPER_SCALE = 0.6;

/** An army's designs in a row, the machines first. It is decoration. */
export function Parade({ army, size, most }: Props): ReactNode {
  const entries = entriesOf(army).map(({ entry }) => entry);
  const machinesFirst = [...army.machines, ...entries.filter(({ design }) => design.kind === 'trooper')];
  return (
    <span className="parade" aria-hidden="true">
      {machinesFirst.slice(0, most).map(({ design, count }, n) => (
        <span key={n}>
          <Portrait design={design} size={design.kind === 'trooper' ? size * TROOPER_SCALE : size} />
          {most > 3 && count > 1 && <b>×{count}</b>}
        </span>
      ))}
    </span>
  );
}
