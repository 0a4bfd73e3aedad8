import type { ComponentType, ReactNode } from 'react';
import { capital } from '../../../../../core/text.ts';
import { valueAt } from '../../../../../store/editor/paths.ts';
import { useDraftState } from '../../../../../ui/editor/editor-context.ts';
import { colourOf } from '../../../art/drawing-of.ts';
import { COLOURS, type Design, type DesignKind } from '../../../rules/design/design.ts';
import { BuildingForm } from './BuildingForm.tsx';
import { MenuField, TextField } from './fields.tsx';
import type { At } from './parts.tsx';
import { RobotForm } from './RobotForm.tsx';
import { TrooperForm } from './TrooperForm.tsx';
import { VehicleForm } from './VehicleForm.tsx';

const FORMS: Readonly<Record<DesignKind, ComponentType<At>>> = {
  robot: RobotForm,
  trooper: TrooperForm,
  vehicle: VehicleForm,
  building: BuildingForm,
};

const COLOUR_OPTIONS = COLOURS.map((colour) => [colour, capital(colour)] as const);

function ColourField({ at }: At): ReactNode {
  const colour = useDraftState(({ value }) => colourOf(valueAt(value, at) as Design));
  return <MenuField path={[...at, 'colour']} label="Bricks" options={COLOUR_OPTIONS} unset={colour} />;
}

export function DesignForm({ at, kind }: At & { kind: DesignKind }): ReactNode {
  const Form = FORMS[kind];
  return (
    <>
      <div className="design-fields design-name">
        <TextField path={[...at, 'name']} label="Name" />
        <ColourField at={at} />
      </div>
      <Form at={at} />
      <div className="design-section">
        <TextField path={[...at, 'about']} label="Notes for its card" long />
      </div>
    </>
  );
}
