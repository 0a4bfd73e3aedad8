import type { ReactNode } from 'react';
import { editPart, setValue, useEditor } from '../../../../../store/editor/editor.ts';
import { CheckAt, NumberAt, SelectAt } from '../../../../../ui/editor/fields/bound.tsx';
import { Select } from '../../../../../ui/editor/fields/inputs.tsx';
import { Field } from '../../../../../ui/editor/fields/layout.tsx';
import { GRADE_OPTIONS, SIDE_OPTIONS, TYPE_OPTIONS } from '../../../../../ui/editor/fields/options.ts';
import type { UnitType } from '../../../rules/pieces.ts';
import type { PreparedUnit } from '../../../rules/prepared/format.ts';
import { retypeUnit } from '../edits/position-edits.ts';

export function UnitFields({ index, unit }: { index: number; unit: Omit<PreparedUnit, 'hex'> }): ReactNode {
  const at = ['position', 'units', index];
  const flies = useEditor(({ scenario }) => scenario.ruleset.units[unit.type].movement === 'flying');
  // A file may give cargo to a unit that cannot have any, and it must be possible to take it off.
  const carries = unit.type === 'SB' || Boolean(unit.chit || unit.rp || unit.tow);
  return (
    <>
      <Field>
        <SelectAt path={[...at, 'side']} label="Side" options={SIDE_OPTIONS} />
      </Field>
      <Field>
        <SelectAt
          path={[...at, 'type']}
          label="Type"
          options={TYPE_OPTIONS}
          onChange={(type) => editPart('position', (position) => retypeUnit(position, index, type))}
        />
      </Field>
      {carries && (
        <>
          <Field>
            <SelectAt
              path={[...at, 'chit']}
              label="Chit carried"
              options={[[null, 'None'], ...GRADE_OPTIONS]}
            />
          </Field>
          <Field>
            <NumberAt path={[...at, 'rp']} label="RPs carried" />
          </Field>
          <Field label="Wreck in tow">
            <Select<UnitType | null>
              value={unit.tow?.type ?? null}
              options={[[null, 'None'], ...TYPE_OPTIONS]}
              onChange={(type) => setValue([...at, 'tow'], type ? { type } : undefined)}
            />
          </Field>
        </>
      )}
      {(flies || unit.spent) && <CheckAt path={[...at, 'spent']} label="Spent" />}
    </>
  );
}
