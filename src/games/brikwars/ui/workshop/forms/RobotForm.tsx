import type { ReactNode } from 'react';
import { CheckAt, useValue } from '../../../../../ui/editor/fields/bound.tsx';
import type { Options } from '../../../../../ui/editor/fields/options.ts';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import type { Propulsion } from '../../../rules/design/design.ts';
import { PROPULSION_KINDS, type PropulsionKind } from '../../../rules/ruleset.ts';
import { SYSTEM_NAMES } from '../wording.ts';
import { Brains } from './Brains.tsx';
import { CabinField, Crew } from './Crew.tsx';
import { Extras } from './Extras.tsx';
import { DiceField, MenuField, NumberField } from './fields.tsx';
import { enginePower, Limbs } from './Limbs.tsx';
import { AddPart, Part, PartList, Section, type At } from './parts.tsx';
import { Weapons } from './Weapons.tsx';

const ERAS = ['rocks', 'horses', 'siege towers', 'steam', 'petrol', 'fusion', 'antimatter', 'no limits'];
const TECH_LEVELS: Options<number> = ERAS.map((era, level) => [level, `${level}: ${era}`]);
const SYSTEMS: Options<PropulsionKind> = PROPULSION_KINDS.map((kind) => [kind, SYSTEM_NAMES[kind]]);

function TechLimits({ at }: At): ReactNode {
  const level = useValue(at) as number;
  const { size, armor, power } = STANDARD_RULESET.techLevels[level] ?? {};
  return size ? `Tech Level ${level} allows Size ${size}, Armor ${armor} and Power ${power}.` : null;
}

function SystemFields({ at }: At): ReactNode {
  const kind = useValue([...at, 'kind']) as PropulsionKind;
  return (
    <Part at={at} name={SYSTEM_NAMES[kind]}>
      <div className="design-fields">
        <MenuField path={[...at, 'kind']} label="System" options={SYSTEMS} />
        <NumberField path={[...at, 'power']} label="Power" />
        {STANDARD_RULESET.propulsion[kind].brixPerPoint > 0 && (
          <NumberField path={[...at, 'height']} label="Height (Brix)" />
        )}
        {kind === 'boat' && <CheckAt path={[...at, 'rowed']} label="Rowed" />}
      </div>
    </Part>
  );
}

export function RobotForm({ at }: At): ReactNode {
  const [torso, propulsion] = [
    [...at, 'torso'],
    [...at, 'propulsion'],
  ];
  return (
    <>
      <Section
        title="Torso"
        rule="RV.1"
        at={torso}
        note={
          <>
            Count your model’s dots (studs). Size is length times width, added up for each Story of six
            bricks. More Power makes it faster; more Size or Armor, slower.{' '}
            <TechLimits at={[...at, 'techLevel']} />
          </>
        }
      >
        <div className="design-fields">
          <NumberField path={[...torso, 'size']} label="Size (dots)" />
          <NumberField path={[...torso, 'length']} label="Length (dots)" />
          <NumberField path={[...torso, 'stories']} label="Stories" />
          <DiceField path={[...torso, 'armor']} label="Armor (dice)" />
          <NumberField path={[...torso, 'power']} label="Engine Power" />
          <MenuField path={[...at, 'techLevel']} label="Tech Level" options={TECH_LEVELS} wide />
        </div>
        <div className="row design-checks">
          <CheckAt path={[...torso, 'onePiece']} label="It is a single piece" />
          <CheckAt path={[...at, 'transforms']} label="It transforms (free)" />
        </div>
      </Section>
      <Section
        title="Propulsion"
        rule="RV.2"
        at={propulsion}
        note="It uses one system at a time, at that system’s Power or the engine’s, whichever is lower. Legs are under Limbs."
      >
        <PartList at={propulsion}>{(each) => <SystemFields at={each} />}</PartList>
        <div className="design-fields">
          <AddPart
            at={propulsion}
            fresh={(design): Propulsion[] => [{ kind: 'ground', power: enginePower(design) }]}
          >
            Add a system
          </AddPart>
          <NumberField path={[...at, 'jumpJets']} label="Jump jets’ Power" />
        </div>
      </Section>
      <Limbs at={[...at, 'limbs']} />
      <Section title="Weapons on the torso" rule="7.4" at={[...at, 'weapons']}>
        <Weapons at={[...at, 'weapons']} />
      </Section>
      <Section
        title="Controls"
        rule="RV.4"
        note="A pilot can work everything. A Brain needs no pilot, but does only what its program says."
      >
        <Brains at={[...at, 'brains']} canDrive />
        <Crew at={at} />
        <div className="design-fields">
          <CabinField at={at} />
          <NumberField path={[...at, 'extraControls']} label="Extra controls" />
        </div>
      </Section>
      <Extras at={at} kind="modification" />
    </>
  );
}
