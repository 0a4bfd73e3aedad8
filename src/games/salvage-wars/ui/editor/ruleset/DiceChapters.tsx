import type { ReactNode } from 'react';
import { ROLLS } from '../../../../../core/dice.ts';
import { capital } from '../../../../../core/text.ts';
import { LIMITS } from '../../../../../files/limits.ts';
import { FieldNote } from '../../../../../ui/editor/fields/layout.tsx';
import { plainOptions, type Options } from '../../../../../ui/editor/fields/options.ts';
import { RulesetChapter, ValueTable, type Row } from '../../../../../ui/editor/ruleset/RulesetChapter.tsx';
import { Value } from '../../../../../ui/editor/ruleset/Value.tsx';
import { IconButton } from '../../../../../ui/kit/Icon.tsx';
import { columnName } from '../../../rules/combat/odds.ts';
import { GRADES } from '../../../rules/pieces.ts';
import { COMBAT_RESULTS } from '../../../rules/ruleset.ts';
import { useSalvageEditor, useScenario } from '../context.ts';
import { COLUMNS, insertColumn } from '../edits/ruleset-edits.ts';
import { GRADE_OPTIONS } from '../options.ts';

const RESULTS = plainOptions(COMBAT_RESULTS);

export function CombatChapter(): ReactNode {
  const editor = useSalvageEditor();
  const insertAt = (index: number): void =>
    editor.editPart('ruleset', (ruleset) => insertColumn(ruleset, index));
  const names = useScenario((scenario) => scenario.ruleset.combat.columns).map(columnName);
  const full = names.length >= LIMITS.columns;
  const odds = (key: string): Row => [
    capital(key),
    ...names.map((_, n) => <Value key={n} at={[...COLUMNS, n, key]} label={`Column ${n + 1} ${key}`} />),
  ];
  const results = ROLLS.map((roll): Row => [
    `Roll ${roll}`,
    ...names.map((name, n) => (
      <Value
        key={n}
        at={[...COLUMNS, n, 'results', roll - 1]}
        label={`${name} roll ${roll}`}
        options={RESULTS}
      />
    )),
  ]);
  const buttons = names.map((name, n) => (
    <span key={n} className="item-row">
      <IconButton
        icon="close"
        label={`Remove column ${name}`}
        disabled={names.length === 1}
        onClick={() => editor.setValue(['ruleset', ...COLUMNS, n], undefined)}
      />
      <IconButton
        icon="plus"
        label={`Add a column after ${name}`}
        disabled={full}
        onClick={() => insertAt(n + 1)}
      />
    </span>
  ));
  return (
    <RulesetChapter title="Combat table" rule="8.2" paths={[COLUMNS]} wide>
      <FieldNote>
        AE: attacker eliminated. AR: attackers retreat. NE: no effect. DR: defender retreats. DE: defender
        eliminated.
      </FieldNote>
      <ValueTable
        headings={['Odds', ...names]}
        rows={[odds('attack'), odds('defence'), ...results, ['Column', ...buttons]]}
      />
      <button className="rule-add" disabled={full} onClick={() => insertAt(0)}>
        Add a column before {names[0]}
      </button>
    </RulesetChapter>
  );
}

interface GradeProps {
  table: 'depletion' | 'yield';
  rule: string;
  hint: string;
  options?: Options<string | null>;
}

function GradeChapter({ table, rule, hint, options }: GradeProps): ReactNode {
  const rows = ROLLS.map((roll): Row => [
    String(roll),
    ...GRADES.map((grade) => (
      <Value
        key={grade}
        at={[table, grade, roll - 1]}
        label={`${capital(table)} ${grade} roll ${roll}`}
        options={options}
      />
    )),
  ]);
  return (
    <RulesetChapter title={`${capital(table)} table`} rule={rule} paths={[[table]]}>
      <FieldNote>{hint}</FieldNote>
      <ValueTable headings={['Roll', ...GRADES]} rows={rows} />
    </RulesetChapter>
  );
}

export function SalvageChapters(): ReactNode {
  return (
    <>
      <GradeChapter
        table="depletion"
        rule="7.7"
        hint="A site’s letter after a pick-up. A dash plays it out."
        options={[...GRADE_OPTIONS, [null, '–']]}
      />
      <GradeChapter table="yield" rule="5.5" hint="The RPs gained by processing." />
    </>
  );
}
