import type { ReactNode } from 'react';
import { useDraft } from '../../../../../ui/editor/editor-context.ts';
import { CheckAt, useMarks, useValue } from '../../../../../ui/editor/fields/bound.tsx';
import { Select } from '../../../../../ui/editor/fields/inputs.tsx';
import type { Options } from '../../../../../ui/editor/fields/options.ts';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import type { MountedWeapon } from '../../../rules/design/design.ts';
import { gainsFromHinge, plainWeapon } from '../../../rules/design/weapons.ts';
import type { WeaponName } from '../../../rules/ruleset.ts';
import { WEAPON_OPTIONS } from '../WeaponOptions.tsx';
import { damageText, FACING_NAMES, rangeText } from '../wording.ts';
import { Field } from './fields.tsx';
import { AddPart, Part, PartList, type At } from './parts.tsx';

type Mounting = number | 'turret' | 'shared';

const { turretCost, hingeCost, hingeRange } = STANDARD_RULESET.mounting;

const MOUNTINGS: Options<Mounting> = [
  ...FACING_NAMES.map((name, facing) => [facing, `Fixed: ${name.toLowerCase()}`] as const),
  ['turret', `On a turret (${turretCost})`],
  ['shared', 'Shares a turret'],
];

function summaryOf(name: WeaponName): string {
  const weapon = plainWeapon(name, STANDARD_RULESET);
  return [
    `Range: ${rangeText(weapon)}`,
    `hits on ${weapon.usage}+`,
    `Damage: ${damageText(weapon)}`,
    weapon.penalty > 0 && `−${weapon.penalty}" Move`,
    weapon.size > 0 && `${weapon.size} dots long`,
    weapon.twoHanded && 'two-handed',
  ]
    .filter(Boolean)
    .join(' · ');
}

function MountingFields({ at, mounted }: At & { mounted: MountedWeapon }): ReactNode {
  const draft = useDraft();
  const { weapon, hinge, turret, sharesTurret, facing = 0 } = mounted;
  const mount = (next: Mounting): void =>
    draft.setValue(at, {
      weapon,
      ...(hinge && { hinge }),
      ...(next === 'turret'
        ? { turret: true }
        : next === 'shared'
          ? { sharesTurret: true }
          : { facing: next }),
    });
  return (
    <>
      <Field label="Mounting" wide>
        <Select
          value={turret ? 'turret' : sharesTurret ? 'shared' : facing}
          options={MOUNTINGS}
          onChange={mount}
        />
      </Field>
      {(hinge || gainsFromHinge(STANDARD_RULESET.weapons[weapon])) && (
        <CheckAt path={[...at, 'hinge']} label={`Hinge: +${hingeRange}" range (${hingeCost})`} />
      )}
    </>
  );
}

function WeaponFields({ at, held }: At & { held: boolean }): ReactNode {
  const draft = useDraft();
  const mounted = useValue(at) as MountedWeapon;
  const path = [...at, 'weapon'];
  return (
    <Part at={at} name={mounted.weapon}>
      <div className="design-fields">
        <Field label="Weapon" wide>
          <select
            {...useMarks({ path, label: 'Weapon' })}
            value={mounted.weapon}
            onChange={({ target }) => draft.setValue(path, target.value)}
          >
            {WEAPON_OPTIONS[held ? 'held' : 'mounted']}
          </select>
        </Field>
        {!held && <MountingFields at={at} mounted={mounted} />}
      </div>
      <p className="muted small">{summaryOf(mounted.weapon)}</p>
    </Part>
  );
}

interface Props extends At {
  /** In a trooper's hands, where it has no mounting. */
  readonly held?: boolean;
  readonly add?: string;
  readonly quiet?: boolean;
}

export function Weapons({ at, held = false, add = 'Add a weapon', quiet }: Props): ReactNode {
  return (
    <>
      <PartList at={at}>{(each) => <WeaponFields at={each} held={held} />}</PartList>
      <div className="row">
        <AddPart
          at={at}
          quiet={quiet}
          fresh={(): MountedWeapon[] => [{ weapon: held ? 'Gyro Rifle' : 'Mk1 Laser' }]}
        >
          {add}
        </AddPart>
      </div>
    </>
  );
}
