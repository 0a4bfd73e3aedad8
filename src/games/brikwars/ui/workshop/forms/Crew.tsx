import { useState, type ReactNode } from 'react';
import { useDraft } from '../../../../../ui/editor/editor-context.ts';
import { useValue } from '../../../../../ui/editor/fields/bound.tsx';
import { Icon } from '../../../../../ui/kit/Icon.tsx';
import { SPACEMAN, type Cabin, type Trooper } from '../../../rules/design/design.ts';
import { gearText } from '../wording.ts';
import { MenuField, optionsOf } from './fields.tsx';
import { AddPart, Part, PartList, type At } from './parts.tsx';
import { Equipment, TrooperKind } from './TrooperForm.tsx';
import { Weapons } from './Weapons.tsx';

const RECRUIT: Trooper = { base: SPACEMAN };

const CABINS = optionsOf<Cabin>({ closed: 'Closed', slits: 'Gun slits', open: 'Open top' });

function CrewMember({ at, role }: At & { role: string }): ReactNode {
  const trooper = useValue(at) as Trooper;
  const [open, setOpen] = useState(false);
  const change = (
    <button className="quiet" data-path={at.join('.')} aria-expanded={open} onClick={() => setOpen(!open)}>
      {open ? 'Done' : 'Equip'}
    </button>
  );
  return (
    <Part at={at} name={role} actions={change}>
      {open ? (
        <>
          <TrooperKind at={at} />
          <Weapons at={[...at, 'weapons']} held quiet add="Give a weapon" />
          <Equipment at={[...at, 'equipment']} />
        </>
      ) : (
        <p className="muted small">
          <bdi>{trooper.base}</bdi>, with {gearText(trooper) || 'empty hands'}
        </p>
      )}
    </Part>
  );
}

/** A building has gunners, but no pilot and no cabin. */
export function Crew({ at, piloted = true }: At & { piloted?: boolean }): ReactNode {
  const draft = useDraft();
  const pilotAt = [...at, 'pilot'];
  const hasPilot = useValue(pilotAt) !== undefined;
  return (
    <>
      {hasPilot && <CrewMember at={pilotAt} role="Pilot" />}
      <PartList at={[...at, 'gunners']}>
        {(each, n) => <CrewMember at={each} role={`Gunner ${n + 1}`} />}
      </PartList>
      <div className="row">
        {piloted && !hasPilot && (
          <button data-path={pilotAt.join('.')} onClick={() => draft.setValue(pilotAt, RECRUIT)}>
            <Icon name="plus" /> Add a pilot
          </button>
        )}
        <AddPart at={[...at, 'gunners']} fresh={() => [RECRUIT]}>
          Add a gunner
        </AddPart>
      </div>
    </>
  );
}

export function CabinField({ at }: At): ReactNode {
  return <MenuField path={[...at, 'cabin']} label="Cabin" options={CABINS} unset="closed" wide />;
}
