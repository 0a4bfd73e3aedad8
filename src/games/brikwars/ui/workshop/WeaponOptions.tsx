import type { ReactNode } from 'react';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import { BASE_WEAPONS, TROOPER_WEAPONS, VEHICLE_WEAPONS, type WeaponName } from '../../rules/ruleset.ts';

const group = (label: string, weapons: readonly WeaponName[]): ReactNode => (
  <optgroup key={label} label={label}>
    {weapons.map((name) => (
      <option key={name} value={name}>
        {name} ({STANDARD_RULESET.weapons[name].cost})
      </option>
    ))}
  </optgroup>
);

const HELD = group('Trooper weapons (points)', TROOPER_WEAPONS);
const MOUNTED = group('Vehicle weapons (points)', VEHICLE_WEAPONS);
const BUILT_IN = group('For buildings only (points)', BASE_WEAPONS);

/** Every weapon, for a `select`, with the likeliest first. */
export const WEAPON_OPTIONS: Readonly<Record<'held' | 'mounted', ReactNode>> = {
  held: [HELD, MOUNTED, BUILT_IN],
  mounted: [MOUNTED, HELD, BUILT_IN],
};
