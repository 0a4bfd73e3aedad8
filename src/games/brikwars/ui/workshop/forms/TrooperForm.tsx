import type { ReactNode } from 'react';
import { setAt, valueAt } from '../../../../../store/editor/paths.ts';
import { useDraft } from '../../../../../ui/editor/editor-context.ts';
import { useValue } from '../../../../../ui/editor/fields/bound.tsx';
import { Check, Choice } from '../../../../../ui/kit/Choice.tsx';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import { SPACEMAN, type Trooper } from '../../../rules/design/design.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { EQUIPMENT, type EquipmentName } from '../../../rules/ruleset.ts';
import { equipmentText, points } from '../wording.ts';
import { DiceField, NumberField, TextField } from './fields.tsx';
import { Section, type At } from './parts.tsx';
import { Weapons } from './Weapons.tsx';

const { spaceMan } = STANDARD_RULESET;

export function TrooperKind({ at }: At): ReactNode {
  const draft = useDraft();
  const own = useValue([...at, 'custom']) !== undefined;
  function choose(kind: 'standard' | 'own'): void {
    const named = { ...(valueAt(draft.value, at) as Trooper), base: kind === 'own' ? 'Veteran' : SPACEMAN };
    draft.setValue(at, setAt(named, ['custom'], kind === 'own' ? spaceMan : undefined));
  }
  return (
    <>
      <Choice
        label="Kind of trooper"
        value={own ? 'own' : 'standard'}
        options={{ standard: SPACEMAN, own: 'A kind of my own' }}
        onChange={choose}
      />
      {own ? (
        <div className="design-fields">
          <TextField path={[...at, 'base']} label="Name of the kind" />
          <NumberField path={[...at, 'custom', 'move']} label="Move (inches)" />
          <DiceField path={[...at, 'custom', 'armor']} label="Armor (dice)" />
          <DiceField path={[...at, 'custom', 'skill']} label="Skill (dice)" />
          <NumberField path={[...at, 'custom', 'closeCombat']} label="Close combat" />
          <NumberField path={[...at, 'custom', 'cost']} label="Agreed cost" />
        </div>
      ) : (
        <p className="muted small">
          Move {spaceMan.move}", Armor {spaceMan.armor}, Skill {spaceMan.skill}, for {points(spaceMan.cost)}.
        </p>
      )}
    </>
  );
}

export function Equipment({ at }: At): ReactNode {
  const draft = useDraft();
  const carried = (useValue(at) ?? []) as readonly EquipmentName[];
  const toggle = (name: EquipmentName, on: boolean): void =>
    draft.setValue(at, on ? [...carried, name] : carried.toSpliced(carried.indexOf(name), 1));
  return (
    <div className="equipment-list" data-path={at.join('.')} tabIndex={-1}>
      {EQUIPMENT.map((name) => {
        const held = carried.filter((each) => each === name).length;
        const { cost, most = Infinity } = STANDARD_RULESET.equipment[name];
        const hasRoom = held < most && carried.length < LIMITS.parts;
        return (
          <div key={name}>
            <Check checked={held > 0} onChange={(on) => toggle(name, on)}>
              {name} ({cost}){held > 1 && ` × ${held}`}{' '}
              <span className="muted small">{equipmentText(name)}</span>
            </Check>
            {held > 0 && hasRoom && (
              <button aria-label={`Add another ${name}`} onClick={() => toggle(name, true)}>
                Add another
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}

export function TrooperForm({ at }: At): ReactNode {
  return (
    <>
      <Section title="Trooper" rule="2">
        <TrooperKind at={at} />
      </Section>
      <Section
        title="Weapons"
        rule="3.1"
        at={[...at, 'weapons']}
        note="One in each hand, or one that is two-handed."
      >
        <Weapons at={[...at, 'weapons']} held />
      </Section>
      <Section title="Equipment" rule="3.2" at={[...at, 'equipment']}>
        <Equipment at={[...at, 'equipment']} />
      </Section>
    </>
  );
}
