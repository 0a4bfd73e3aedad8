import type { ReactElement, ReactNode } from 'react';
import { SIDE_NAMES, SIDES, type Side } from '../../../core/sides.ts';
import { WithGlossary } from '../../kit/Abbr.tsx';
import { Icon } from '../../kit/Icon.tsx';

/** Shows its control's `label`, or else its own. */
export function Labelled({
  label,
  children,
}: {
  label?: string;
  children: ReactElement<{ label?: string }>;
}): ReactNode {
  return (
    <label className="field">
      <WithGlossary quiet>{label ?? children.props.label ?? ''}</WithGlossary>
      {children}
    </label>
  );
}

export function Fold({
  title,
  closed = false,
  children,
}: {
  title: string;
  closed?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details className="editor-fold" open={!closed}>
      <summary>
        <Icon name="next" /> {title}
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}

export function FieldNote({ children }: { children: string }): ReactNode {
  return (
    <p className="muted small">
      <WithGlossary quiet>{children}</WithGlossary>
    </p>
  );
}

export type SideRow = readonly [label: string, control: (side: Side, label: string) => ReactNode];

/** The same few settings for both sides, side by side. */
export function SidesTable({ rows }: { rows: readonly SideRow[] }): ReactNode {
  return (
    <table className="sides-table">
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col" className="side-text" data-side={side}>
              {SIDE_NAMES[side]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, control]) => (
          <tr key={label}>
            <th scope="row">
              <WithGlossary quiet>{label}</WithGlossary>
            </th>
            {SIDES.map((side) => (
              <td key={side}>{control(side, `${SIDE_NAMES[side]}: ${label}`)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
