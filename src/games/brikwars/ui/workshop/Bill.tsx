import { memo, type ReactNode } from 'react';
import { sameData } from '../../../../core/same-data.ts';
import { OriginTag, RuleLink } from '../../../../ui/kit/RuleLink.tsx';
import type { Line, Stats } from '../../rules/design/stat-types.ts';

function Row({ line, onPaper }: { line: Line; onPaper: boolean }): ReactNode {
  const { label, formula, numbers, value, rule, origin } = line;
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>
        <span className="muted">{formula}</span> {numbers && <span className="bill-numbers">{numbers}</span>}
      </td>
      <td className="bill-rule">
        {onPaper ? rule : <RuleLink rule={rule} short />} <OriginTag origin={origin} />
      </td>
      <td className="bill-value">{value}</td>
    </tr>
  );
}

const KeptRow = memo(Row, (last, next) => sameData(last, next));

interface LinesProps {
  readonly title: string;
  readonly lines: readonly Line[];
  readonly total?: number;
  readonly onPaper: boolean;
}

function Lines({ title, lines, total, onPaper }: LinesProps): ReactNode {
  if (lines.length === 0) return null;
  return (
    <table className="bill">
      <caption>{title}</caption>
      <thead>
        <tr>
          <th scope="col">{total === undefined ? 'Figure' : 'Part'}</th>
          <th scope="col">Working</th>
          <th scope="col">Rule</th>
          <th scope="col" className="bill-value">
            {total === undefined ? 'Value' : 'Points'}
          </th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line, n) => (
          <KeptRow key={n} line={line} onPaper={onPaper} />
        ))}
        {total !== undefined && (
          <tr className="bill-total">
            <th scope="row" colSpan={3}>
              Total
            </th>
            <td className="bill-value">{total}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

interface Props {
  readonly stats: Stats;
  readonly onPaper?: boolean;
}

/** Each part's cost, with its formula, its numbers and its rule. */
export function Bill({ stats, onPaper = false }: Props): ReactNode {
  return <Lines title="The bill" lines={stats.bill} total={stats.cost} onPaper={onPaper} />;
}

/** The same for its mass, speed and the rest. */
export function Working({ stats, onPaper = false }: Props): ReactNode {
  return <Lines title="How the figures come out" lines={stats.figures} onPaper={onPaper} />;
}
