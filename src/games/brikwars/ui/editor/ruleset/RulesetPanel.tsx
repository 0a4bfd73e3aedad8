import type { ReactNode } from 'react';
import { valueAt } from '../../../../../store/editor/paths.ts';
import { useDraft } from '../../../../../ui/editor/editor-context.ts';
import { useMarks, useValue, type Bound } from '../../../../../ui/editor/fields/bound.tsx';
import { RulesetChapter, ValueTable, type Row } from '../../../../../ui/editor/ruleset/RulesetChapter.tsx';
import { RulesetFrame } from '../../../../../ui/editor/ruleset/RulesetFrame.tsx';
import { Value } from '../../../../../ui/editor/ruleset/Value.tsx';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import { DiceInput } from '../../workshop/DiceInput.tsx';
import { CHAPTERS, pathOf, pathsIn, type ValueChapter } from './chapters.ts';

function DiceAt({ blank, ...bound }: Bound & { blank?: string }): ReactNode {
  const draft = useDraft();
  return (
    <DiceInput
      {...useMarks(bound)}
      className="dice-input"
      placeholder={blank}
      value={(useValue(bound.path) ?? '') as string}
      onChange={(dice) => draft.typeValue(bound.path, dice)}
    />
  );
}

function rowsOf({ root, rows, columns = [['', '']], blank }: ValueChapter): Row[] {
  return rows.map(([row, name]) => [
    name,
    ...columns.map(([column, heading]) => {
      const at = pathOf(root, row, column);
      const inColumn = rows.map(([other]) => valueAt(STANDARD_RULESET, pathOf(root, other, column)));
      const isDice = typeof (valueAt(STANDARD_RULESET, at) ?? inColumn[0]) === 'string';
      return (
        <Value
          key={column}
          at={at}
          label={heading ? `${name}: ${heading}` : name}
          blank={inColumn.includes(null) ? blank : undefined}
          Control={isDice ? DiceAt : undefined}
        />
      );
    }),
  ]);
}

/** A table with more columns than this takes the whole width. */
const NARROW = 2;

export function RulesetPanel(): ReactNode {
  return (
    <RulesetFrame printed="the supplement’s tables">
      {CHAPTERS.map((chapter) => {
        const { title, rule, columns } = chapter;
        return (
          <RulesetChapter
            key={title}
            title={title}
            rule={rule}
            paths={pathsIn(chapter)}
            wide={(columns?.length ?? 0) > NARROW}
          >
            <ValueTable
              headings={columns && ['Name', ...columns.map(([, heading]) => heading)]}
              rows={rowsOf(chapter)}
            />
          </RulesetChapter>
        );
      })}
    </RulesetFrame>
  );
}
