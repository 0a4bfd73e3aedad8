import type { ReactNode } from 'react';
import type { Block, RuleTable, TableCell } from '../../core/rulebook/blocks.ts';
import { OriginTag } from '../kit/RuleLink.tsx';
import { RuleText } from './RuleText.tsx';

const EDITED = (
  <span
    className="rule-edited"
    data-tip="This scenario changes the standard values, and the tag speaks only for those."
  >
    edited
  </span>
);

function CellText({ cell }: { cell: TableCell }): ReactNode {
  if (typeof cell === 'string') return <RuleText>{cell}</RuleText>;
  return (
    <>
      <RuleText>{cell[0]}</RuleText> <OriginTag origin={cell[1]} />
    </>
  );
}

function Grid({ table }: { table: RuleTable }): ReactNode {
  return (
    <div className="rule-table" role="group" aria-label={table.caption} tabIndex={0}>
      <table>
        <caption>
          <RuleText>{table.caption}</RuleText> {table.edited && EDITED}
        </caption>
        <thead>
          <tr>
            {table.head.map((cell, n) => (
              <th key={n} scope="col">
                <CellText cell={cell} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(([heading = '', ...cells], row) => (
            <tr key={row}>
              <th scope="row">
                <CellText cell={heading} />
              </th>
              {cells.map((cell, n) => (
                <td key={n}>
                  <CellText cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function RuleBlock({ block, scenario }: { block: Block; scenario: string }): ReactNode {
  if (block.kind === 'note') {
    return (
      <p className="rule-note">
        <b>In {scenario}:</b> <RuleText>{block.text}</RuleText>
      </p>
    );
  }
  return (
    <div className="rule-block">
      {block.origin && <OriginTag origin={block.origin} />}
      {block.kind === 'table' ? (
        <Grid table={block} />
      ) : (
        <p>
          <RuleText>{block.text}</RuleText> {block.edited && EDITED}
        </p>
      )}
    </div>
  );
}
