import type { ReactNode } from 'react';
import { capital } from '../../../../../core/text.ts';
import { LIMITS } from '../../../../../files/limits.ts';
import { FieldNote } from '../../../../../ui/editor/fields/layout.tsx';
import { plainOptions } from '../../../../../ui/editor/fields/options.ts';
import { RulesetChapter, ValueTable, type Row } from '../../../../../ui/editor/ruleset/RulesetChapter.tsx';
import { Value, type ValueProps } from '../../../../../ui/editor/ruleset/Value.tsx';
import { IconButton } from '../../../../../ui/kit/Icon.tsx';
import { isProgrammed, UNIT_TYPES, type ComplexGrade, type UnitType } from '../../../rules/pieces.ts';
import { useSalvageEditor, useScenario } from '../context.ts';
import { addRatings, pricedByStrength } from '../edits/ruleset-edits.ts';
import { GRADE_OPTIONS } from '../options.ts';

const MOVEMENTS = plainOptions(['ground', 'amphibious', 'flying']);
const ATTACKS = [
  ['program', 'by program'],
  ['any', 'any type'],
  ['never', 'never'],
] as const;

function unitColumns(type: UnitType): (Omit<ValueProps, 'at'> & { path: string })[] {
  return [
    { path: 'strength', label: 'Strength' },
    { path: 'move', label: 'Move' },
    { path: 'cost', label: 'Cost' },
    { path: 'limit', label: 'Limit', blank: 'none' },
    { path: 'movement', label: 'Movement', options: MOVEMENTS },
    { path: 'attacks', label: 'Attacks', options: isProgrammed(type) ? ATTACKS : ATTACKS.slice(1) },
    { path: 'wreck.grade', label: 'Wreck grade', options: GRADE_OPTIONS },
    { path: 'wreck.rollBonus', label: 'Wreck roll +' },
    { path: 'wreck.rpBonus', label: 'Wreck RPs +' },
    { path: 'name', label: 'Name' },
  ];
}

function Pricing(): ReactNode {
  const editor = useSalvageEditor();
  const priced = useScenario(({ ruleset }) => pricedByStrength(ruleset) === ruleset);
  return (
    <div className="row">
      <FieldNote>In the variant, every type but the SB costs its strength.</FieldNote>
      <button disabled={priced} onClick={() => editor.editPart('ruleset', pricedByStrength)}>
        Set the costs to match
      </button>
    </div>
  );
}

export function UnitsChapter(): ReactNode {
  const rows = UNIT_TYPES.map((type): Row => [
    type,
    ...unitColumns(type).map(({ path, label, ...rest }) => (
      <Value key={path} at={['units', type, ...path.split('.')]} label={`${type} ${label}`} {...rest} />
    )),
  ]);
  return (
    <RulesetChapter title="BOPPERs" rule="2.1" paths={[['units']]} wide>
      <ValueTable headings={['Type', ...unitColumns('BB').map(({ label }) => label)]} rows={rows} />
      <Pricing />
    </RulesetChapter>
  );
}

const RATINGS = { damage: 'From damage', control: 'Control', buildPoints: 'BPs', launchers: 'Launchers' };

export function ComplexChapter({ grade }: { grade: ComplexGrade }): ReactNode {
  const editor = useSalvageEditor();
  const bands = useScenario((scenario) => scenario.ruleset.complexes[grade].ratings.length);
  const at = ['complexes', grade];
  const name = capital(grade);
  const takesDamage = grade !== 'neutral';
  const whole = (key: string, label: string): Row => [
    label,
    <Value key={key} at={[...at, key]} label={`${name} ${label}`} />,
  ];
  const ratings = Array.from({ length: bands }, (_, n): Row => [
    String(n + 1),
    ...Object.entries(RATINGS).map(([key, label]) => (
      <Value key={key} at={[...at, 'ratings', n, key]} label={`${name} band ${n + 1} ${label}`} />
    )),
    n > 0 && (
      <IconButton
        icon="close"
        label={`Remove ${name} band ${n + 1}`}
        className="quiet"
        onClick={() => editor.setValue(['ruleset', ...at, 'ratings', n], undefined)}
      />
    ),
  ]);
  return (
    <RulesetChapter title={takesDamage ? `${name} BCPC` : 'Neutral complex'} rule="2.2" paths={[at]}>
      <ValueTable
        rows={[whole('strength', 'Strength'), ...(takesDamage ? [whole('destroyedAt', 'Destroyed at')] : [])]}
      />
      <ValueTable headings={['Band', ...Object.values(RATINGS)]} rows={ratings} />
      {takesDamage && bands < LIMITS.columns && (
        <button
          className="rule-add"
          onClick={() => editor.editPart('ruleset', (ruleset) => addRatings(ruleset, grade))}
        >
          Add a band of damage
        </button>
      )}
    </RulesetChapter>
  );
}
