import type { ReactNode } from 'react';
import { capital } from '../../../core/text.ts';
import type { ValuePath } from '../../../store/editor/paths.ts';
import { ValueTable, type Row } from './RulesetChapter.tsx';
import { Value, type ValueProps } from './Value.tsx';

type Key = ValuePath[number];

/** A row's or a column's key and heading, and what its controls need. */
export type Line = readonly [
  key: Key,
  heading: string,
  props?: Pick<ValueProps, 'options' | 'blank' | 'Control'>,
];

export const linesOf = (names: Readonly<Record<string, string>>, props?: Line[2]): Line[] =>
  Object.entries(names).map(([key, name]) => [key, capital(name), props]);

interface GridProps {
  corner: string;
  rows: readonly Line[];
  columns: readonly Line[];
  at: (row: Key, column: Key) => ValuePath;
}

/** A table of the ruleset, with a `Value` in every cell. */
export function Grid({ corner, rows, columns, at }: GridProps): ReactNode {
  return (
    <ValueTable
      headings={[corner, ...columns.map(([, heading]) => heading)]}
      rows={rows.map(([row, name, ofRow]): Row => [
        name,
        ...columns.map(([column, heading, ofColumn]) => (
          <Value key={column} at={at(row, column)} label={`${name}: ${heading}`} {...ofRow} {...ofColumn} />
        )),
      ])}
    />
  );
}
