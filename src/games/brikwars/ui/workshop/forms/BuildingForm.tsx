import type { ReactNode } from 'react';
import type { Options } from '../../../../../ui/editor/fields/options.ts';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import type { Design, Floor, Wall } from '../../../rules/design/design.ts';
import { Brains } from './Brains.tsx';
import { Crew } from './Crew.tsx';
import { Extras } from './Extras.tsx';
import { MenuField, NumberField } from './fields.tsx';
import { AddPart, Part, PartList, Section, type At } from './parts.tsx';
import { Weapons } from './Weapons.tsx';

const RATINGS: Options<number> = STANDARD_RULESET.building.ratings.map(({ name, armor, times }, n) => [
  n + 1,
  `${name}: Armor ${armor}, cost × ${times}`,
]);

const nextFloor = (design: Design): Floor[] => [
  (design.kind === 'building' && design.floors?.at(-1)) || { span: 4 },
];

export function BuildingForm({ at }: At): ReactNode {
  const [floors, walls] = [
    [...at, 'floors'],
    [...at, 'walls'],
  ];
  const note =
    'Measure each floor in inches between its two farthest corners. One door and one computer bank are free.';
  return (
    <>
      <Section title="Floors and walls" rule="8.1" note={note}>
        <MenuField path={[...at, 'rating']} label="Built of" options={RATINGS} />
        <PartList at={floors}>
          {(each, n) => (
            <Part at={each} name={`Floor ${n + 1}`}>
              <NumberField path={[...each, 'span']} label="Corner to corner (inches)" />
            </Part>
          )}
        </PartList>
        <PartList at={walls}>
          {(each, n) => (
            <Part at={each} name={`Wall ${n + 1}`}>
              <div className="design-fields">
                <NumberField path={[...each, 'length']} label="Length (inches)" />
                <NumberField path={[...each, 'height']} label="Height (inches)" />
              </div>
            </Part>
          )}
        </PartList>
        <div className="row">
          <AddPart at={floors} fresh={nextFloor}>
            Add a floor
          </AddPart>
          <AddPart at={walls} fresh={(): Wall[] => [{ length: 5, height: 1 }]}>
            Add a wall
          </AddPart>
        </div>
        <div className="design-fields">
          <NumberField path={[...at, 'extraDoors']} label="Extra doors" />
          <NumberField path={[...at, 'backupComputers']} label="Spare computers" />
          <NumberField path={[...at, 'tripwires']} label="Runway nets" />
        </div>
      </Section>
      <Section title="Weapons" rule="8.1" at={[...at, 'weapons']}>
        <Weapons at={[...at, 'weapons']} />
      </Section>
      <Section
        title="Gunners and Brains"
        rule="8.1"
        note="Its weapons need a gunner or a Brain to fire them."
      >
        <Crew at={at} piloted={false} />
        <Brains at={[...at, 'brains']} canDrive={false} />
      </Section>
      <Extras at={at} kind="feature" />
    </>
  );
}
