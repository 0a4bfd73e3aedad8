import type { ReactNode } from 'react';
import { count } from '../../../../../core/text.ts';
import { startsWith } from '../../../../../store/editor/paths.ts';
import { useDraft, useDraftState } from '../../../../../ui/editor/editor-context.ts';
import { CheckAt, useValue } from '../../../../../ui/editor/fields/bound.tsx';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import type { Brain } from '../../../rules/design/design.ts';
import type { Program } from '../../../rules/design/program.ts';
import { ProgramBuilder } from '../program/ProgramBuilder.tsx';
import { tabFor } from '../tabs.ts';
import { DiceField } from './fields.tsx';
import { AddPart, Part, PartList, Section, useCount, type At } from './parts.tsx';

interface Props extends At {
  /** A building's Brain only fires. */
  readonly canDrive: boolean;
}

function ProgramAt({ at, canDrive }: Props): ReactNode {
  const draft = useDraft();
  const problems = useDraftState((state) => state.problems);
  const notesOn = (line: number): string[] =>
    problems.filter(({ path }) => startsWith(path, [...at, line])).map(({ message }) => message);
  return (
    <div data-path={at.join('.')} tabIndex={-1}>
      <ProgramBuilder
        program={(useValue(at) ?? []) as Program}
        canMove={canDrive}
        notesOn={notesOn}
        onChange={(program, typed) => (typed ? draft.typeValue(at, program) : draft.setValue(at, program))}
      />
    </div>
  );
}

function ProgramLink({ at }: At): ReactNode {
  const draft = useDraft();
  const lines = useCount([...at, 'program']);
  return (
    <button onClick={() => draft.showTab(tabFor(at.slice(0, -2), 'brain'))}>
      {lines > 0 ? `Program: ${count(lines, 'line')}` : 'Write its program'}
    </button>
  );
}

export function Brains({
  at,
  canDrive,
  withPrograms = false,
}: Props & { withPrograms?: boolean }): ReactNode {
  const brains = useCount(at);
  const fresh = (): Brain[] => [{ skill: STANDARD_RULESET.robot.brainDie, drives: canDrive && brains === 0 }];
  return (
    <>
      <PartList at={at}>
        {(each, n) => (
          <Part at={each} name={brains > 1 ? `Brain ${n + 1}` : 'Brain'}>
            <div className="design-fields">
              <DiceField path={[...each, 'skill']} label="Skill (dice)" />
              {canDrive && <CheckAt path={[...each, 'drives']} label="It drives, as well as fires" />}
              {!withPrograms && <ProgramLink at={each} />}
            </div>
            {withPrograms && <ProgramAt at={[...each, 'program']} canDrive={canDrive} />}
          </Part>
        )}
      </PartList>
      <div className="row">
        <AddPart at={at} fresh={fresh}>
          Add a Brain
        </AddPart>
      </div>
    </>
  );
}

export function BrainPanel(props: Props): ReactNode {
  const note =
    'A Brain reads its program from the top twice a turn: once to move, and once to fight. Each time it obeys the first line of that kind whose conditions hold, to the letter.';
  return (
    <Section title="Brains and their programs" rule="RV.4.1" at={props.at} note={note}>
      <Brains {...props} withPrograms />
    </Section>
  );
}
