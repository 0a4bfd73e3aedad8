import type { ReactNode } from 'react';
import type { Side } from '../../../../../core/sides.ts';
import { NumberAt, SelectAt } from '../../../../../ui/editor/fields/bound.tsx';
import {
  FieldNote,
  Fold,
  Labelled,
  SidesTable,
  type SideRow,
} from '../../../../../ui/editor/fields/layout.tsx';
import { SIDE_OPTIONS } from '../../../../../ui/editor/fields/options.ts';
import { PROGRAMMED_TYPES, type ProgrammedType } from '../../../rules/pieces.ts';
import type { PreparedPosition } from '../../../rules/prepared/format.ts';
import { TURN_PHASES } from '../../../rules/state.ts';
import { PHASE_NAMES } from '../../../rules/wording.ts';
import { useSalvageEditor } from '../context.ts';
import { freshTurn, hasActed } from '../edits/position-edits.ts';
import { TYPE_OPTIONS } from '../options.ts';

const PHASE_OPTIONS = TURN_PHASES.map(
  (phase) => [phase, phase === 'control' ? 'Start of the turn' : PHASE_NAMES[phase]] as const,
);

export function TurnFields({ position }: { position: PreparedPosition }): ReactNode {
  const editor = useSalvageEditor();
  // What was done in one player's turn means nothing in another.
  const setMoment = (changes: Partial<PreparedPosition>): void =>
    editor.editPart('position', (position) => freshTurn({ ...position, ...changes }));

  // The scenario's own choice, which set-up would use, must not come to disagree.
  const setFirst = (first: Side): void =>
    editor.edit((scenario) => ({
      ...scenario,
      first: scenario.first && first,
      position: scenario.position && { ...scenario.position, first },
    }));

  function program(side: Side, type: ProgrammedType, label: string): ReactNode {
    const revealed = position.revealed?.[side] ?? [];
    const toggled = PROGRAMMED_TYPES.filter((each) => revealed.includes(each) !== (each === type));
    return (
      <div className="item-row">
        <SelectAt
          path={['position', 'programs', side, type]}
          label={label}
          options={TYPE_OPTIONS}
          unset={type}
        />
        <label className="check small">
          <input
            type="checkbox"
            aria-label={`${label}, known to the enemy`}
            checked={revealed.includes(type)}
            onChange={() => editor.setValue(['position', 'revealed', side], toggled)}
          />
          known
        </label>
      </div>
    );
  }
  const programs = PROGRAMMED_TYPES.map((type): SideRow => [
    `${type}s hunt`,
    (side, label) => program(side, type, label),
  ]);
  return (
    <>
      <Fold title="Turn and phase">
        <div className="field-grid">
          <Labelled>
            <NumberAt path={['position', 'turn']} label="Turn" />
          </Labelled>
          <Labelled>
            <SelectAt
              path={['position', 'first']}
              label="First player"
              options={SIDE_OPTIONS}
              onChange={setFirst}
            />
          </Labelled>
          <Labelled>
            <SelectAt
              path={['position', 'side']}
              label="To play"
              options={SIDE_OPTIONS}
              onChange={(side) => setMoment({ side })}
            />
          </Labelled>
          <Labelled>
            <SelectAt
              path={['position', 'phase']}
              label="Phase"
              options={PHASE_OPTIONS}
              onChange={(phase) => setMoment({ phase })}
            />
          </Labelled>
        </div>
        {hasActed(position) && (
          <>
            <FieldNote>Some pieces have already moved or fought in this turn.</FieldNote>
            <button onClick={() => setMoment({})}>Make them all fresh</button>
          </>
        )}
        <SidesTable
          rows={[
            [
              'RPs processed so far',
              (side, label) => <NumberAt path={['position', 'salvaged', side]} label={label} />,
            ],
          ]}
        />
      </Fold>
      <Fold title="Programs">
        <SidesTable rows={programs} />
      </Fold>
    </>
  );
}
