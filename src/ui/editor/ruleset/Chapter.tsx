import type { KeyboardEvent, ReactNode } from 'react';
import { isStandard, resetValues } from '../../../games/salvage-wars/ui/editor/edits/ruleset-edits.ts';
import { editPart, useEditor } from '../../../store/editor/editor.ts';
import type { Path } from '../../../store/editor/paths.ts';
import { WithGlossary } from '../../kit/Abbr.tsx';
import { RuleLink } from '../../kit/RuleLink.tsx';
import { Value } from './Value.tsx';

/** Shows only while something at these paths differs from the standard. */
export function ResetButton({ paths, label }: { paths: readonly Path[]; label: string }): ReactNode {
  const standard = useEditor(({ scenario }) => isStandard(scenario.ruleset, paths));
  if (standard) return <span className="muted small">As standard</span>;
  return (
    <button onClick={() => editPart('ruleset', (ruleset) => resetValues(ruleset, paths))}>{label}</button>
  );
}

interface Props {
  title: string;
  rule: string;
  paths: readonly Path[];
  wide?: boolean;
  children: ReactNode;
}

export function Chapter({ title, rule, paths, wide = false, children }: Props): ReactNode {
  return (
    <section className={`card stack rule-chapter${wide ? ' whole-row' : ''}`} aria-label={title}>
      <header className="item-row">
        <h2>{title}</h2>
        <span className="grow muted small">
          <RuleLink rule={rule} />
        </span>
        <ResetButton paths={paths} label="Reset these" />
      </header>
      {children}
    </section>
  );
}

/** Enter goes down a column and Shift+Enter up, as in a spreadsheet. */
function followColumn(event: KeyboardEvent<HTMLTableElement>): void {
  const control = event.target as HTMLElement;
  if (event.key !== 'Enter' || !control.matches('input, select')) return;
  event.preventDefault();
  const columnOf = (element: Element): number => element.closest('td')?.cellIndex ?? 0;
  const controls = [...event.currentTarget.querySelectorAll<HTMLElement>('input, select')];
  controls.sort((one, other) => columnOf(one) - columnOf(other));
  controls[controls.indexOf(control) + (event.shiftKey ? -1 : 1)]?.focus();
}

export type Row = readonly [heading: string, ...cells: ReactNode[]];

export function Grid({ headings, rows }: { headings?: readonly string[]; rows: readonly Row[] }): ReactNode {
  return (
    <div className="rule-grid">
      <table onKeyDown={followColumn}>
        {headings && (
          <thead>
            <tr>
              {headings.map((heading, n) => (
                <th key={n} scope="col">
                  <WithGlossary quiet>{heading}</WithGlossary>
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">
                <WithGlossary quiet>{heading}</WithGlossary>
              </th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Labels by dotted path into the ruleset. */
type Numbers = Readonly<Record<string, string>>;

export function NumbersChapter({
  title,
  rule,
  numbers,
}: {
  title: string;
  rule: string;
  numbers: Numbers;
}): ReactNode {
  const rows = Object.entries(numbers).map(([path, label]): Row => [
    label,
    <Value key={path} at={path.split('.')} label={label} />,
  ]);
  return (
    <Chapter title={title} rule={rule} paths={Object.keys(numbers).map((path) => path.split('.'))}>
      <Grid rows={rows} />
    </Chapter>
  );
}
