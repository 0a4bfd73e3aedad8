import type { ReactNode } from 'react';
import { setAt, type ValuePath } from '../../../../../store/editor/paths.ts';
import { CheckAt, ListAt } from '../../../../../ui/editor/fields/bound.tsx';
import { SIDE_OPTIONS, type Options } from '../../../../../ui/editor/fields/options.ts';
import type { PreparedPiece } from '../../../rules/prepared/format.ts';
import { weaponsFor, type UnitType } from '../../../rules/ruleset.ts';
import { useHelltankEditor, useScenario } from '../context.ts';
import { NumberField, SelectField } from '../../../../../ui/editor/fields/labelled.tsx';
import { typeOptions, weaponOptions } from '../options.ts';

interface Props {
  at: ValuePath;
  unit: PreparedPiece;
}

/** These mean nothing once a unit is of another type. */
const OF_THE_TYPE = ['weapons', 'revealed', 'used', 'disabled', 'damage', 'allowance', 'evading'];

/** The most weapons that any unit has. A draft's ruleset may say more, until that is mended. */
const MOST_MOUNTS = 6;

function Weapons({ at, unit }: Props): ReactNode {
  const editor = useHelltankEditor();
  const { ruleset, period } = useScenario();
  const { type, weapons = [], revealed = [], used = [], disabled = [] } = unit;
  const spec = ruleset.units[type];
  // A file may give a unit what it cannot have, and it must be possible to take that off.
  const numbers = Array.from(
    { length: Math.min(MOST_MOUNTS, Math.max(spec.mounts, ...revealed, ...used, ...disabled)) },
    (_, n) => n + 1,
  );
  const mounted = numbers
    .slice(0, spec.mounts)
    .flatMap((number) => weapons[number - 1] ?? spec.weapons[0] ?? []);
  const kinds = weaponOptions(ruleset, [...weaponsFor(ruleset, period, type), ...mounted]);
  const options: Options<number> = numbers.map((number) => [number, String(number)]);
  return (
    <>
      {kinds.length > 1 &&
        mounted.map((kind, n) => (
          <SelectField
            key={n}
            path={[...at, 'weapons', n]}
            label={`Weapon ${n + 1}`}
            options={kinds}
            unset={kind}
            onChange={(next) => editor.setValue([...at, 'weapons'], mounted.with(n, next))}
          />
        ))}
      {spec.weapons.length > 1 && (
        <ListAt path={[...at, 'revealed']} label="Weapons that the enemy knows" options={options} />
      )}
      <ListAt path={[...at, 'used']} label="Weapons fired in this turn" options={options} />
      {(type === 'helltank' || disabled.length > 0) && (
        <ListAt path={[...at, 'disabled']} label="Disabled weapons" options={options} />
      )}
    </>
  );
}

/** What a unit has, on the map or off it. */
export function UnitFields({ at, unit }: Props): ReactNode {
  const editor = useHelltankEditor();
  const { ruleset, recon } = useScenario();
  const retype = (type: UnitType): void =>
    editor.setValue(at, { ...OF_THE_TYPE.reduce((rest, key) => setAt(rest, [key], undefined), unit), type });
  return (
    <>
      <SelectField path={[...at, 'side']} label="Side" options={SIDE_OPTIONS} />
      <SelectField path={[...at, 'type']} label="Type" options={typeOptions(ruleset)} onChange={retype} />
      {(unit.type === 'helltank' || Boolean(unit.damage ?? unit.allowance)) && (
        <>
          <NumberField path={[...at, 'damage']} label="Damage" />
          <NumberField path={[...at, 'allowance']} label="Allowance" unset="Its SMA" />
        </>
      )}
      <Weapons at={at} unit={unit} />
      <div className="row whole-row">
        <CheckAt path={[...at, 'faceDown']} label="Face down" />
        <CheckAt path={[...at, 'executed']} label="Has executed" />
        <CheckAt path={[...at, 'evading']} label="Evading" />
        {(recon !== null || unit.scouted) && (
          <CheckAt path={[...at, 'scouted']} label="On its way home from a recon" />
        )}
      </div>
    </>
  );
}
