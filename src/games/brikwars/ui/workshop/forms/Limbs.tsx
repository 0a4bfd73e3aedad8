import type { ReactNode } from 'react';
import { valueAt } from '../../../../../store/editor/paths.ts';
import { useDraft, useDraftState } from '../../../../../ui/editor/editor-context.ts';
import { CheckAt, useValue } from '../../../../../ui/editor/fields/bound.tsx';
import type { Design, Limb } from '../../../rules/design/design.ts';
import { limbNames } from '../../../rules/design/limbs.ts';
import { standardStats } from '../standard-stats.ts';
import { NumberField, TextField } from './fields.tsx';
import { AddPart, Part, PartList, Section, type At } from './parts.tsx';
import { Weapons } from './Weapons.tsx';

/** A new part takes all the Power that the engine gives. */
export const enginePower = (design: Design): number => (design.kind === 'robot' ? design.torso.power : 1);

const arm = (design: Design): Limb[] => [
  { flexible: true, length: 5, power: Math.min(2, enginePower(design)), hand: 1 },
];

/** Between them they carry the robot, if its engine allows. */
function pairOfLegs(design: Design): Limb[] {
  const engine = enginePower(design);
  const power = Math.min(engine, Math.ceil(Math.max(engine, standardStats(design).mass ?? 0) / 2));
  const leg = { flexible: true, length: 5, power, foot: true };
  return [leg, leg];
}

function LimbFields({ at, n }: At & { n: number }): ReactNode {
  const draft = useDraft();
  const list = at.slice(0, -1);
  const name = useDraftState(({ value }) => limbNames((valueAt(value, list) ?? []) as Limb[])[n] ?? '');
  const upright = useValue([...at, 'upright']) === true;
  const copy = (
    <AddPart at={list} quiet fresh={() => [valueAt(draft.value, at)]}>
      Copy
    </AddPart>
  );
  return (
    <Part at={at} name={name} actions={copy}>
      <div className="design-fields">
        <NumberField path={[...at, 'length']} label={upright ? 'Height (Brix)' : 'Length (dots)'} />
        <NumberField path={[...at, 'power']} label="Power" />
        <NumberField path={[...at, 'hand']} label="Hand’s Power" />
        <NumberField path={[...at, 'plating']} label="Plating (Armor)" />
        <TextField path={[...at, 'name']} label="Its own name" />
      </div>
      <div className="row design-checks">
        <CheckAt path={[...at, 'foot']} label="Has a foot" />
        <CheckAt path={[...at, 'flexible']} label="Bends every way" />
        <CheckAt path={[...at, 'upright']} label="Built upright" />
      </div>
      <Weapons at={[...at, 'weapons']} quiet add="Put a weapon on it" />
    </Part>
  );
}

export function Limbs({ at }: At): ReactNode {
  const note = 'A limb with a foot is a leg. The legs’ Power, added up, must reach the robot’s Mass.';
  return (
    <Section title="Limbs" rule="RV.3" at={at} note={note}>
      <PartList at={at}>{(each, n) => <LimbFields at={each} n={n} />}</PartList>
      <div className="row">
        <AddPart at={at} fresh={pairOfLegs}>
          Add two legs
        </AddPart>
        <AddPart at={at} fresh={arm}>
          Add an arm
        </AddPart>
      </div>
    </Section>
  );
}
