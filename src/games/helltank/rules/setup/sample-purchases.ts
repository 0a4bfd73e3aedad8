import type { Side } from '../../../../core/sides.ts';
import type { BoughtUnit, OrderOf } from '../orders.ts';
import { typesIn, weaponsFor, type UnitType, type WeaponKind } from '../ruleset.ts';
import type { Scenario } from '../scenario.ts';
import { checkLimits, checkWeapons, choosingGroups, type Force } from './force.ts';

/** Adds units of these types to a group, round and round, for as long as the rules allow. */
export function fillGroup(
  scenario: Scenario,
  side: Side,
  start: Force,
  group: number,
  units: readonly BoughtUnit[],
): Force {
  let force = start;
  for (let size = -1; size < force.units.length;) {
    size = force.units.length;
    for (const unit of units) {
      const larger = { ...force, units: [...force.units, { ...unit, group }] };
      if (!checkLimits(scenario, side, larger)) force = larger;
    }
  }
  return force;
}

/** A legal mix that starts at the `nth` weapon on offer. */
function sampleMix(scenario: Scenario, type: UnitType, nth: number): WeaponKind[] {
  const choices = weaponsFor(scenario.ruleset, scenario.period, type);
  const mix: WeaponKind[] = [];
  for (let n = 0; n < scenario.ruleset.units[type].mounts * choices.length; n++) {
    const kind = choices[(nth + n) % choices.length];
    if (kind && !checkWeapons(scenario, type, [...mix, kind])) mix.push(kind);
  }
  return mix;
}

/** A spread of forces for a side, each of which favours another type. Some may break the scenario's own rules. */
export function samplePurchases(scenario: Scenario, side: Side): OrderOf<'purchase'>[] {
  const setup = scenario.sides[side];
  const types = typesIn(scenario.ruleset, scenario.period);
  return types.map((_, nth) => {
    const armed = (type: UnitType): BoughtUnit => ({ type, weapons: sampleMix(scenario, type, nth) });
    const favoured = [...types.slice(nth), ...types.slice(0, nth)].map(armed);
    const required: Force = {
      units: types.flatMap((type) => Array.from({ length: setup.least[type] ?? 0 }, () => armed(type))),
      edges: choosingGroups(setup).flatMap(({ edges }, n) => edges[(nth + n) % edges.length] ?? []),
      depot: Array.from({ length: setup.depot?.helltanks ?? 0 }, (_tank, n) =>
        sampleMix(scenario, 'helltank', nth + n),
      ),
    };
    return {
      type: 'purchase',
      ...setup.groups.reduce((force, _group, n) => fillGroup(scenario, side, force, n, favoured), required),
    };
  });
}
