import type { ReactNode } from 'react';
import type { Side } from '../../../../../core/sides.ts';
import { edit, editPart, setValue } from '../../../../../store/editor/editor.ts';
import { NumberAt, SelectAt } from '../../../../../ui/editor/fields/bound.tsx';
import { Field, Fold, Hint, SidesTable, type SideRow } from '../../../../../ui/editor/fields/layout.tsx';
import { SIDE_OPTIONS, TYPE_OPTIONS } from '../../../../../ui/editor/fields/options.ts';
import { PROGRAMMED_TYPES, type ProgrammedType } from '../../../rules/pieces.ts';
import type { PreparedPosition } from '../../../rules/prepared/format.ts';
import { TURN_PHASES } from '../../../rules/state.ts';
import { PHASE_NAMES } from '../../../rules/wording.ts';
import { freshTurn, hasActed } from '../edits/position-edits.ts';

const PHASE_OPTIONS = TURN_PHASES.map(
  (phase) => [phase, phase === 'control' ? 'Start of the turn' : PHASE_NAMES[phase]] as const,
);

/** What was done in one player's turn means nothing in another. */
const setMoment = (changes: Partial<PreparedPosition>): void =>
  editPart('position', (position) => freshTurn({ ...position, ...changes }));

/** The scenario's own choice, which set-up would use, must not come to disagree. */
const setFirst = (first: Side): void =>
  edit(({ position, ...rest }) => ({
    ...rest,
    first: rest.first && first,
    position: position && { ...position, first },
  }));

export function TurnFields({ position }: { position: PreparedPosition }): ReactNode {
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
            onChange={() => setValue(['position', 'revealed', side], toggled)}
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
          <Field>
            <NumberAt path={['position', 'turn']} label="Turn" />
          </Field>
          <Field>
            <SelectAt
              path={['position', 'first']}
              label="First player"
              options={SIDE_OPTIONS}
              onChange={setFirst}
            />
          </Field>
          <Field>
            <SelectAt
              path={['position', 'side']}
              label="To play"
              options={SIDE_OPTIONS}
              onChange={(side) => setMoment({ side })}
            />
          </Field>
          <Field>
            <SelectAt
              path={['position', 'phase']}
              label="Phase"
              options={PHASE_OPTIONS}
              onChange={(phase) => setMoment({ phase })}
            />
          </Field>
        </div>
        {hasActed(position) && (
          <>
            <Hint>Some pieces have already moved or fought in this turn.</Hint>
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
