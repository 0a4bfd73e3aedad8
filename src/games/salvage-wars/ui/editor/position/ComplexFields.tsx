import type { ReactNode } from 'react';
import { capital } from '../../../../../core/text.ts';
import type { ValuePath } from '../../../../../store/editor/paths.ts';
import { NumberAt, SelectAt } from '../../../../../ui/editor/fields/bound.tsx';
import { NumberInput, Picker } from '../../../../../ui/editor/fields/inputs.tsx';
import { Labelled } from '../../../../../ui/editor/fields/layout.tsx';
import { sideOr } from '../../../../../ui/editor/fields/options.ts';
import { IconButton } from '../../../../../ui/kit/Icon.tsx';
import { rangeOf } from '../../../content/fields.ts';
import { GRADES, MISSILE_KINDS, NO_MISSILES, UNIT_TYPES } from '../../../rules/pieces.ts';
import type { PreparedComplex, PreparedJob, PreparedSalvage } from '../../../rules/prepared/format.ts';
import { missilesText } from '../../table/phrases.ts';
import { useSalvageEditor, useScenario } from '../context.ts';
import { BCPC_OPTIONS } from '../options.ts';

const SALVAGE: readonly PreparedSalvage[] = [
  ...GRADES.map((grade) => ({ grade })),
  ...UNIT_TYPES.map((type) => ({ type })),
];

const JOBS: readonly PreparedJob[] = [
  ...UNIT_TYPES.map((type) => ({ kind: 'build', type, bpPaid: 0 }) as const),
  ...SALVAGE.map((item) => ({ kind: 'process', item, bpPaid: 0 }) as const),
];

const itemName = (item: PreparedSalvage): string =>
  'grade' in item ? `grade ${item.grade} chit` : `${item.type} wreck`;

function jobName(job: PreparedJob): string {
  if (job.kind === 'build') return `build ${job.type}`;
  return job.kind === 'process' ? `process ${itemName(job.item)}` : `make ${missilesText(job.missiles)}`;
}

interface ListProps<T> {
  path: ValuePath;
  items: readonly T[];
  adding: string;
  choices: readonly T[];
  nameOf: (item: T) => string;
  extra?: (path: ValuePath, name: string) => ReactNode;
}

function ItemList<T>({ path, items, adding, choices, nameOf, extra }: ListProps<T>): ReactNode {
  const editor = useSalvageEditor();
  return (
    <div className="item-list whole-row">
      <Picker
        label={`What to ${adding.toLowerCase()}`}
        action={adding}
        choices={choices}
        nameOf={(choice) => capital(nameOf(choice))}
        onPick={(choice) => editor.setValue(path, [...items, choice])}
      />
      {items.map((item, n) => (
        <div key={n} className="item-row">
          <span className="grow">{capital(nameOf(item))}</span>
          {extra?.([...path, n], nameOf(item))}
          <IconButton
            icon="close"
            label={`Remove: ${nameOf(item)}`}
            className="quiet"
            onClick={() => editor.setValue([...path, n], undefined)}
          />
        </div>
      ))}
    </div>
  );
}

const bpPaid = (job: ValuePath, name: string): ReactNode => (
  <>
    <NumberAt path={[...job, 'bpPaid']} label={`BPs paid to ${name}`} /> BPs paid
  </>
);

export function ComplexFields({
  index,
  complex,
}: {
  index: number;
  complex: Omit<PreparedComplex, 'hex'>;
}): ReactNode {
  const editor = useSalvageEditor();
  const at = ['position', 'complexes', index];
  const builtMissiles = useScenario((scenario) => scenario.builtMissiles);
  const { grade, damage, pendingDamage, missiles = NO_MISSILES, bay = [], jobs = [] } = complex;
  const number = (key: string, label: string): ReactNode => (
    <Labelled>
      <NumberAt path={[...at, key]} label={label} />
    </Labelled>
  );
  return (
    <>
      <Labelled>
        {grade === 'neutral' ? (
          <SelectAt path={[...at, 'side']} label="Held by" options={sideOr('No one')} />
        ) : (
          <SelectAt path={[...at, 'grade']} label="Grade" options={BCPC_OPTIONS} />
        )}
      </Labelled>
      {number('rp', 'RPs in stock')}
      {(grade !== 'neutral' || Boolean(damage || pendingDamage)) && (
        <>
          {number('damage', 'Damage')}
          {number('pendingDamage', 'Hits this turn')}
        </>
      )}
      {builtMissiles &&
        MISSILE_KINDS.map((kind) => (
          <Labelled key={kind} label={`${capital(kind)} missiles`}>
            <NumberInput
              value={missiles[kind]}
              range={rangeOf([...at, 'missiles', kind])}
              onChange={(value) => editor.typeValue([...at, 'missiles'], { ...missiles, [kind]: value })}
              onBlur={() => editor.endRun()}
            />
          </Labelled>
        ))}
      <ItemList
        path={[...at, 'bay']}
        items={bay}
        adding="Add to the bay"
        choices={SALVAGE}
        nameOf={itemName}
      />
      <ItemList
        path={[...at, 'jobs']}
        items={jobs}
        adding="Add as a job"
        choices={JOBS}
        nameOf={jobName}
        extra={bpPaid}
      />
    </>
  );
}
