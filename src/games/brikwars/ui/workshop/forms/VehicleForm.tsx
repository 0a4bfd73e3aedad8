import type { ReactNode } from 'react';
import { listOf } from '../../../../../core/text.ts';
import { useDraft } from '../../../../../ui/editor/editor-context.ts';
import { CheckAt, useValue } from '../../../../../ui/editor/fields/bound.tsx';
import { Check } from '../../../../../ui/kit/Choice.tsx';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import type { ChassisKind, VehicleDesign } from '../../../rules/design/design.ts';
import { chartFor, chassisOf } from '../../../rules/design/vehicle-stats.ts';
import { CabinField, Crew } from './Crew.tsx';
import { Extras } from './Extras.tsx';
import { MenuField, NumberField, optionsOf } from './fields.tsx';
import { Section, type At } from './parts.tsx';
import { Weapons } from './Weapons.tsx';

const CHASSIS = optionsOf<ChassisKind>({ ground: 'Ground', flyer: 'Flyer', hover: 'Hover flyer' });

function Chassis({ at }: At): ReactNode {
  const draft = useDraft();
  const vehicle = useValue(at) as VehicleDesign;
  const classes = chartFor(vehicle, STANDARD_RULESET)
    .slice(1)
    .map(({ name, area }) => `${name} up to ${area}`);
  // A chassis that is no longer one piece needs an area.
  const setOnePiece = (onePiece: boolean): void =>
    draft.setValue(at, {
      ...vehicle,
      onePiece,
      area: vehicle.area ?? chassisOf(vehicle, STANDARD_RULESET).area,
    });
  const note = `The area is the length times the width in dots (studs), without wheels or bare wings. It sets the speed and Armor: ${listOf(classes)}.`;
  return (
    <Section title="Chassis" rule="7.1" note={note}>
      <div className="design-fields">
        <MenuField path={[...at, 'chassis']} label="Kind" options={CHASSIS} wide />
        {!vehicle.onePiece && <NumberField path={[...at, 'area']} label="Area (dots)" />}
        <NumberField path={[...at, 'length']} label="Length (dots)" blank="square" />
      </div>
      <div className="row design-checks">
        <Check checked={!!vehicle.onePiece} onChange={setOnePiece}>
          It is a single piece, such as a motorcycle
        </Check>
        <CheckAt path={[...at, 'noControls']} label="It has no controls" />
      </div>
    </Section>
  );
}

export function VehicleForm({ at }: At): ReactNode {
  return (
    <>
      <Chassis at={at} />
      <Section title="Weapons" rule="7.4" at={[...at, 'weapons']}>
        <Weapons at={[...at, 'weapons']} />
      </Section>
      <Section title="Crew and riders" rule="7.1.2">
        <Crew at={at} />
        <div className="design-fields">
          <CabinField at={at} />
          <NumberField path={[...at, 'riders']} label="Places for riders" />
        </div>
      </Section>
      <Extras at={at} kind="modification" />
    </>
  );
}
