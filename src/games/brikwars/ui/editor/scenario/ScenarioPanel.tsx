import type { ReactNode } from 'react';
import { SIDES } from '../../../../../core/sides.ts';
import { CheckAt } from '../../../../../ui/editor/fields/bound.tsx';
import { NumberField, SelectField } from '../../../../../ui/editor/fields/labelled.tsx';
import { FieldNote, Fold } from '../../../../../ui/editor/fields/layout.tsx';
import { SIDE_OPTIONS } from '../../../../../ui/editor/fields/options.ts';
import { TitleFields } from '../../../../../ui/editor/fields/PartFields.tsx';
import { useScenario } from '../context.ts';
import { ArmyFields } from './ArmyFields.tsx';

export function ScenarioPanel(): ReactNode {
  const { position, automatic } = useScenario();
  return (
    <div className="stack">
      <TitleFields />
      {SIDES.map((side) => (
        <ArmyFields key={side} side={side} />
      ))}
      <FieldNote>
        The scenario keeps its own copy of each army. To change one, copy it to the workshop, and then choose
        it here again.
      </FieldNote>
      <CheckAt path={['allowBroken']} label="Designs and armies that break the rules may fight" />
      <Fold title="Set-up and time">
        <div className="field-grid three">
          <SelectField path={['north']} label="North edge" options={SIDE_OPTIONS} />
          <NumberField path={['depth']} label="Rows for set-up" />
          <NumberField path={['lastTurn']} label="Last turn" />
        </div>
        {position ? (
          <FieldNote>This scenario starts from its position, so there is no set-up.</FieldNote>
        ) : (
          <>
            <CheckAt path={['automatic']} label="Both armies are set up automatically" />
            {!automatic && (
              <CheckAt path={['fixedEdges']} label="The winner of the roll cannot change edges" />
            )}
          </>
        )}
      </Fold>
    </div>
  );
}
