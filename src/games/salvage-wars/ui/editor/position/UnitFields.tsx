import type { ReactNode } from 'react';
import { CheckAt, NumberAt, SelectAt } from '../../../../../ui/editor/fields/bound.tsx';
import { Select } from '../../../../../ui/editor/fields/inputs.tsx';
import { Labelled } from '../../../../../ui/editor/fields/layout.tsx';
import { SIDE_OPTIONS } from '../../../../../ui/editor/fields/options.ts';
import type { UnitType } from '../../../rules/pieces.ts';
import type { PreparedUnit } from '../../../rules/prepared/format.ts';
import { useSalvageEditor, useScenario } from '../context.ts';
import { retypeUnit } from '../edits/position-edits.ts';
import { GRADE_OPTIONS, TYPE_OPTIONS } from '../options.ts';

export function UnitFields({ index, unit }: { index: number; unit: Omit<PreparedUnit, 'hex'> }): ReactNode {
  const editor = useSalvageEditor();
  const at = ['position', 'units', index];
  const flies = useScenario((scenario) => scenario.ruleset.units[unit.type].movement === 'flying');
  // A file may give cargo to a unit that cannot have any, and it must be possible to take it off.
  const carries = unit.type === 'SB' || Boolean(unit.chit || unit.rp || unit.tow);
  return (
    <>
      <Labelled>
        <SelectAt path={[...at, 'side']} label="Side" options={SIDE_OPTIONS} />
      </Labelled>
      <Labelled>
        <SelectAt
          path={[...at, 'type']}
          label="Type"
          options={TYPE_OPTIONS}
          onChange={(type) => editor.editPart('position', (position) => retypeUnit(position, index, type))}
        />
      </Labelled>
      {carries && (
        <>
          <Labelled>
            <SelectAt
              path={[...at, 'chit']}
              label="Chit carried"
              options={[[null, 'None'], ...GRADE_OPTIONS]}
            />
          </Labelled>
          <Labelled>
            <NumberAt path={[...at, 'rp']} label="RPs carried" />
          </Labelled>
          <Labelled label="Wreck in tow">
            <Select<UnitType | null>
              value={unit.tow?.type ?? null}
              options={[[null, 'None'], ...TYPE_OPTIONS]}
              onChange={(type) => editor.setValue([...at, 'tow'], type ? { type } : undefined)}
            />
          </Labelled>
        </>
      )}
      {(flies || unit.spent) && <CheckAt path={[...at, 'spent']} label="Spent" />}
    </>
  );
}
