import type { ReactNode } from 'react';
import { capital } from '../../../../../core/text.ts';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import type { Extra } from '../../../rules/design/design.ts';
import { NumberField, TextField } from './fields.tsx';
import { AddPart, Part, PartList, Section, type At } from './parts.tsx';

const KINDS = {
  modification: { rule: '7.1.1', example: 'Crane', least: STANDARD_RULESET.vehicle.leastModificationCost },
  feature: { rule: '8.1', example: 'Elevator', least: STANDARD_RULESET.building.leastFeatureCost },
};

/** Outstanding modifications or features. `at` leads to the design. */
export function Extras({ at, kind }: At & { kind: keyof typeof KINDS }): ReactNode {
  const { rule, example, least } = KINDS[kind];
  const list = [...at, `${kind}s`];
  const note = `Anything else that you have built. Agree on its cost with your opponent: at least ${least} points.`;
  return (
    <Section title={`Outstanding ${kind}s`} rule={rule} at={list} note={note}>
      <PartList at={list}>
        {(each, n) => (
          <Part at={each} name={`${capital(kind)} ${n + 1}`}>
            <div className="design-fields">
              <TextField path={[...each, 'name']} label="What it is" />
              <NumberField path={[...each, 'cost']} label="Agreed cost" />
            </div>
          </Part>
        )}
      </PartList>
      <div className="row">
        <AddPart at={list} fresh={(): Extra[] => [{ name: example, cost: least }]}>{`Add a ${kind}`}</AddPart>
      </div>
    </Section>
  );
}
