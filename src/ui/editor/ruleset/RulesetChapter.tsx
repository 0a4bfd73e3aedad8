import type { KeyboardEvent, ReactNode } from 'react';
import type { ValuePath } from '../../../store/editor/paths.ts';
import { isStandard, resetValues } from '../../../store/editor/standard-values.ts';
import { WithGlossary } from '../../kit/Abbr.tsx';
import { RuleLink } from '../../kit/RuleLink.tsx';
import { useDraft, useDraftState, useGameEditor } from '../editor-context.ts';
import { Value } from './Value.tsx';
import './ruleset.css';

/** Shows only while something at these paths into the ruleset differs from the standard. */
export function ResetButton({ paths, label }: { paths: readonly ValuePath[]; label: string }): ReactNode {
  const draft = useDraft();
  const { base } = useGameEditor().parts;
  const whole = paths.map((path) => ['ruleset', ...path]);
  const standard = useDraftState(({ value }) => isStandard(value, base, whole));
  if (standard) return <span className="muted small">As standard</span>;
  return (
    <button onClick={() => draft.edit((scenario) => resetValues(scenario, base, whole))}>{label}</button>
  );
}

interface Props {
  title: string;
  rule: string;
  paths: readonly ValuePath[];
  wide?: boolean;
  children: ReactNode;
}

export function RulesetChapter({ title, rule, paths, wide = false, children }: Props): ReactNode {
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

export function ValueTable({
  headings,
  rows,
}: {
  headings?: readonly string[];
  rows: readonly Row[];
}): ReactNode {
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

/** The single numbers of one group of the game's fields. */
export function NumbersChapter({
  title,
  rule,
  group,
}: {
  title: string;
  rule: string;
  group: string;
}): ReactNode {
  const numbers = useGameEditor().parts.fields.labelsIn(group, 'ruleset');
  const rows = Object.entries(numbers).map(([path, label]): Row => [
    label,
    <Value key={path} at={path.split('.')} label={label} />,
  ]);
  return (
    <RulesetChapter title={title} rule={rule} paths={Object.keys(numbers).map((path) => path.split('.'))}>
      <ValueTable rows={rows} />
    </RulesetChapter>
  );
}
